/** Relics that make some hits count for more than others. */
import { distance } from '../../../../sim/maths.ts';
import { slay } from '../harm.ts';
import { mayReport } from '../state.ts';
import type { PerkTrait } from '../traits.ts';

export const hoarding: PerkTrait = {
  power: ({ state, tables: { charms } }) =>
    1 + Math.min(charms.hoarding.mostDamage, state.gold * charms.hoarding.damagePerGold),
};

export const fury: PerkTrait = {
  power: ({ state: { hero, build }, tables }) =>
    1 + tables.charms.fury.mostDamage * Math.max(0, 1 - hero.hp / build.stats['max-hp']),
};

export const beheading: PerkTrait = {
  power: ({ tables }, { nature }) => (nature.elite ? tables.charms.beheading.eliteFactor : 1),

  dealt(world, enemy, by) {
    const doomed = enemy.hp > 0 && enemy.hp <= enemy.maxHp * world.tables.charms.beheading.hpShare;
    if (!doomed || enemy.nature.elite) return;
    if (mayReport(world, 'beheaded')) world.emit({ type: 'beheaded', x: enemy.x, y: enemy.y });
    slay(world, enemy, by, enemy.facing + Math.PI);
  },
};

export const slaying: PerkTrait = {
  power: ({ tables: { charms } }, { nature }) =>
    nature.elite ? charms.slaying.eliteFactor : charms.slaying.otherFactor,
};

export const gambling: PerkTrait = {
  power: ({ tables }, _enemy, _by, critical) => (critical ? 1 : tables.charms.gambling.damageFactor),
};

export const sniping: PerkTrait = {
  power({ state, tables }, enemy) {
    const { metres, farFactor, nearFactor } = tables.charms.sniping;
    return distance(state.hero, enemy) > metres ? farFactor : nearFactor;
  },
};

export const brawling: PerkTrait = {
  power: ({ state, tables: { charms } }, enemy) =>
    distance(state.hero, enemy) - enemy.radius <= charms.brawling.metres ? charms.brawling.nearFactor : 1,
};
