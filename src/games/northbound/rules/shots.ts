/** Everything in flight. */
import { isIdOf } from '../../../sim/ids.ts';
import { towerOf, type TowerShot } from '../content/buildings.ts';
import { landAttack } from './attacks.ts';
import { burnFuse, standingBulwarks, tendBulwark, tendSnare, touchesBulwark } from './ground.ts';
import { enemiesWhere, harmAround, harmEnemy, type Force } from './harm.ts';
import { towerFactor } from './pressure.ts';
import { inLane, laneFrom, type Lane } from './reach.ts';
import { portalsWhere } from './siege.ts';
import { landSpecial } from './specials.ts';
import { kitFor, spend, TICK_SECONDS, type Hero, type Match, type Shot } from './state.ts';
import { isVeiled } from './traits.ts';
import { woundBuilding, woundHero } from './wounds.ts';

/** An arrow or a dart is forgiving, since it does not lead its target. */
const ARROW_RADIUS_METRES = 0.5;

/** Moves a shot on by a tick, and returns the ground that it crossed. */
function advance(shot: Shot, metresPerSecond: number, halfWidth: number): Lane {
  const left = shot.range - shot.flown;
  const metres = Math.min(left, metresPerSecond * TICK_SECONDS);
  const lane = laneFrom(shot, shot.facing, metres, halfWidth);
  shot.x += lane.alongX * metres;
  shot.y += lane.alongY * metres;
  shot.flown = metres === left ? shot.range : shot.flown + metres;
  return lane;
}

function rollShockwave(match: Match, shot: Shot, hero: Hero): void {
  const { metresPerSecond, widthMetres } = match.tables.special;
  const lane = advance(shot, metresPerSecond, widthMetres / 2);
  landSpecial(match, shot, hero, (body, radius) => inLane(lane, body, radius));
}

/** A portal stops it. */
function flyDart(match: Match, shot: Shot, hero: Hero): void {
  const { dartMetresPerSecond, pierces } = kitFor(match, hero).attack;
  const { struck } = shot;
  const lane = advance(shot, dartMetresPerSecond, ARROW_RADIUS_METRES);
  const enemies = enemiesWhere(
    match,
    (enemy, radius) => inLane(lane, enemy, radius) && !struck.includes(enemy.id) && !isVeiled(match, enemy),
  ).slice(0, pierces - struck.length);
  const portals = portalsWhere(match, (site, radius) => inLane(lane, site, radius));
  if (enemies.length + portals.length === 0) return;
  landAttack(match, hero, { enemies, portals }, shot.power, struck.length === 0);
  struck.push(...enemies.map(({ id }) => id));
  if (portals.length > 0 || struck.length >= pierces) spend(shot);
}

function flyTowerShot(match: Match, shot: Shot, by: TowerShot): void {
  const { state, tables } = match;
  const row = tables[towerOf(by)];
  const { splashMetres: metres, staggerSeconds, chillShare, chillSeconds } = row;
  const lane = advance(shot, row.arrowMetresPerSecond, ARROW_RADIUS_METRES);
  const damage = row.damage * towerFactor(match) * tables.building.towerDamageFactor;
  const force: Force = { by, hero: null, damage, staggerSeconds, chillShare, chillSeconds };
  if (metres > 0) {
    if (shot.flown < shot.range) return;
    match.emit({ type: 'exploded', shot: by, metres, x: shot.x, y: shot.y });
    return harmAround(match, shot, metres, force);
  }
  const victim = state.enemies.find(
    (enemy) =>
      enemy.hp > 0 && inLane(lane, enemy, tables.enemies[enemy.kind].radiusMetres) && !isVeiled(match, enemy),
  );
  if (!victim) return;
  harmEnemy(match, victim, force, shot.facing);
  spend(shot);
}

/** A bolt strikes any hero or bulwark in its way, and of the buildings only the one that it was meant for. */
function flyBolt(match: Match, shot: Shot): void {
  const { state, tables } = match;
  const { boltMetresPerSecond, boltRadiusMetres } = tables.horde;
  const { blow } = shot;
  if (!blow) return spend(shot);
  const lane = advance(shot, boltMetresPerSecond, boltRadiusMetres);
  const victim = state.heroes.find((hero) => hero.hp > 0 && inLane(lane, hero, tables.hero.radiusMetres));
  const site = blow.site && state.layout.sites[blow.site];
  if (standingBulwarks(match).some((wall) => touchesBulwark(match, wall, shot, lane.length / 2))) {
    match.emit({ type: 'blocked', x: shot.x, y: shot.y });
  } else if (victim) woundHero(match, victim, blow, shot.facing);
  else if (site && inLane(lane, site, site.radius)) woundBuilding(match, site.id, blow);
  else return;
  spend(shot);
}

const OF_HEROES = { shockwave: rollShockwave, dart: flyDart, snare: tendSnare, bulwark: tendBulwark };

function fly(match: Match, shot: Shot): void {
  const { kind } = shot;
  if (kind === 'bolt') return flyBolt(match, shot);
  if (kind === 'burst' || kind === 'blast') return burnFuse(match, shot, kind);
  if (!isIdOf(OF_HEROES, kind)) return flyTowerShot(match, shot, kind);
  const hero = match.state.heroes[shot.seat ?? 0];
  const replaced = shot.flown > 0 && shot.flown >= shot.range;
  if (hero && !replaced) OF_HEROES[kind](match, shot, hero);
  else spend(shot);
}

export function flyShots(match: Match): void {
  const { state } = match;
  if (state.shots.length === 0) return;
  for (const shot of state.shots) fly(match, shot);
  state.shots = state.shots.filter(({ flown, range }) => flown < range);
}
