import type { About, Party } from '../../kit/about.ts';
import type { JsonObject } from '../../sim/game.ts';
import { isObject } from '../../sim/schemas.ts';

/** What the player had chosen on each game's start page when they asked to play together. */
export const lobbySetups = new Map<string, JsonObject>();

/** What the player brings to a lobby that they open. */
export function broughtTo(game: About, party: Party): JsonObject {
  return lobbySetups.get(game.id) ?? { mode: party.modes[0] };
}

/** What the player picked for their own seat on the start page, as the first seat's field or the setup's own. */
export function pickBrought({ id, party }: About): string | undefined {
  const setup = lobbySetups.get(id);
  const own: unknown = Array.isArray(setup?.seats) ? setup.seats[0] : setup;
  const pick = party?.seatChoice && isObject(own) ? own[party.seatChoice.key] : null;
  return typeof pick === 'string' ? pick : undefined;
}
