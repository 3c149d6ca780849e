/** What the hero's weapons leave standing for a while: cuts, turrets, flames, meteors and whirlpools. */
import { distance } from '../../../sim/maths.ts';
import { begin } from './actions.ts';
import { advance, bearing, enemiesWithin, inArc } from './ground.ts';
import { blast, hurt, isElite } from './harm.ts';
import { loose } from './placing.ts';
import { keepOnly, TICK_SECONDS, ticks, type Arena, type Zone } from './state.ts';
import { targetFor } from './targets.ts';

/** Every tick of a cut counts, once for each enemy. */
function cut(world: Arena, zone: Zone): void {
  const { hero, build } = world.state;
  const { damage, knockBack } = build.figures.sword;
  zone.x = hero.x;
  zone.y = hero.y;
  for (const enemy of enemiesWithin(world, zone, zone.radius)) {
    if (zone.struck.includes(enemy.id) || !inArc(zone, zone.halfArc, enemy, enemy.radius)) continue;
    zone.struck.push(enemy.id);
    hurt(world, enemy, zone.arm, damage, bearing(zone, enemy), knockBack);
  }
}

function workTurret(world: Arena, zone: Zone, ending: boolean): void {
  const { damage, knockBack, rangeMetres, cooldownSeconds } = world.state.build.figures.turret;
  const { blastMetres, blastShare } = world.tables.arts.ballista;
  if (ending && zone.arm === 'ballista')
    blast(world, zone.arm, zone, blastMetres, damage * blastShare, knockBack);
  zone.waitSeconds = Math.max(-TICK_SECONDS, zone.waitSeconds - TICK_SECONDS);
  const target = zone.waitSeconds <= 0 ? targetFor(world, zone, rangeMetres, 'nearest') : undefined;
  if (!target) return;
  zone.facing = bearing(zone, target);
  zone.waitSeconds += cooldownSeconds;
  loose(world, { id: 'turret', arm: zone.arm }, zone, zone.facing);
  world.emit({ type: 'attacked', arm: zone.arm, radians: zone.facing, x: zone.x, y: zone.y });
}

/** Patches take turns to look for victims: there can be a hundred of them. */
const FLAME_TURNS = 4;

function burn(world: Arena, zone: Zone): void {
  const { tick, build } = world.state;
  const { share, gapSeconds } = world.tables.arts['fire-lance'];
  if ((tick + zone.id) % FLAME_TURNS !== 0) return;
  for (const enemy of enemiesWithin(world, zone, zone.radius)) {
    if (tick < enemy.flamesAt) continue;
    enemy.flamesAt = tick + ticks(gapSeconds);
    hurt(world, enemy, zone.arm, build.figures.javelin.damage * share, null);
  }
}

function landMeteor(world: Arena, zone: Zone): void {
  const { damage, knockBack } = world.state.build.figures.staff;
  for (const enemy of blast(world, zone.arm, zone, zone.radius, damage, knockBack)) {
    if (!isElite(enemy)) begin(world, enemy, 'stunned', world.tables.arts['meteor-staff'].stunSeconds);
  }
}

function whirl(world: Arena, zone: Zone, ending: boolean): void {
  const { pullFactor, metresPerSecond } = world.tables.arts.maelstrom;
  for (const enemy of enemiesWithin(world, zone, zone.radius * pullFactor)) {
    if (enemy.kind === 'horn-king') continue;
    enemy.nettedUntil = Math.max(enemy.nettedUntil, zone.endsAt + 1);
    advance(enemy, bearing(enemy, zone), Math.min(distance(enemy, zone), metresPerSecond * TICK_SECONDS));
  }
  if (ending) blast(world, zone.arm, zone, zone.radius, world.state.build.figures.net.damage);
}

export function workZones(world: Arena): void {
  const { zones, tick } = world.state;
  keepOnly(zones, (zone) => {
    const ending = tick >= zone.endsAt;
    if (zone.weapon === 'sword') cut(world, zone);
    else if (zone.weapon === 'turret') workTurret(world, zone, ending);
    else if (zone.arm === 'fire-lance') burn(world, zone);
    else if (zone.arm === 'maelstrom') whirl(world, zone, ending);
    else if (zone.arm === 'meteor-staff' && ending) landMeteor(world, zone);
    return !ending;
  });
}
