/** Version 2 adds the wider game. A hero keeps everything, and finds each new system as a new hero would. */
import type { Migration } from '../../../sim/game.ts';

type Fields = Record<string, unknown>;

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;
const fieldsOf = (value: unknown): Fields => (isFields(value) ? value : {});
const numberOf = (value: unknown): number => (typeof value === 'number' ? value : 0);

/** Items lie in the gear, the bag, the graves, the log, the digest and the last death. */
function withNewItemFields(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withNewItemFields);
  if (!isFields(value)) return value;
  if ('base' in value && 'inherited' in value) return { ...value, plus: 0, set: null };
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, withNewItemFields(inner)]));
}

/** The main quests that the hero is already past are counted as done, and not paid. */
function chapterOf(level: number, bossesBeaten: number): number {
  return bossesBeaten * 2 + (level >= bossesBeaten * 10 + 5 ? 1 : 0);
}

const NEW_TALLIES = [
  'elites',
  'flights',
  'closeCalls',
  'items',
  'legendaries',
  'quests',
  'bounties',
  'dungeons',
  'events',
  'gambles',
  'potions',
  'fusions',
  'bestPlus',
  'purchases',
  'graves',
  'duels',
  'duelsWon',
];

function migrateState(old: Fields): Fields {
  const hero = fieldsOf(old.hero);
  const bosses = Array.isArray(old.beaten) ? old.beaten : [];
  const potion = (stock: number): Fields => ({ carried: 0, stock, activeUntil: 0 });
  return {
    ...old,
    hero: { ...hero, title: null, achievements: 0, elixirs: [] },
    fight: isFields(old.fight) ? { ...old.fight, studied: false, drinks: 0, escaped: null } : null,
    habits: { ...fieldsOf(old.habits), shop: true, fuse: true, dungeons: true, bounties: true },
    tally: { ...Object.fromEntries(NEW_TALLIES.map((key) => [key, 0])), ...fieldsOf(old.tally) },
    digest: { ...fieldsOf(old.digest), quests: 0, dungeons: 0, systems: [], achievements: [] },
    orders: { keepFrom: 'epic', keepSets: true, enhanceTo: 3, hpPercent: 30, mpPercent: 10 },
    stash: [],
    potions: {
      hotfix: potion(3),
      'cold-brew': potion(3),
      'crunch-time': potion(0),
      'thermal-paste': potion(0),
      'lucky-seed': potion(0),
    },
    shop: { wares: [], restockAt: 0 },
    quests: {
      chapter: chapterOf(numberOf(hero.level), bosses.length),
      active: [],
      board: [],
      boardAt: 0,
      journal: [],
    },
    dungeons: {},
    delve: null,
    road: { waiting: null, at: 0, met: [], ambush: false, harm: 0 },
    choresAt: 0,
    notices: [],
    achievements: [],
    titles: [],
    codex: { kills: Object.fromEntries(bosses.map((boss) => [boss, 1])), bases: [], affixes: [], sets: [] },
    history: { gapSeconds: 60, samples: [] },
    splits: [],
    arena: { card: null, rating: 1000, ladder: [], purseAt: 0, sparAt: 0, duel: null },
  };
}

export const toVersion2: Migration = {
  from: 1,
  migrate: ({ setup, state }) => ({ setup, state: migrateState(fieldsOf(withNewItemFields(state))) }),
};
