import type { Game, Sharing } from '../../sim/game.ts';
import { Refusal } from '../../sim/refusal.ts';

/** Throws a `Refusal` for a game that cannot be played together. */
export function sharingOf(game: Game): Sharing {
  if (!game.sharing) throw new Refusal({ code: 'onePlayerOnly', game: game.id });
  return game.sharing;
}
