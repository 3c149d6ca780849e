/** The heroes' walking, healing, falling and returning. */
import { atan2, distance, type Point } from '../../../sim/maths.ts';
import { PORTAL_IDS } from '../content/map.ts';
import { keepClear, walk, type Layout } from '../protocol-map.ts';
import { note } from './chronicle.ts';
import { metresHome, passPortals } from './network.ts';
import { TICK_SECONDS, ticks, type Hero, type Match, type Terms } from './state.ts';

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
  return {
    seat,
    player: 'person',
    x,
    y,
    facing: NORTH,
    hp: terms.tables.hero.hp,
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
      falls: 0,
      trips: 0,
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

export function isWalking({ hp, stick }: Hero): boolean {
  return hp > 0 && (stick.x !== 0 || stick.y !== 0);
}

export function moveHeroes(match: Match): void {
  const { state, tables } = match;
  for (const hero of state.heroes) {
    if (!isWalking(hero)) continue;
    const { stick, y: fromY } = hero;
    const fighting = state.tick < hero.poseUntil;
    const to = walk(tables, state.layout, hero, { stick, fighting }, TICK_SECONDS);
    hero.x = to.x;
    hero.y = to.y;
    if (fighting) continue;
    hero.facing = atan2(stick.y, stick.x);
    if (!hero.attackHeld) passPortals(match, hero, fromY);
  }
}

export function isHealing({ state, tables }: Match, hero: Hero): boolean {
  if (hero.hp === 0 || hero.hp >= tables.hero.hp || state.tick < hero.healAt) return false;
  return PORTAL_IDS.some(
    (id) => state.sites[id].building && distance(hero, state.layout.sites[id]) <= tables.hero.healMetres,
  );
}

export function fall(match: Match, hero: Hero): void {
  const { state, tables } = match;
  const tripSeconds = metresHome(match, hero) / tables.hero.metresPerSecond;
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
  hero.hp = match.tables.hero.hp;
  hero.jumps++;
  match.emit({ type: 'hero-returned', seat: hero.seat });
}

export function tendHeroes(match: Match): void {
  const { state, tables } = match;
  for (const hero of state.heroes) {
    if (hero.hp === 0 && state.tick >= hero.returnAt) returnHome(match, hero);
    if (!isHealing(match, hero)) continue;
    hero.hp = Math.min(tables.hero.hp, hero.hp + tables.hero.healPerSecond * TICK_SECONDS);
  }
}
