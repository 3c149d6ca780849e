/** The times that bound a room's life on a server. docs/co-op.md states them. */

/** How often rooms are saved, and listed in Redis. */
export const SAVE_MS = 2000;
/** How long each save, and each listing, keeps other processes off a room. */
export const LEASE_MS = 5000;
/** How long a room waits with nobody in it: for its first player, and for players who have all dropped. */
export const UNUSED_MS = 30_000;
export const DESERTED_MS = 10 * 60_000;
/** How long a room that had players waits in the database for a server to come back. */
export const INTERRUPTED_MS = 60 * 60_000;
/** How long a player who has been given a place has to connect, before the room counts as abandoned. */
export const ARRIVING_MS = 8000;
