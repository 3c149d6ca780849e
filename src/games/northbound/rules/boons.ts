/** Offering and taking boons. What they do is in their perks. */
import { pickSeveral } from '../../../sim/random.ts';
import { BOON_IDS, type BoonId } from '../content/boons.ts';
import { kitOf } from '../protocol-kit.ts';
import { modeOf } from './pressure.ts';
import { kitFor, type Hero, type Match } from './state.ts';

/** Makes the next offer that the hero is owed, if it has none to answer. */
function deal({ state, setup, tables }: Match, hero: Hero): void {
  if (hero.offer.length > 0 || hero.offersOwed === 0) return;
  const allies = state.heroes.filter((other) => other !== hero);
  // So that a team's builds differ.
  const isWornOut = (id: BoonId): boolean =>
    allies.length > 0 && allies.every(({ boons }) => boons.includes(id));
  const open = BOON_IDS.filter(
    (id) => !hero.boons.includes(id) && !isWornOut(id) && !setup.locked?.includes(`boon:${id}`),
  );
  hero.offer = pickSeveral(state.random, open, tables.offers.choices);
  hero.offersOwed = hero.offer.length > 0 ? hero.offersOwed - 1 : 0;
}

export function offerBoons(match: Match, offers = 1): void {
  if (!modeOf(match).boons) return;
  for (const hero of match.state.heroes) {
    hero.offersOwed += offers;
    deal(match, hero);
  }
  match.emit({ type: 'boons-offered' });
}

/** A hero keeps its share of its HP. */
function grant(match: Match, hero: Hero, boon: BoonId): void {
  const health = hero.hp / kitFor(match, hero).hero.hp;
  hero.boons.push(boon);
  const kit = kitOf(match.tables, hero);
  match.state.kits[hero.seat] = kit;
  hero.hp = kit.hero.hp * health;
  match.emit({ type: 'boon-taken', seat: hero.seat, boon });
}

export function takeBoon(match: Match, hero: Hero, boon: BoonId | null): void {
  if (boon !== null && !hero.offer.includes(boon)) return;
  if (boon !== null) grant(match, hero, boon);
  hero.offer = [];
  deal(match, hero);
}
