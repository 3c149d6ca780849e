/** What lies on the ground: snares, bulwarks, and the warnings of bursts and blasts. */
import { cos, distance, sin, type Point } from '../../../sim/maths.ts';
import type { Tables } from '../content/tables.ts';
import type { ShotKind } from '../protocol-field.ts';
import { mendBuilding, standingBuildings } from './buildings.ts';
import { enemiesWhere, harmAround, harmEnemy } from './harm.ts';
import { damageFactor } from './pressure.ts';
import { ahead, bearing, inLane, laneFrom, type Lane } from './reach.ts';
import { landSpecial } from './specials.ts';
import { heal, TICK_SECONDS, ticks, type Enemy, type Hero, type Match, type Shot } from './state.ts';
import { woundBuilding, woundHero } from './wounds.ts';

const HALF_THICKNESS_METRES = 0.3;
/** A bulwark is not solid for this long, so that its first blow can throw enemies to the far side. */
const RISE_SECONDS = 0.3;
const SEAR_METRES = 0.5;

/** A thing on the ground has a radius, and a bulwark's is half its length. Null for what flies. */
export function radiusOnGround(tables: Tables, kind: ShotKind): number | null {
  if (kind === 'snare' || kind === 'bulwark') return tables[kind].widthMetres / 2;
  if (kind === 'burst') return tables.traitRules.burstMetres;
  return kind === 'blast' ? tables.finale.blast.radiusMetres : null;
}

/** Returns the ticks that it had lain there. */
function age(shot: Shot): number {
  const before = Math.round(shot.flown / TICK_SECONDS);
  shot.flown = Math.min(shot.range, (before + 1) * TICK_SECONDS);
  return before;
}

export function tendSnare(match: Match, shot: Shot, hero: Hero): void {
  const { widthMetres, holdSeconds } = match.tables.snare;
  age(shot);
  const caught = landSpecial(
    match,
    shot,
    hero,
    (body, radius) => distance(body, shot) <= widthMetres / 2 + radius,
  );
  for (const enemy of caught) enemy.heldUntil = match.state.tick + ticks(holdSeconds);
}

function laneAlong({ bulwark }: Tables, wall: Shot, halfWidth: number): Lane {
  const along = wall.facing + Math.PI / 2;
  return laneFrom(ahead(wall, along, -bulwark.widthMetres / 2), along, bulwark.widthMetres, halfWidth);
}

function mendAround(match: Match, wall: Shot): void {
  const { state, tables } = match;
  const { mendMetres, heroMendPerSecond, buildingMendPerSecond } = tables.bulwark;
  for (const hero of state.heroes) {
    if (distance(hero, wall) <= mendMetres) heal(match, hero, heroMendPerSecond * TICK_SECONDS);
  }
  for (const site of standingBuildings(state)) {
    const near = distance(site, wall) <= mendMetres + site.radius;
    if (near) mendBuilding(match, site.id, buildingMendPerSecond * TICK_SECONDS);
  }
}

export function tendBulwark(match: Match, wall: Shot, hero: Hero): void {
  const { tables } = match;
  const { strikeMetres, searDamage, searEverySeconds } = tables.bulwark;
  const stood = age(wall);
  mendAround(match, wall);
  if (stood === 0) {
    const lane = laneAlong(tables, wall, strikeMetres);
    landSpecial(match, wall, hero, (body, radius) => inLane(lane, body, radius));
  } else if (stood % ticks(searEverySeconds) === 0) {
    const lane = laneAlong(tables, wall, HALF_THICKNESS_METRES + SEAR_METRES);
    for (const enemy of enemiesWhere(match, (body, radius) => inLane(lane, body, radius))) {
      harmEnemy(match, enemy, { by: 'special', hero, damage: searDamage }, wall.facing);
    }
  }
}

export function standingBulwarks({ state }: Match): Shot[] {
  return state.shots.filter(
    ({ kind, flown, range }) => kind === 'bulwark' && flown >= RISE_SECONDS && flown < range,
  );
}

export function touchesBulwark({ tables }: Match, wall: Shot, body: Point, radius: number): boolean {
  return inLane(laneAlong(tables, wall, HALF_THICKNESS_METRES), body, radius);
}

/** Puts an enemy back on its own side. One that walks at a slant slides along, and gets round the end. */
export function holdBack(match: Match, wall: Shot, enemy: Enemy): void {
  const { radiusMetres } = match.tables.enemies[enemy.kind];
  if (!touchesBulwark(match, wall, enemy, radiusMetres)) return;
  const beyond = (enemy.x - wall.x) * cos(wall.facing) + (enemy.y - wall.y) * sin(wall.facing);
  const clear = (HALF_THICKNESS_METRES + radiusMetres) * (beyond < 0 ? -1 : 1);
  const { x, y } = ahead(enemy, wall.facing, clear - beyond);
  enemy.x = x;
  enemy.y = y;
}

/** A blast strikes only heroes. A burst strikes buildings too, and its own side. */
export function burnFuse(match: Match, shot: Shot, kind: 'burst' | 'blast'): void {
  const { state, tables } = match;
  age(shot);
  if (shot.flown < shot.range) return;
  const { x, y, blow } = shot;
  const metres = radiusOnGround(tables, kind) ?? 0;
  const damage = blow?.damage ?? tables.finale.blast.damage * damageFactor(match);
  match.emit({ type: 'exploded', shot: kind, metres, x, y });
  for (const hero of state.heroes) {
    const caught = hero.hp > 0 && distance(hero, shot) <= metres + tables.hero.radiusMetres;
    if (caught) woundHero(match, hero, { by: blow?.by ?? null, damage }, bearing(shot, hero));
  }
  if (!blow) return;
  for (const site of standingBuildings(state)) {
    if (distance(site, shot) <= metres + site.radius) woundBuilding(match, site.id, blow);
  }
  harmAround(match, shot, metres, { by: 'burst', hero: null, damage });
}
