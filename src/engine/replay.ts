/** A replay is a run's starting points and commands, with the result that they are claimed to give. */
import type { Game, Outcome } from '../sim/game.ts';
import { itemAt } from '../sim/ids.ts';
import type { Reason } from '../sim/reasons.ts';
import { playLog, type OnTick } from './drivers.ts';
import type { Keyframe } from './keyframe.ts';
import type { Entry, Log } from './log.ts';
import { hasRules, isCorrectedSince } from './migration.ts';
import { Run } from './run.ts';
import type { ScoreTrack } from './score-track.ts';
import { checksumOf, withEntries, type LoggedSegment, type Segment } from './segment.ts';
import { blamingTuning } from './tuning.ts';

export interface Result {
  outcome: Outcome;
  tick: number;
  score: number;
  hash: string;
}

export interface Replay {
  game: string;
  seed: number;
  result: Result;
  segments: LoggedSegment[];
  /** Gives away even a changed command that leaves no trace in the final state. */
  checksum?: string | undefined;
  /** The run is a copy, which its commands need not show. */
  isCopy?: boolean | undefined;
  /** From a server, which has played it: what a challenge needs. */
  pace?: { seconds: number; track: ScoreTrack } | undefined;
}

export function firstSegment(run: Run): Segment {
  return { ...run.versions, start: { setup: JSON.parse(JSON.stringify(run.world.setup)) } };
}

/** The run at a replay's first moment. Throws a `Refusal` if its setup or keyframe cannot be read. */
export function startOf(game: Game, { segments, seed }: Replay): Run {
  const { start, rulesVersion, begunUnder = rulesVersion } = itemAt(segments, 0);
  return 'setup' in start ? Run.start(game, start.setup, seed, begunUnder) : Run.from(game, start.keyframe);
}

export function resultOf(run: Run): Result {
  return { outcome: run.outcome, tick: run.tick, score: run.summary().score, hash: run.hash() };
}

export function replayOf(run: Run, segments: readonly Segment[] = [firstSegment(run)]): Replay {
  const logged = withEntries(segments, run.log);
  return {
    game: run.game.id,
    seed: run.seed,
    result: resultOf(run),
    checksum: checksumOf(logged),
    segments: logged,
  };
}

/** The run as it stood at `tick`, played on from a keyframe at or before it. */
export function seek(game: Game, keyframe: Keyframe, log: Log, tick: number): Run {
  const run = Run.from(game, keyframe);
  playLog(run, log.slice(keyframe.entries), tick);
  return run;
}

export type Verdict =
  { kind: 'holds'; run: Run } | { kind: 'fails'; cause: Reason } | { kind: 'other-rules'; cause: Reason };

function nameOf(entry: Entry | undefined): string {
  return entry && 'type' in entry[2] ? [entry[0], entry[1], entry[2].type].join() : '';
}

/** A version that the replay was made under and the game does not have. */
export function unknownRulesIn(game: Game, { segments }: Replay): number | undefined {
  return segments
    .flatMap(({ rulesVersion, begunUnder = rulesVersion }) => [rulesVersion, begunUnder])
    .find((version) => !hasRules(game, version));
}

/** Why a replay's commands alone cannot be trusted to lead to its result. Throws as `startOf` does. */
export function objectionTo(game: Game, replay: Replay): Verdict | null {
  const unknown = unknownRulesIn(game, replay);
  if (unknown !== undefined) {
    return {
      kind: 'other-rules',
      cause: { code: 'replayOfOtherRules', version: unknown, known: game.rulesVersion },
    };
  }
  const { rulesVersion } = itemAt(replay.segments, 0);
  if (isCorrectedSince(game, rulesVersion, startOf(game, replay).world.setup.mode)) {
    return { kind: 'other-rules', cause: { code: 'replayCorrected', version: rulesVersion } };
  }
  return replay.segments.length === 1 ? null : { kind: 'fails', cause: { code: 'replayBroken' } };
}

/** Plays a replay through. Throws as `startOf` does. */
export function verifyReplay(game: Game, replay: Replay, onTick?: OnTick): Verdict {
  const objection = objectionTo(game, replay);
  if (objection) return objection;
  const run = startOf(game, replay);
  return blamingTuning(run.world.setup.tuning, () => {
    playLog(run, itemAt(replay.segments, 0).entries, replay.result.tick, onTick);
    return verdictOn(run, replay);
  });
}

/** Judges a replay by the run that playing it through has left. */
export function verdictOn(run: Run, replay: Replay): Verdict {
  const { entries, rulesVersion } = itemAt(replay.segments, 0);
  const accepted = run.log.slice(0);
  const stray = entries.findIndex(
    (entry, index) => !accepted[index] || nameOf(entry) !== nameOf(accepted[index]),
  );
  if (stray >= 0) return { kind: 'fails', cause: { code: 'strayCommand', place: stray + 1 } };

  const played = resultOf(run);
  for (const key of ['outcome', 'score', 'tick', 'hash'] as const) {
    // The state may have grown since older rules, and its hash with it.
    if (played[key] === replay.result[key] || (key === 'hash' && rulesVersion < run.game.rulesVersion))
      continue;
    return {
      kind: 'fails',
      cause: {
        code: 'falseClaim',
        field: key,
        claimed: String(replay.result[key]),
        played: String(played[key]),
      },
    };
  }
  if (replay.checksum !== undefined && replay.checksum !== checksumOf(replay.segments))
    return { kind: 'fails', cause: { code: 'badCommands' } };
  return { kind: 'holds', run };
}
