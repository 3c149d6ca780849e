/** Where a room is that this process does not run. The database has the last word, and Redis stands in for it. */
import type { RoomList } from './redis.ts';
import type { RoomStore } from './store.ts';

export type RoomLocation =
  | { is: 'elsewhere'; address: string }
  /** While `leaseMs` is above 0, its process has either been killed or cannot be reached from here. */
  | { is: 'saved'; game: string; edition: string; leaseMs: number }
  | { is: 'gone' | 'unknown' };

export async function locateRoom(
  code: string,
  store: RoomStore | null,
  list: RoomList | null,
  ownAddress: string | null,
): Promise<RoomLocation> {
  const [stored, listed] = await Promise.allSettled([store?.find(code, Date.now()), list?.find(code)]);
  const row = stored.status === 'fulfilled' ? stored.value : undefined;
  const listing = listed.status === 'fulfilled' ? listed.value : undefined;
  const leaseMs = row ? row.leased - Date.now() : 0;
  const address = leaseMs > 0 ? row?.address : listing;
  if (address && ownAddress && address !== ownAddress) return { is: 'elsewhere', address };
  if (row) return { is: 'saved', game: row.game, edition: row.edition, leaseMs };
  return { is: stored.status === 'rejected' || listed.status === 'rejected' ? 'unknown' : 'gone' };
}
