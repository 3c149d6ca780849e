/** What a player's records and saves have unlocked. */
import type { About } from '../../kit/about.ts';
import { openTo, type Career } from '../../sim/career.ts';
import type { JsonObject, Progress } from '../../sim/game.ts';
import { readLifetime } from './library-cache.ts';

/** The setup with what a lifetime has earned, in place of what it had earned in the mode that it was made for. */
export function withEarnedBy(
  career: Career,
  lifetime: Progress,
  mode: string,
  setup: JsonObject,
  formerMode = mode,
): JsonObject {
  // A game may leave out a field that has nothing in it.
  const earnable = { ...career.earned(formerMode, () => true), ...career.earned(formerMode, () => false) };
  const picked = Object.entries(setup).filter(([key]) => !(key in earnable));
  return { ...Object.fromEntries(picked), ...career.earned(mode, openTo(career, lifetime), lifetime) };
}

/** The setup with what is earned at this moment, in place of what an earlier run had. */
export async function withEarned(game: About, mode: string, setup: JsonObject): Promise<JsonObject> {
  if (!game.career) return setup;
  const [{ career }, lifetime] = await Promise.all([game.career(), readLifetime(game.id)]);
  return withEarnedBy(career, lifetime, mode, setup);
}
