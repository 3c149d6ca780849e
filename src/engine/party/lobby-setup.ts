/** A match's setup, from the leader's choices and the seats, and the seats of a saved match from its setup. */
import * as v from 'valibot';
import type { JsonObject, Sharing } from '../../sim/game.ts';
import type { Member, Roster } from './roster.ts';

/** Whose a seat is. The host's device keeps these beside its save: a token is a secret, and a setup is not. */
export interface Claim {
  token: string | null;
  name: string;
}

/** Figures are the host's to give, and seats the roster's. */
const NOT_CHOSEN = ['tuning', 'players', 'seats'];

const seatsSchema = v.object({ seats: v.array(v.looseObject({ name: v.string(), colour: v.string() })) });

/** The part of a setup that a leader may choose. */
export function choicesIn(setup: object): JsonObject {
  return Object.fromEntries(Object.entries(setup).filter(([key]) => !NOT_CHOSEN.includes(key)));
}

export function withSeats(
  setup: JsonObject,
  members: readonly Member[],
  { seatChoice }: Sharing,
): JsonObject {
  const key = seatChoice?.modes.some((mode) => mode === setup.mode) ? seatChoice.key : null;
  const seats = members.map(({ name, colour, pick }) => ({ name, colour, ...(key && { [key]: pick }) }));
  return { ...setup, players: seats.length, seats };
}

export function seatAsSaved(roster: Roster, setup: object, claims: readonly Claim[], sharing: Sharing): void {
  for (const [seat, saved] of v.parse(seatsSchema, setup).seats.entries()) {
    const pick = sharing.seatChoice && saved[sharing.seatChoice.key];
    const member = roster.add(saved.name, saved.colour);
    if (member) Object.assign(member, claims[seat], typeof pick === 'string' && { pick });
  }
}
