/** Decides whether a run may go on a board, by playing it again. It runs in a prover's thread. */
import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import * as v from 'valibot';
import { goldIdOf, startDaily } from '../../engine/daily-try.ts';
import { engineCommandSchema, FULL_SPEED } from '../../engine/log.ts';
import { objectionTo, replayOf, startOf, verifyReplay, type Replay } from '../../engine/replay.ts';
import type { Run } from '../../engine/run.ts';
import { loadGame } from '../../games/rules.ts';
import { DAYS_TO_SEND } from '../../net/api.ts';
import { dailySeed, dateOf, dayOf } from '../../sim/daily.ts';
import { encode } from '../../sim/encoding.ts';
import type { Game } from '../../sim/game.ts';
import { itemAt } from '../../sim/ids.ts';
import { parseJson } from '../../storage/formats/json.ts';
import { readReplayFile, writeReplayFile } from '../../storage/formats/replay-file.ts';
import { readText } from '../../storage/formats/text.ts';
import { inEnglish, ApiError } from '../faults.ts';
import { readName } from './players.ts';
import { HIGHEST_SCORE } from './tally.ts';

/** A device's clock may run a little fast at midnight. */
const CLOCK_SLACK_MS = 3_600_000;
/** How far either way a seed is known as a daily's. */
const DAYS_KNOWN = 400;

const bodySchema = v.object({ name: v.unknown(), replay: v.string() });

export interface ProvenRun {
  name: string;
  game: string;
  /** Its mode, and its date if it is a daily in time. */
  boards: string[];
  score: number;
  /** Of where it ended, and of what was done. The first is its id. */
  fingerprints: [string, string];
  /** Gzipped. */
  replay: Uint8Array;
}

function fingerprintOf(...facts: unknown[]): string {
  return createHash('sha256').update(encode(facts)).digest('hex').slice(0, 32);
}

/** All that can be told with no play. */
function checkConditions(game: Game, replay: Replay): Run {
  const { start, entries } = itemAt(replay.segments, 0);
  if ('keyframe' in start) throw new ApiError('copied', 'the run begins in the middle, as a copy does');
  if (replay.isCopy) throw new ApiError('copied', 'the replay says that its run is a copy');
  const objection = objectionTo(game, replay);
  if (objection && objection.kind !== 'holds')
    throw new ApiError(
      objection.kind === 'fails' ? 'does-not-hold' : 'other-rules',
      inEnglish(objection.cause),
    );
  const run = startOf(game, replay);
  const { mode, tuning } = run.world.setup;
  if (tuning) throw new ApiError('tuned', 'the run has a tuning');
  const since = game.boards[mode];
  if (since === undefined) throw new ApiError('unranked', `the mode ${mode} has no board`);
  if (run.begunUnder < since)
    throw new ApiError('other-rules', 'the run was played under figures that have since changed');
  for (const [, , command] of entries) {
    if (!v.is(engineCommandSchema, command)) continue;
    if (command.type === 'join' && command.bot !== null) throw new ApiError('bot', 'a bot held a seat');
    if (command.type === 'speed' && command.percent < FULL_SPEED)
      throw new ApiError('slowed', 'the game was slowed');
  }
  return run;
}

/** The date of the daily that a fresh run is, if it has come in time. */
function datesOf(run: Run, nowMs: number): string[] {
  const days = Array.from({ length: 2 * DAYS_KNOWN }, (_, place) => dayOf(nowMs) - DAYS_KNOWN + place);
  const day = days.find((one) => dailySeed(run.game.id, one) === run.seed);
  if (day === undefined) return [];
  if (day > dayOf(nowMs + CLOCK_SLACK_MS)) throw new ApiError('day-to-come', `${dateOf(day)} has not begun`);
  if (goldIdOf(run) !== goldIdOf(startDaily(run.game, day)))
    throw new ApiError(
      'other-setup',
      `the run has the seed of the daily of ${dateOf(day)}, and another setup`,
    );
  return day + DAYS_TO_SEND >= dayOf(nowMs) ? [dateOf(day)] : [];
}

/** `body` is a request's. Throws an `ApiError` or a `Refusal`. */
export async function judge({ body, nowMs }: { body: Uint8Array; nowMs: number }): Promise<ProvenRun> {
  const sent = parseJson(readText(body, body.length));
  if (!v.is(bodySchema, sent)) throw new ApiError('bad-request', 'the body should be JSON: { name, replay }');
  const name = readName(sent.name);
  const replay = readReplayFile(sent.replay);
  const game = await loadGame(replay.game);
  const fresh = checkConditions(game, replay);
  const boards = [fresh.world.setup.mode, ...datesOf(fresh, nowMs)];
  const verdict = verifyReplay(game, replay);
  if (verdict.kind !== 'holds') throw new ApiError('does-not-hold', inEnglish(verdict.cause));
  const { run } = verdict;
  const moves = run.log.slice(0).filter(([, , command]) => !v.is(engineCommandSchema, command));
  return {
    ...{ name, boards, game: game.id },
    score: Math.max(0, Math.min(HIGHEST_SCORE, Math.round(replay.result.score))),
    fingerprints: [
      fingerprintOf(game.id, run.seed, boards[0], run.hash()),
      fingerprintOf(game.id, run.seed, boards[0], run.tick, replay.result.score, moves),
    ],
    // Written afresh, so that nothing but what was played is served to others.
    replay: gzipSync(writeReplayFile({ ...replayOf(run), pace: { seconds: run.seconds, track: run.track } })),
  };
}
