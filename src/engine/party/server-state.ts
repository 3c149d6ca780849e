/** All that one `MatchServer` needs to carry on from another: its lobby, and its match in play or last played. */
import * as v from 'valibot';
import type { Game, Sharing } from '../../sim/game.ts';
import { count, jsonObject } from '../../sim/schemas.ts';
import { keyframeSchema } from '../keyframe.ts';
import { Run } from '../run.ts';
import { scoreTrackSchema } from '../score-track.ts';
import { parseRecord } from '../store.ts';
import { Ticker, type Clock } from '../ticker.ts';
import { Match } from './match.ts';
import type { Member } from './roster.ts';

const seatSchema = v.object({
  id: count,
  name: v.string(),
  colour: v.string(),
  pick: v.string(),
  ready: v.boolean(),
  token: v.nullable(v.string()),
});

const matchSchema = v.object({
  number: count,
  id: v.string(),
  ranked: v.boolean(),
  /** After the end, these include players who have since left the lobby. */
  seats: v.array(seatSchema),
  keyframe: keyframeSchema,
  track: scoreTrackSchema,
  /** As the guests are sent it. */
  record: v.nullable(v.string()),
});

export const serverStateSchema = v.object({
  choices: jsonObject,
  seats: v.array(seatSchema),
  /** The ids of those who were at the controls. */
  playing: v.array(count),
  match: v.nullable(matchSchema),
});

export type ServerState = v.InferOutput<typeof serverStateSchema>;
type Seat = v.InferOutput<typeof seatSchema>;
type MatchState = v.InferOutput<typeof matchSchema>;

export function seatOf({ id, name, colour, pick, ready, token }: Member): Seat {
  return { id, name, colour, pick, ready, token };
}

export function memberOf(seat: Seat, nowMs: number): Member {
  return { ...seat, peer: null, seenMs: nowMs };
}

export function stateOfMatch({ number, started, members, run, recordText }: Match): MatchState {
  const { id, ranked } = started;
  const seats = members.map(seatOf);
  return { number, id, ranked, seats, keyframe: run.keyframe(), track: run.track, record: recordText };
}

/** `members` are the restored lobby's. */
export function restoreMatch(
  { number, id, ranked, seats, keyframe, track, record }: MatchState,
  members: readonly Member[],
  { game, clock }: { game: Game; clock: Clock },
  sharing: Sharing,
): Match {
  const run = Run.from(game, keyframe);
  run.track = track;
  const seated = seats.map(
    (seat) =>
      members.find((member) => member.id === seat.id && member.token === seat.token) ?? memberOf(seat, 0),
  );
  const match = new Match(
    number,
    { ticker: new Ticker(run, clock), saver: null, id, ranked },
    seated,
    sharing,
  );
  match.recordText = record;
  match.record = record === null ? null : parseRecord(JSON.parse(record));
  return match;
}
