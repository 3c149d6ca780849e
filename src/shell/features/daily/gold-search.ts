/** Searches for golds, one at a time. A search outlives the page that asked for it, and ends by itself. */
import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { Gold } from '../../../engine/daily-schemas.ts';
import type { GoldKey } from '../../state/day-results.ts';
import { library, refreshLibrary } from '../../state/library-cache.ts';
import { searchForGold } from '../../worker/gold-client.ts';

/** Between two slices, while nobody waits for the answer: the player's own run comes first. */
const REST_MS = 30;
/** Leaves the device to a run that is still loading. */
const HEAD_START_MS = 3000;

export type GoldState =
  | { name: 'searching'; share: number }
  | { name: 'found'; gold: Gold }
  /** The day's run has changed since the try, so its gold can no longer be found. */
  | { name: 'outdated' }
  | { name: 'failed' };

const searches = signal<Readonly<Record<string, GoldState>>>({});
let lastSearch = Promise.resolve();
let waitingPages = 0;

function note(id: string, state: GoldState): void {
  searches.value = { ...searches.peek(), [id]: state };
}

async function search(key: GoldKey): Promise<void> {
  let shown = 0;
  const between = async (share: number): Promise<void> => {
    if (share !== shown) note(key.id, { name: 'searching', share: (shown = share) });
    if (waitingPages === 0) await new Promise((resolve) => setTimeout(resolve, REST_MS));
  };
  try {
    const { golds } = library.peek() ?? (await refreshLibrary());
    const gold = golds.find(({ id }) => id === key.id) ?? (await searchForGold(key, between));
    await refreshLibrary();
    note(key.id, gold ? { name: 'found', gold } : { name: 'outdated' });
  } catch (error) {
    console.error(error);
    note(key.id, { name: 'failed' });
  }
}

function storedGold({ id }: GoldKey): Gold | undefined {
  return library.value?.golds.find((gold) => gold.id === id);
}

function findGold(key: GoldKey): void {
  const state = searches.peek()[key.id];
  if (storedGold(key) || (state && state.name !== 'failed')) return;
  note(key.id, { name: 'searching', share: 0 });
  lastSearch = lastSearch.then(() => search(key));
}

export function findGoldDuringPlay(key: GoldKey): void {
  setTimeout(() => findGold(key), HEAD_START_MS);
}

export function goldStateOf(key: GoldKey): GoldState {
  const gold = storedGold(key);
  return gold ? { name: 'found', gold } : (searches.value[key.id] ?? { name: 'searching', share: 0 });
}

/** Finds those that are not stored, at full speed for as long as the component is shown. */
export function useGolds(wanted: readonly (GoldKey | null | undefined)[]): void {
  const keys = wanted.flatMap((key) => key ?? []);
  useEffect(() => {
    if (keys.length === 0) return undefined;
    waitingPages++;
    for (const key of keys) findGold(key);
    return () => void waitingPages--;
  }, [keys.map(({ id }) => id).join()]);
}
