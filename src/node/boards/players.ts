/** A player is the hash of a device's key, and a name. */
import { createHash } from 'node:crypto';
import { LONGEST_NAME } from '../../engine/party/limits.ts';
import { isSameName, tidyName } from '../../engine/party/names.ts';
import type { Database } from '../database/tables.ts';
import { ApiError } from '../faults.ts';

export function playerOf(key: string): string {
  return createHash('sha256').update(key).digest('hex').slice(0, 32);
}

export function readName(input: unknown): string {
  const name = typeof input === 'string' ? tidyName(input.replace(/\p{Cs}/gu, '')) : '';
  if (!isSameName(name, '') && [...name].length <= LONGEST_NAME) return name;
  throw new ApiError('bad-name', `the name should be 1 to ${LONGEST_NAME} characters`);
}

export async function bar(db: Database, id: string): Promise<void> {
  await db
    .insertInto('barred')
    .values({ player: id })
    .onConflict((clash) => clash.doNothing())
    .execute();
}

export async function isBarred(db: Database, id: string): Promise<boolean> {
  return (await db.selectFrom('barred').select('player').where('player', '=', id).execute()).length > 0;
}

export async function checkNotBarred(db: Database, player: string): Promise<void> {
  if (await isBarred(db, player))
    throw new ApiError('barred', 'this server takes nothing more from this key');
}

/** Makes all other writing for the player, and their erasing, wait for this transaction. SQLite has no `for update`. */
export async function lockPlayer(db: Database, player: string): Promise<void> {
  await db
    .updateTable('players')
    .set({ name: (row) => row.ref('name') })
    .where('id', '=', player)
    .execute();
}

/** Adds or renames a player, and locks them as `lockPlayer` does. */
export async function enrol(db: Database, player: string, name: string): Promise<void> {
  await db
    .insertInto('players')
    .values({ id: player, name })
    .onConflict((clash) => clash.column('id').doUpdateSet({ name }))
    .execute();
  await checkNotBarred(db, player);
}

/** One who has sent nothing stays unknown. */
export async function rename(db: Database, player: string, name: string): Promise<void> {
  await checkNotBarred(db, player);
  await db.updateTable('players').set({ name }).where('id', '=', player).execute();
}
