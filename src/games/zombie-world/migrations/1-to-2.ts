/** Version 2 brought Siege, calling the next wave, and Fortify's slots, ranks and faster growth. */
import type { Migration } from '../../../sim/game.ts';

const isObject = (input: unknown): input is Record<string, unknown> =>
  typeof input === 'object' && input !== null;

const withDefaults = (old: unknown, defaults: object): unknown =>
  isObject(old) ? { ...defaults, ...old } : old;

const eachWith = (old: unknown, defaults: object): unknown =>
  Array.isArray(old) ? old.map((item) => withDefaults(item, defaults)) : old;

function gunsOf(old: unknown): unknown {
  if (!isObject(old)) return old;
  const added = { owned: true, part: null, jammed: false, primed: false, meterTicks: 0 };
  return Object.fromEntries(Object.entries(old).map(([id, gun]) => [id, withDefaults(gun, added)]));
}

function tallyOf(old: unknown): unknown {
  if (!isObject(old)) return old;
  return {
    ...{ fightTicks: 0, quietTicks: 0, firstBlowTick: null, pressedReloads: 0, crewKills: 0, calls: 0 },
    ...old,
    killsByType: withDefaults(old.killsByType, { bull: 0, spitter: 0, digger: 0 }),
  };
}

export const toVersion2: Migration = {
  from: 1,
  figures: {
    fortify: { slots: 21, mostRank: 1, hpPerDaySquared: 0, blowPerDay: 0, speedPerDay: 0, arrivalsPerDay: 0 },
  },
  state: (old) =>
    isObject(old)
      ? {
          ...old,
          siege: null,
          calledOverId: 0,
          zombies: eachWith(old.zombies, {
            goalX: null,
            slowTicks: 0,
            door: false,
            revived: false,
            shakenHp: 0,
          }),
          shots: eachWith(old.shots, { ignites: false }),
          guns: gunsOf(old.guns),
          tally: tallyOf(old.tally),
        }
      : old,
};
