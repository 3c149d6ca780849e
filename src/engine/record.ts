import { NO_HISTORY } from './history.ts';
import type { Run } from './run.ts';
import type { RunRecord } from './session.ts';
import { RECORD_FORMAT, type Identity } from './store.ts';

/** The identity of a run that comes from no other. */
export function newIdentity(id: string, ranked: boolean): Identity {
  return {
    id,
    life: id,
    ranked,
    isCopy: false,
    inheritedSeconds: 0,
    history: NO_HISTORY,
    challenge: null,
    daily: null,
  };
}

export function identityOf(run: Identity): Identity {
  const { id, life, ranked, isCopy, inheritedSeconds, history, challenge, daily } = run;
  return { id, life, ranked, isCopy, inheritedSeconds, history, challenge, daily };
}

export function recordOf(run: Run, identity: Identity, endedAt: number): RunRecord {
  return {
    kind: 'holdout-record',
    format: RECORD_FORMAT,
    ...identityOf(identity),
    game: run.game.id,
    mode: run.world.setup.mode,
    seed: run.seed,
    rulesVersion: run.begunUnder,
    outcome: run.outcome,
    expired: false,
    seconds: run.seconds,
    hash: run.hash(),
    speedPercent: run.slowestPercent,
    summary: run.summary(),
    progress: run.earnedProgress(),
    track: run.track,
    endedAt,
  };
}
