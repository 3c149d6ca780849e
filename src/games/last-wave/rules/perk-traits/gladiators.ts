/** The traits of the murmillo, the retiarius and the dimachaerus. */
import { isIdOf } from '../../../../sim/ids.ts';
import { distance, wrapAngle } from '../../../../sim/maths.ts';
import { entangle, stun } from '../actions.ts';
import { bearing, enemiesWithin, inArc } from '../ground.ts';
import { hurt } from '../harm.ts';
import { chargeOf, dodgeBegins, mightOf } from '../perks.ts';
import { lay } from '../placing.ts';
import { note, type Arena } from '../state.ts';
import type { PerkTrait } from '../traits.ts';

function bash(world: Arena): void {
  const { hero } = world.state;
  const { metres, halfArcRadians, damage, knockBack, stunSeconds } = world.tables.traits.murmillo.bash;
  const shield = { x: hero.x, y: hero.y, facing: hero.heading };
  world.emit({ type: 'blast', by: 'bash', x: hero.x, y: hero.y, metres });
  for (const enemy of enemiesWithin(world, hero, metres)) {
    if (!inArc(shield, halfArcRadians, enemy, enemy.radius)) continue;
    hurt(world, enemy, 'bash', mightOf(world, damage), bearing(hero, enemy), knockBack);
    stun(world, enemy, stunSeconds);
  }
}

export const shielding: PerkTrait = {
  dodged({ state }) {
    state.hero.evadeUntil = 0;
  },

  tick(world) {
    if (dodgeBegins(world)) bash(world);
  },

  guard(world, from) {
    const { hero } = world.state;
    const { halfArcRadians, takenFactor } = world.tables.traits.murmillo;
    const frontal = Math.abs(wrapAngle(bearing(hero, from) - hero.heading)) <= halfArcRadians;
    if (!frontal || distance(hero, from) === 0) return 1;
    world.emit({ type: 'guarded', by: 'shield', radians: bearing(from, hero) });
    return takenFactor;
  },
};

export const fishing: PerkTrait = {
  power: ({ state, tables }, enemy) =>
    state.tick < enemy.nettedUntil ? 1 + tables.traits.retiarius.exposure : 1,

  tick(world) {
    const { state, tables } = world;
    const { sidearm } = tables.heroes[state.hero.id];
    if (!sidearm || !dodgeBegins(world)) return;
    const { netMetres, netSeconds } = tables.traits.retiarius;
    const net = lay(world, { id: sidearm, arm: sidearm }, state.hero, netMetres, netSeconds);
    world.emit({ type: 'blast', by: sidearm, x: net.x, y: net.y, metres: netMetres });
    for (const enemy of enemiesWithin(world, net, netMetres)) entangle(world, enemy, net.endsAt);
  },
};

function isTriple(world: Arena): boolean {
  return chargeOf(world, 'cuts') >= world.tables.traits.dimachaerus.every;
}

export const duelling: PerkTrait = {
  attacked(world, { arm }) {
    if (!world.state.armTraits[arm].melee) return;
    world.state.charges.cuts = isTriple(world) ? 1 : chargeOf(world, 'cuts') + 1;
    if (!isTriple(world)) return;
    note(world, 'triple-cuts');
    world.emit({ type: 'triple-cut' });
  },

  power(world, _, by) {
    const { armTraits } = world.state;
    const cut = isIdOf(armTraits, by) && armTraits[by].melee;
    return cut && isTriple(world) ? world.tables.traits.dimachaerus.damageFactor : 1;
  },

  meter: (world) =>
    isTriple(world)
      ? 0
      : Math.min(1, chargeOf(world, 'cuts') / Math.max(1, world.tables.traits.dimachaerus.every - 1)),
};
