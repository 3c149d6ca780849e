/** Relics that answer a dodge, a run or standing still. */
import { stun } from '../actions.ts';
import { onTheBeat } from '../dangers.ts';
import { kindle } from '../fires.ts';
import { blast } from '../harm.ts';
import { hurtHero, prick } from '../hero.ts';
import { chargeOf, dodgeBegins, dodgeEnds, hasPerk, mightOf } from '../perks.ts';
import { drain } from '../spoils.ts';
import { ticks, type Arena } from '../state.ts';
import type { PerkTrait } from '../traits.ts';

export const quaking: PerkTrait = {
  tick(world) {
    if (!dodgeEnds(world)) return;
    const { hero, build } = world.state;
    const { metres, damage, knockBack, stunSeconds } = world.tables.charms.quaking;
    const caught = blast(
      world,
      'quaking',
      hero,
      metres * build.stats.area,
      mightOf(world, damage),
      knockBack,
    );
    for (const enemy of caught) stun(world, enemy, stunSeconds);
  },
};

export const bleeding: PerkTrait = {
  tick(world) {
    if (!dodgeBegins(world)) return;
    drain(world, world.tables.charms.bleeding.hp);
    prick(world);
  },
};

function countStillness(world: Arena, name: string): number {
  const { hero, charges } = world.state;
  return (charges[name] = hero.speed > 0 ? 0 : chargeOf(world, name) + 1);
}

export function isPlanted(world: Arena): boolean {
  return (
    hasPerk(world, 'planted') && chargeOf(world, 'planted') >= ticks(world.tables.charms.planted.afterSeconds)
  );
}

export const planted: PerkTrait = {
  tick(world) {
    countStillness(world, 'planted');
    world.state.hero.movedAt = world.state.tick;
  },

  power: (world) => (isPlanted(world) ? world.tables.charms.planted.damageFactor : 1),
  guard: (world) => (isPlanted(world) ? world.tables.charms.planted.takenFactor : 1),
};

export const smouldering: PerkTrait = {
  tick(world) {
    const { hero } = world.state;
    const coals = world.tables.charms.smouldering;
    const still = countStillness(world, 'smouldering');
    if (still === 0 && onTheBeat(world, coals.everySeconds)) kindle(world, 'smouldering', hero, coals);
    if (still > 0 && still % ticks(coals.stillSeconds) === 0) hurtHero(world, 'embers', coals.burn, hero);
  },
};
