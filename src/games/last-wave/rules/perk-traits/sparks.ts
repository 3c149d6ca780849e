/** Relics that set off damage of their own, from a kill, a critical hit or a pickup. */
import { distance } from '../../../../sim/maths.ts';
import { chance } from '../../../../sim/random.ts';
import type { PickupKind } from '../../protocol-field.ts';
import { leap } from '../arm-traits/lightning.ts';
import { bearing, enemiesWithin } from '../ground.ts';
import { blast, hurt } from '../harm.ts';
import { chargeOf, isDue, mightOf } from '../perks.ts';
import type { Arena } from '../state.ts';
import { least } from '../targets.ts';
import type { PerkTrait } from '../traits.ts';

export const powder: PerkTrait = {
  slain(world, enemy) {
    const { build, random } = world.state;
    const keg = world.tables.charms.powder;
    if (chance(random, keg.chance))
      blast(world, 'powder', enemy, keg.metres * build.stats.area, mightOf(world, keg.damage));
  },
};

export const arcing: PerkTrait = {
  dealt(world, enemy, by, critical) {
    const storm = world.tables.charms.arcing;
    if (critical && by !== 'arcing' && isDue(world, 'arcing', storm.gapSeconds))
      leap(world, enemy, 'arcing', mightOf(world, storm.damage), storm);
  },
};

/** What is picked up is spent one a tick, later: a kill there and then would change the list of pickups. */
function forEach(kind: PickupKind, spend: (world: Arena) => void): PerkTrait {
  return {
    collected(world, pickup) {
      if (pickup.kind === kind) world.state.charges[kind] = chargeOf(world, kind) + 1;
    },

    tick(world) {
      if (chargeOf(world, kind) < 1) return;
      world.state.charges[kind] = chargeOf(world, kind) - 1;
      spend(world);
    },
  };
}

export const gilding = forEach('coin', (world) => {
  const { hero, build } = world.state;
  const { metres, damage } = world.tables.charms.gilding;
  blast(world, 'gilding', hero, metres * build.stats.area, mightOf(world, damage), 1);
});

export const shards = forEach('gem', (world) => {
  const { hero } = world.state;
  const { metres, damage } = world.tables.charms.shards;
  const nearest = least(enemiesWithin(world, hero, metres), (enemy) => distance(hero, enemy));
  if (nearest) hurt(world, nearest, 'shards', mightOf(world, damage), bearing(hero, nearest));
});
