import type { Migration } from '../../../sim/game.ts';

const isObject = (input: unknown): input is Record<string, unknown> =>
  typeof input === 'object' && input !== null;

/** Anything of another shape is left for `parseState` to refuse. */
const filled = (old: unknown, more: object): unknown => (isObject(old) ? { ...more, ...old } : old);
const each = (list: unknown, change: (item: Record<string, unknown>) => unknown): unknown =>
  Array.isArray(list) ? list.map((item: unknown) => (isObject(item) ? change(item) : item)) : list;

function state(old: unknown): unknown {
  if (!isObject(old)) return old;
  const boons = { boons: [], offer: [], offersOwed: 0, echoes: [], arrivalAt: 0, reprievedIn: null };
  const marks = { chill: 0, chilledUntil: 0, heldUntil: 0, angryUntil: 0, unveiledUntil: 0 };
  return {
    ...old,
    valley: [],
    traits: { p0: null, p1: null, p2: null, p3: null },
    raids: [],
    breaks: 0,
    heroes: each(old.heroes, (hero) => ({
      ...hero,
      ...boons,
      kind: 'swordsman',
      raised: 0,
      tally: filled(hero.tally, { taken: 0, raises: 0 }),
    })),
    enemies: each(old.enemies, (enemy) => ({ ...enemy, ...marks, trait: null, raider: false })),
    shots: each(old.shots, (shot) => ({ ...shot, power: 1, blow: filled(shot.blow, { from: 0 }) })),
    chronicle: filled(old.chronicle, { raids: [], cuts: 0 }),
  };
}

export const toVersion2: Migration = {
  from: 1,
  figures: {
    raids: { enabled: false },
    finale: { enabled: false },
    late: { enabled: false },
    guarding: { leashWard: 0, recoverShare: 0.02, returnEverySeconds: 8 },
    waves: { budgets: [21, 22, 24, 28, 36, 50, 80, 135, 250], laterMore: 70 },
    teams: [
      { garrisonFactor: 1.05 },
      { budgetFactor: 2.2, garrisonFactor: 2.5, towerFactor: 2.15, buildingFactor: 1, specialMana: 10 },
      { budgetFactor: 3.3, garrisonFactor: 3.7, towerFactor: 2.9, buildingFactor: 1, specialMana: 8 },
      { budgetFactor: 4.4, garrisonFactor: 5, towerFactor: 3.7, buildingFactor: 1, specialMana: 6 },
    ],
    buildings: { tower: { hp: 680 } },
    garrisons: {
      p1: { portalHp: 1500 },
      c2: { hpFactor: 1 },
      p2: { guards: { elite: 1 }, hpFactor: 1, portalHp: 2000 },
      c3: { guards: { tank: 2 }, hpFactor: 1 },
      p3: { hpFactor: 1.4, ward: 0.8, portalHp: 3000 },
    },
    tutorial: { teachesRaid: false, sparringMetres: 14 },
  },
  state,
};
