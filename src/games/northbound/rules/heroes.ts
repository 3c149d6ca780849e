/** The heroes' walking, healing, falling and returning. */
import { atan2, distance, type Point } from '../../../sim/maths.ts';
import { FIRST_HERO } from '../content/hero.ts';
import { PORTAL_IDS } from '../content/map.ts';
import { kitOf } from '../protocol-kit.ts';
import { keepClear, walk, type Layout } from '../protocol-map.ts';
import { note } from './chronicle.ts';
import { harmAround } from './harm.ts';
import { metresHome, passPortals } from './network.ts';
import { modeOf } from './pressure.ts';
import { heal, isWalking, kitFor, TICK_SECONDS, ticks, type Hero, type Match, type Terms } from './state.ts';

const NORTH = -Math.PI / 2;
const ABREAST_METRES = 1.6;
const BEFORE_CORE_METRES = 3;

/** The team stands in a row north of the core. */
export function homeOf({ setup, tables }: Terms, layout: Layout, seat: number): Point {
  const { core } = layout.sites;
  const home = {
    x: core.x + (seat - (setup.players - 1) / 2) * ABREAST_METRES,
    y: core.y - core.radius - BEFORE_CORE_METRES,
  };
  keepClear(layout, home, tables.hero.radiusMetres);
  return home;
}

export function newHero(terms: Terms, layout: Layout, seat: number): Hero {
  const { x, y } = homeOf(terms, layout, seat);
  const { setup, tables } = terms;
  const kind = (modeOf(terms).heroes && (setup.seats[seat]?.hero ?? setup.hero)) || FIRST_HERO;
  return {
    seat,
    kind,
    boons: [],
    offer: [],
    offersOwed: 0,
    echoes: [],
    arrivalAt: 0,
    reprievedIn: null,
    raised: 0,
    player: 'person',
    x,
    y,
    facing: NORTH,
    hp: kitOf(tables, { kind, boons: [] }).hero.hp,
    stick: { x: 0, y: 0 },
    attackHeld: false,
    swingOwed: false,
    aim: null,
    swingAt: 0,
    pose: 'attack',
    poseAt: 0,
    poseUntil: 0,
    healAt: 0,
    fightingUntil: 0,
    lockedUntil: 0,
    returnAt: 0,
    jumps: 0,
    ping: null,
    tally: {
      attacks: 0,
      attacksLanded: 0,
      specials: 0,
      specialsLanded: 0,
      kills: 0,
      damage: 0,
      taken: 0,
      falls: 0,
      trips: 0,
      raises: 0,
    },
  };
}

/** A seat has changed hands: what the last player held down must not outlast them. */
export function letGo(hero: Hero, player: Hero['player']): void {
  hero.player = player;
  hero.stick = { x: 0, y: 0 };
  hero.attackHeld = false;
  hero.swingOwed = false;
  hero.aim = null;
}

function arrive(match: Match, hero: Hero): void {
  const { state, tables } = match;
  const { arrivalMetres, arrivalEverySeconds } = tables.perking;
  const damage = kitFor(match, hero).perks.arrivalDamage;
  if (damage <= 0 || state.tick < hero.arrivalAt) return;
  const dealt = hero.tally.damage;
  match.emit({ type: 'deed', deed: 'arrival', seat: hero.seat, x: hero.x, y: hero.y });
  harmAround(match, hero, arrivalMetres, { ...tables.special, by: 'boon', hero, damage });
  // A blast that found nobody is not spent, or the first of two trips in a row would waste it.
  if (hero.tally.damage > dealt) hero.arrivalAt = state.tick + ticks(arrivalEverySeconds);
}

export function moveHeroes(match: Match): void {
  const { state } = match;
  for (const hero of state.heroes) {
    if (!isWalking(hero)) continue;
    const { stick, y: fromY, jumps } = hero;
    const fighting = state.tick < hero.poseUntil;
    const to = walk(kitFor(match, hero), state.layout, hero, { stick, fighting }, TICK_SECONDS);
    hero.x = to.x;
    hero.y = to.y;
    if (fighting) continue;
    hero.facing = atan2(stick.y, stick.x);
    if (!hero.attackHeld) passPortals(match, hero, fromY);
    if (hero.jumps > jumps) arrive(match, hero);
  }
}

export function isHealing(match: Match, hero: Hero): boolean {
  const { state, tables } = match;
  const { hp, healPerSecond } = kitFor(match, hero).hero;
  if (hero.hp === 0 || hero.hp >= hp || healPerSecond === 0 || state.tick < hero.healAt) return false;
  return PORTAL_IDS.some(
    (id) => state.sites[id].building && distance(hero, state.layout.sites[id]) <= tables.hero.healMetres,
  );
}

export function fall(match: Match, hero: Hero): void {
  const { state, tables } = match;
  const tripSeconds = metresHome(match, hero) / kitFor(match, hero).hero.metresPerSecond;
  const { core } = state.sites;
  core.hp = Math.max(Math.min(1, core.hp), core.hp - tables.buildings.core.hp * tables.hero.fallCoreShare);
  hero.raised = 0;
  hero.returnAt = state.tick + ticks(tables.hero.returnSeconds + tripSeconds);
  hero.poseUntil = 0;
  hero.tally.falls++;
  note(match, 'hero-fell', { seat: hero.seat });
  match.emit({ type: 'hero-fell', seat: hero.seat });
}

function returnHome(match: Match, hero: Hero): void {
  const home = homeOf(match, match.state.layout, hero.seat);
  hero.x = home.x;
  hero.y = home.y;
  hero.facing = NORTH;
  hero.hp = kitFor(match, hero).hero.hp;
  hero.jumps++;
  match.emit({ type: 'hero-returned', seat: hero.seat });
}

export function tendHeroes(match: Match): void {
  const { state } = match;
  for (const hero of state.heroes) {
    if (hero.hp === 0 && state.tick >= hero.returnAt) returnHome(match, hero);
    if (isHealing(match, hero)) heal(match, hero, kitFor(match, hero).hero.healPerSecond * TICK_SECONDS);
  }
}
