/** All that an Arena asks of a game's rules. It runs in a prover's thread. */
import { gzipSync } from 'node:zlib';
import * as v from 'valibot';
import { GAME_IDS, loadGame } from '../../games/rules.ts';
import { enlistingSchema, type foughtSchema } from '../../net/arena.ts';
import type { Arena, Entrant } from '../../sim/arena.ts';
import { Refusal } from '../../sim/refusal.ts';
import { inEnglish, ApiError } from '../faults.ts';

export async function arenaOf(game: string): Promise<Arena> {
  const arena = GAME_IDS.includes(game) && (await loadGame(game)).arena;
  if (!arena) throw new ApiError('not-found', 'no game of that id has an Arena');
  return arena;
}

/** `body` is a request's. Throws an `ApiError`. */
export async function admit({ game, body }: { game: string; body: unknown }): Promise<Entrant> {
  const arena = await arenaOf(game);
  if (!v.is(enlistingSchema, body))
    throw new ApiError('bad-request', 'the body should be JSON: { card, tuned, copied }');
  if (body.tuned) throw new ApiError('tuned', 'the hero was played with a tuning');
  if (body.copied) throw new ApiError('copied', 'the hero was played from a copy');
  try {
    const entrant = arena.admit(body.card);
    if ('flaw' in entrant) throw new ApiError('impossible', `no hero could have this card: ${entrant.flaw}`);
    return entrant;
  } catch (error) {
    throw error instanceof Refusal ? new ApiError('impossible', inEnglish(error.reason)) : error;
  }
}

export interface Pairing {
  game: string;
  /** As stored. */
  cards: [string, string];
  seed: number;
}

export interface DuelOutcome {
  /** By the first card. */
  won: boolean;
  /** Gzipped. It holds every turn, so the duel is shown as it was fought whatever becomes of the rules. */
  play: Uint8Array;
}

export async function duel({ game, cards, seed }: Pairing): Promise<DuelOutcome> {
  const [first, second]: unknown[] = cards.map((card) => JSON.parse(card));
  const { won, turns } = (await arenaOf(game)).fight(first, second, seed);
  const fought: v.InferOutput<typeof foughtSchema> = { cards: [first, second], seed, won, turns };
  return { won, play: gzipSync(JSON.stringify(fought)) };
}
