/** What a player's records and saves have unlocked. */
import type { About } from '../../kit/about.ts';
import { openTo } from '../../sim/career.ts';
import type { JsonObject } from '../../sim/game.ts';
import { readLifetime } from './library-cache.ts';

/** The setup with what is earned at this moment, in place of what an earlier run had. */
export async function withEarned(game: About, mode: string, setup: JsonObject): Promise<JsonObject> {
  if (!game.career) return setup;
  const [{ career }, lifetime] = await Promise.all([game.career(), readLifetime(game.id)]);
  // A game may leave out a field that has nothing in it.
  const earnable = { ...career.earned(mode, () => true), ...career.earned(mode, () => false) };
  const picked = Object.entries(setup).filter(([key]) => !(key in earnable));
  return { ...Object.fromEntries(picked), ...career.earned(mode, openTo(career, lifetime), lifetime) };
}
