/**
 * What a host and a guest tell each other. A link may lose, repeat and reorder packets, so each one restates
 * all that the other end has not confirmed: a guest's messages, and the host's report.
 */
import * as v from 'valibot';
import { encode } from '../../sim/encoding.ts';
import type { Game } from '../../sim/game.ts';
import { hash } from '../../sim/hash.ts';
import { count, isObject, jsonObject, real } from '../../sim/schemas.ts';
import { LONGEST_NAME, MESSAGES_PER_PACKET } from './limits.ts';

/** One end of a connection. Whoever made it passes on what arrives, and says when it has closed. */
export interface Link {
  send(bytes: Uint8Array): void;
  close(): void;
}

/** Two builds can play together if this is the same. */
export function editionOf(game: Game, appVersion: string): string {
  return hash(encode([appVersion, game.id, game.rulesVersion, game.tables]));
}

const word = v.pipe(v.string(), v.maxLength(40));
const name = v.pipe(v.string(), v.maxLength(LONGEST_NAME));

/** What a player asks of the lobby. Only the leader may ask for those after `ready`, or pick for a bot. */
export const lobbyRequestSchema = v.variant('type', [
  v.object({ type: v.literal('name'), name }),
  v.object({ type: v.literal('colour'), colour: word }),
  v.object({ type: v.literal('pick'), id: count, pick: word }),
  v.object({ type: v.literal('ready'), ready: v.boolean() }),
  v.object({ type: v.literal('choose'), choices: jsonObject }),
  v.object({ type: v.literal('add-bot') }),
  v.object({ type: v.literal('remove'), id: count }),
  /** Those who cannot be heard and are not ready lose their seats, unless it `keepsLost`. */
  v.object({ type: v.literal('start'), keepsLost: v.optional(v.boolean()) }),
]);
export type LobbyRequest = v.InferOutput<typeof lobbyRequestSchema>;

/** A message names no seat: the host knows whose link it came by. */
export type GuestMessage = { note: LobbyRequest } | { command: unknown };

/** `token` is a secret that a device keeps, to get its seat back. */
const identitySchema = v.object({ token: v.pipe(word, v.minLength(8)), name, colour: word });
export type Identity = v.InferOutput<typeof identitySchema>;

/** Whether the player has the app in sight, has it `hidden`, or has `left` on purpose. */
const attentionSchema = v.picklist(['here', 'hidden', 'left']);
export type Attention = v.InferOutput<typeof attentionSchema>;

export const guestPacketSchema = v.object({
  serial: count,
  /** Sent until the host answers. */
  hello: v.nullable(v.object({ edition: word, ...identitySchema.entries })),
  /** The newest report that has arrived. */
  got: count,
  /** The match that the player is at the controls of, or 0. */
  playing: count,
  attention: attentionSchema,
  /** How many messages came before these. */
  first: count,
  messages: v.pipe(v.array(v.unknown()), v.maxLength(MESSAGES_PER_PACKET)),
});
export type GuestPacket = v.InferOutput<typeof guestPacketSchema>;

const playerSchema = v.object({
  id: count,
  name,
  colour: word,
  pick: word,
  ready: v.boolean(),
  /** One is `away` in another app, or in play in a menu. In play, a bot holds the seat of all but those `here`. */
  presence: v.picklist(['bot', 'here', 'away', 'lost']),
});
export type Player = v.InferOutput<typeof playerSchema>;

const lobbyStateSchema = v.object({
  /** A match is `loading` while its screens load. */
  phase: v.picklist(['lobby', 'loading', 'playing', 'paused']),
  players: v.pipe(v.array(playerSchema), v.maxLength(16)),
  /** Those who have come to a match with no seat free. */
  waiting: v.pipe(v.array(name), v.maxLength(16)),
  leader: count,
  /** The setup, less its seats and its tuning. */
  choices: jsonObject,
  /** True for the lobby of a saved match, whose seats and setup are settled. */
  resumed: v.boolean(),
  tuned: v.boolean(),
});
export type LobbyState = v.InferOutput<typeof lobbyStateSchema>;

/** The match that this guest has a seat in. JSON text carries what must not be rounded. */
const matchViewSchema = v.object({
  number: count,
  seat: count,
  runId: v.string(),
  /** Of `{ seed, begunUnder, setup }`. */
  start: v.string(),
  record: v.nullable(v.string()),
  tick: count,
  commands: count,
  score: real,
  outcome: v.picklist(['running', 'won', 'lost']),
  waiting: v.boolean(),
  /** The tick at which the last of this guest's commands was taken. */
  heardTick: count,
  /** Without its entities. */
  view: v.custom<Record<string, unknown>>(isObject),
});
export type MatchView = v.InferOutput<typeof matchViewSchema>;

const refusalSchema = v.picklist(['version', 'full', 'hosting', 'removed', 'replaced']);
export type JoinRefusal = v.InferOutput<typeof refusalSchema>;

export const serverReportSchema = v.union([
  v.object({ refused: refusalSchema }),
  v.object({
    lobby: lobbyStateSchema,
    /** 0 for one who waits for a seat. */
    you: count,
    /** How many of this guest's messages have been taken. */
    heard: count,
    match: v.nullable(matchViewSchema),
  }),
]);
export type ServerReport = v.InferOutput<typeof serverReportSchema>;
