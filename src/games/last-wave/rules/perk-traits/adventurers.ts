/** The traits of the lady knight and the tomb raider. */
import { lerp, wrapAngle } from '../../../../sim/maths.ts';
import { onTheBeat } from '../dangers.ts';
import { placeNear } from '../clearings.ts';
import { ahead, enemiesAlong } from '../ground.ts';
import { hurt } from '../harm.ts';
import { chargeOf, dodgeEnds, mightOf } from '../perks.ts';
import { drop } from '../spoils.ts';
import { ticks, type Arena } from '../state.ts';
import type { PerkTrait } from '../traits.ts';

/** Her course follows her heading by this share each tick, so a thumb's quick sweep counts as one sharp turn. */
const COURSE_SHARE = 0.15;

function gather(world: Arena): void {
  const { hero, charges } = world.state;
  const { gatherSeconds, sharpRadians } = world.tables.traits['lady-knight'];
  const turn = wrapAngle(hero.heading - chargeOf(world, 'course'));
  const broken = hero.speed === 0 || Math.abs(turn) > sharpRadians;
  charges.course = broken ? hero.heading : wrapAngle(chargeOf(world, 'course') + turn * COURSE_SHARE);
  charges.momentum = broken ? 0 : Math.min(1, chargeOf(world, 'momentum') + 1 / ticks(gatherSeconds));
}

function skewer(world: Arena): void {
  const { hero, build } = world.state;
  const { metres, damage, knockBack } = world.tables.traits['lady-knight'].skewer;
  const start = ahead(hero, hero.heading, -world.tables.body.dodgeMetres * build.dials.dodge);
  for (const enemy of enemiesAlong(world, start, hero, metres))
    hurt(world, enemy, 'skewer', mightOf(world, damage), hero.heading, knockBack);
}

export const momentum: PerkTrait = {
  tick(world) {
    gather(world);
    if (dodgeEnds(world)) skewer(world);
  },

  power(world) {
    const { leastFactor, mostFactor } = world.tables.traits['lady-knight'];
    return lerp(leastFactor, mostFactor, chargeOf(world, 'momentum'));
  },

  meter: (world) => chargeOf(world, 'momentum'),
};

function greedOf({ state, tables }: Arena): number {
  const { damagePerGold, mostDamage } = tables.traits['tomb-raider'];
  return Math.min(mostDamage, state.gold * damagePerGold);
}

export const greed: PerkTrait = {
  tick(world) {
    const { everySeconds, awayMetres, mostTreasures, gold } = world.tables.traits['tomb-raider'];
    if (!onTheBeat(world, everySeconds)) return;
    if (world.state.pickups.filter(({ kind }) => kind === 'treasure').length >= mostTreasures) return;
    const place = placeNear(world, world.state.hero, awayMetres, 1);
    drop(world, 'treasure', place, gold);
    world.emit({ type: 'treasure-found', ...place });
  },

  struck(world) {
    const { state, tables } = world;
    const spilled = Math.min(state.gold, Math.ceil(state.gold * tables.traits['tomb-raider'].spilledShare));
    state.gold -= spilled;
    if (spilled > 0) world.emit({ type: 'gold-spilled' });
  },

  power: (world) => 1 + greedOf(world),
  meter: (world) => greedOf(world) / (world.tables.traits['tomb-raider'].mostDamage || 1),
};
