/** Machines that shoot from where the hero stood. The cooldown is the time between one's shots. */
import type { Figures } from '../../content/weapons.ts';
import { bearing } from '../ground.ts';
import { blast } from '../harm.ts';
import { lay, loose } from '../placing.ts';
import { TICK_SECONDS, type Arena, type Shot, type Zone } from '../state.ts';
import { targetFor } from '../targets.ts';
import type { ArmTrait } from '../traits.ts';

/** They go up one at a time, so that as many stand as the weapon's count. */
function waitSeconds({ count, lastsSeconds }: Figures): number {
  return lastsSeconds / Math.max(1, count);
}

function shootIfReady(world: Arena, zone: Zone): Shot | undefined {
  const { rangeMetres, cooldownSeconds } = world.state.build.figures[zone.weapon];
  const { aim } = world.tables.cards[zone.weapon];
  zone.waitSeconds = Math.max(-TICK_SECONDS, zone.waitSeconds - TICK_SECONDS);
  const target = zone.waitSeconds <= 0 ? targetFor(world, zone, rangeMetres, aim) : undefined;
  if (!target) return undefined;
  zone.facing = bearing(zone, target);
  zone.waitSeconds += cooldownSeconds;
  world.emit({ type: 'attacked', arm: zone.arm, radians: zone.facing, x: zone.x, y: zone.y });
  return loose(world, { id: zone.weapon, arm: zone.arm }, zone, zone.facing);
}

export const stationed: ArmTrait = {
  waitSeconds,
  zone: shootIfReady,

  use(world, weapon) {
    const { hero, build } = world.state;
    const figures = build.figures[weapon.id];
    weapon.waitSeconds = 0;
    if (!targetFor(world, hero, figures.rangeMetres, 'any')) return;
    lay(world, weapon, hero, world.tables.body.radiusMetres, figures.lastsSeconds);
    weapon.waitSeconds = waitSeconds(figures);
    world.emit({ type: 'turret-built', x: hero.x, y: hero.y });
  },
};

export const siege: ArmTrait = {
  ...stationed,

  zone(world, zone, ending) {
    const { damage, knockBack } = world.state.build.figures[zone.weapon];
    const { blastMetres, blastShare, shotMetres } = world.tables.arts.ballista;
    if (ending) blast(world, zone.arm, zone, blastMetres, damage * blastShare, knockBack);
    const shot = shootIfReady(world, zone);
    if (shot) shot.radius = shotMetres;
  },
};
