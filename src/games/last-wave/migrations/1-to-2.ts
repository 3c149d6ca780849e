import type { Migration } from '../../../sim/game.ts';

export const toVersion2: Migration = {
  from: 1,
  figures: { offers: { refundsVoidLocks: false, chestResetsRerolls: false } },
  state: (old) => Object.assign({ relics: [], charges: {}, tour: null, fires: [], fixtures: [] }, old),
};
