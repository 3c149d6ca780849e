/** Each day's gold, which the medals of its tries are measured against. */
import * as v from 'valibot';
import { GOLD_TRIES, goldSchema, goldSearchSchema, type Gold } from '../engine/daily-schemas.ts';
import type { GoldStore } from '../engine/gold-api.ts';
import { reading, writing, type Reading, type Writing } from './database.ts';

export async function readGolds(transaction: Reading): Promise<Gold[]> {
  return (await transaction.objectStore('golds').getAll()).filter((row) => v.is(goldSchema, row));
}

/** Two versions of the app may have different experts. The lower gold stands, so that no medal is ever lost. */
export async function mergeGolds(transaction: Writing, golds: readonly Gold[]): Promise<void> {
  const store = transaction.objectStore('golds');
  for (const gold of golds) {
    const here = await store.get(gold.id);
    if (!v.is(goldSchema, here) || gold.score < here.score) await store.put(gold, gold.id);
  }
}

export const goldStore: GoldStore = {
  async readSearch(game) {
    const row = await reading((transaction) => transaction.objectStore('searches').get(game));
    return v.is(goldSearchSchema, row) ? row : null;
  },
  writeSearch: (search) =>
    writing('relaxed', async (transaction) => {
      await transaction.objectStore('searches').put(search, search.best.game);
      if (search.triesDone >= GOLD_TRIES) await mergeGolds(transaction, [search.best]);
    }),
};
