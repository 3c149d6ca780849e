import type { Migration } from '../../../sim/game.ts';
import { isObject } from '../../../sim/schemas.ts';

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
    guarding: { leashWard: 0 },
    tutorial: { teachesRaid: false },
  },
  state,
};
