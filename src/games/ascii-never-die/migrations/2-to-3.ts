/** Version 3 brought Reboot, kernels, the Stack, Daemons and a stash that tidies itself. A hero plays on with all of it. */
import type { Migration } from '../../../sim/game.ts';

const isObject = (input: unknown): input is Record<string, unknown> =>
  typeof input === 'object' && input !== null;

const withDefaults = (old: unknown, defaults: object): unknown =>
  isObject(old) ? { ...defaults, ...old } : old;

const idsIn = (items: unknown): unknown[] =>
  Array.isArray(items) ? items.filter(isObject).map(({ id }) => id) : [];

export const toVersion3: Migration = {
  from: 2,
  state: (old) =>
    isObject(old)
      ? {
          ...old,
          // Version 2 did not note what the player had stashed by hand, so none of it is tidied away.
          shelved: idsIn(old.stash),
          toppedAt: null,
          hero: withDefaults(old.hero, { uniques: [] }),
          tactics: { found: [], builds: [], daemons: {}, trial: null },
          draft: null,
          stack: {
            descent: null,
            unwound: null,
            patches: { 'bigger-buffer': 0, inlining: 0, 'garbage-sweep': 0 },
            nextAt: 0,
          },
          tally: withDefaults(old.tally, {
            depth: 0,
            descents: 0,
            patches: 0,
            recompiles: 0,
            daemons: 0,
            uniques: 0,
          }),
        }
      : old,
};
