import type { Run } from './run.ts';
import type { RunRecord } from './session.ts';

export function recordOf(
  run: Run,
  { id, ranked }: { id: string; ranked: boolean },
  endedAt: number,
): RunRecord {
  return {
    kind: 'holdout-record',
    format: 1,
    id,
    game: run.game.id,
    mode: run.world.setup.mode,
    seed: run.seed,
    rulesVersion: run.begunUnder,
    ranked,
    outcome: run.outcome,
    seconds: run.seconds,
    hash: run.hash(),
    speedPercent: run.slowestPercent,
    summary: run.summary(),
    progress: run.earnedProgress(),
    endedAt,
  };
}
