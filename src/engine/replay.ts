/** A replay is a run's starting points and commands, with the result that they are claimed to give. */
import type { Game, Outcome } from '../sim/game.ts';
import { itemAt } from '../sim/ids.ts';
import { playLog } from './drivers.ts';
import { unseal, type Keyframe } from './keyframe.ts';
import type { Entry, Log } from './log.ts';
import { Run } from './run.ts';
import { checksumOf, withEntries, type LoggedSegment, type Segment } from './segment.ts';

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
}

export function firstSegment(run: Run): Segment {
  return {
    rulesVersion: run.game.rulesVersion,
    start: { setup: JSON.parse(JSON.stringify(run.world.setup)) },
  };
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

export function isUnderOlderRules(game: Game, keyframe: Keyframe): boolean {
  return unseal(keyframe).rulesVersion < game.rulesVersion;
}

export type Verdict =
  { kind: 'holds'; run: Run } | { kind: 'fails'; cause: string } | { kind: 'other-rules'; cause: string };

function nameOf(entry: Entry | undefined): string {
  return entry && 'type' in entry[2] ? [entry[0], entry[1], entry[2].type].join() : '';
}

/** What can be said against a replay without playing it. */
export function objectionTo(game: Game, replay: Replay): Verdict | null {
  const other = replay.segments.find(({ rulesVersion }) => rulesVersion !== game.rulesVersion);
  if (other) {
    const cause = `it was made under rules version ${other.rulesVersion}, and this is version ${game.rulesVersion}`;
    return { kind: 'other-rules', cause };
  }
  return replay.segments.length === 1 ? null : { kind: 'fails', cause: 'it is not one unbroken run' };
}

/** Plays a replay through. Throws a `Refusal` if its setup or keyframe cannot be read. */
export function verifyReplay(game: Game, replay: Replay): Verdict {
  const objection = objectionTo(game, replay);
  if (objection) return objection;
  const { start, entries } = itemAt(replay.segments, 0);
  const run = 'setup' in start ? Run.start(game, start.setup, replay.seed) : Run.from(game, start.keyframe);
  playLog(run, entries, replay.result.tick);
  return verdictOn(run, replay);
}

/** Judges a replay by the run that playing it through has left. */
export function verdictOn(run: Run, replay: Replay): Verdict {
  const { entries } = itemAt(replay.segments, 0);
  const accepted = run.log.slice(0);
  const stray = entries.findIndex(
    (entry, index) => !accepted[index] || nameOf(entry) !== nameOf(accepted[index]),
  );
  if (stray >= 0)
    return { kind: 'fails', cause: `command ${stray + 1} is not one that the run could have accepted` };

  const played = resultOf(run);
  for (const key of ['outcome', 'score', 'tick', 'hash'] as const) {
    if (played[key] === replay.result[key]) continue;
    return {
      kind: 'fails',
      cause: `it claims ${key} ${replay.result[key]}, but playing it gives ${played[key]}`,
    };
  }
  if (replay.checksum !== undefined && replay.checksum !== checksumOf(replay.segments))
    return { kind: 'fails', cause: 'its commands do not match their checksum' };
  return { kind: 'holds', run };
}
