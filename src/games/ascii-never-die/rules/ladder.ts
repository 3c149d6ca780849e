/** The rivals that a hero has met, and which duels with them have counted. */
import { encode } from '../../../sim/encoding.ts';
import { hash } from '../../../sim/hash.ts';
import { birthOf, type Birth, type Card } from '../protocol-card.ts';
import type { Rival } from './state-arena.ts';
import type { State, World } from './state.ts';

const PAIRINGS_KEPT = 32;

export function isSameHero(a: Birth, b: Birth): boolean {
  return birthOf(a) === birthOf(b);
}

export function findRival({ arena }: State, hero: Birth): Rival | undefined {
  return arena.ladder.find((rival) => isSameHero(rival.card, hero));
}

/** The ladder is kept in order of meeting. When it is full, the house's heroes go first. */
export function meet({ state, tables }: World, card: Card, house: boolean): Rival {
  const { arena } = state;
  const known = findRival(state, card);
  const rival = known ?? { card, rating: tables.arena.firstRating, wins: 0, losses: 0, house };
  const others = arena.ladder.filter((other) => other !== known);
  if (others.length >= tables.arena.mostRivals)
    others.splice(
      Math.max(
        0,
        others.findIndex((other) => other.house),
      ),
      1,
    );
  rival.card = card;
  arena.ladder = [...others, rival];
  return rival;
}

function pairingOf(own: Card, rival: Card): string {
  return hash(encode([own, rival]));
}

/** A rival who is on the ladder with no list has still been fought, with the card that stands there. */
function pairingsWith(known: Rival | undefined, own: Card): string[] {
  return known ? (known.pairings ?? [pairingOf(own, known.card)]) : [];
}

/** A link's duel is known by its two cards, and a rematch by its number. */
export function hasCounted(state: State, own: Card, card: Card, seed: number): boolean {
  const known = findRival(state, card);
  if (!known) return false;
  return seed > 0
    ? seed < known.wins + known.losses
    : pairingsWith(known, own).includes(pairingOf(own, card));
}

/** As `meet`, and remembers a link's duel for `hasCounted`. */
export function meetOnce(world: World, own: Card, card: Card, seed: number): Rival {
  const pairings = pairingsWith(findRival(world.state, card), own);
  const rival = meet(world, card, false);
  rival.pairings = seed > 0 ? pairings : [...pairings, pairingOf(own, card)].slice(-PAIRINGS_KEPT);
  return rival;
}

export function mendLadder({ state, tables }: World): void {
  const { arena, tally, hero } = state;
  const double = findRival(state, hero);
  if (!double) return;
  arena.ladder = arena.ladder.filter((rival) => rival !== double);
  // A rival's rating moves only in duels with this hero, who gains what it loses.
  arena.rating += double.rating - tables.arena.firstRating;
  tally.duels -= double.wins + double.losses;
  tally.duelsWon -= double.losses;
}
