/** The mage's and the ranger's traits. The knight's only shapes his stats, in `build.ts`. */
import { chance } from '../../../../sim/random.ts';
import { blast } from '../harm.ts';
import { ticks } from '../state.ts';
import type { PerkTrait } from '../traits.ts';

export const bursting: PerkTrait = {
  slain(world, enemy, by) {
    const { stats } = world.state.build;
    const trait = world.tables.traits.mage;
    if (by === 'burst' || !chance(world.state.random, trait.chance * stats.luck)) return;
    blast(world, 'burst', enemy, trait.metres * stats.area, trait.damage * stats.damage);
  },
};

export const focus: PerkTrait = {
  dodged({ state: { hero }, tables }) {
    hero.focusUntil = hero.dodgeUntil + ticks(tables.traits.ranger.focusSeconds);
  },
};
