/** Every change to the boards. Each is one transaction, which keeps the tallies true. */
import type { Database } from '../database/tables.ts';
import { ApiError } from '../faults.ts';
import type { ProvenRun } from './judge.ts';
import { boardKey } from './names.ts';
import { bar, enrol, isBarred, lockPlayer } from './players.ts';
import { changeTallies, type Change } from './tally.ts';
import { BATCH_LENGTH, joinBatch, leaveBatch, type Batch } from './ties.ts';

/** What stands in `barred` for a run that an operator has removed. Its fingerprints go when its player erases. */
const removalOf = (run: string): string => `run/${run}`;

/** False if this player has sent the run before. */
async function claim(db: Database, player: string, fingerprints: readonly string[]): Promise<boolean> {
  const claimed = await db
    .insertInto('fingerprints')
    .values(fingerprints.map((fingerprint) => ({ fingerprint, player })))
    .onConflict((clash) => clash.doNothing())
    .returning('fingerprint')
    .execute();
  const owners = await db
    .selectFrom('fingerprints')
    .select('player')
    .where('fingerprint', 'in', fingerprints)
    .execute();
  if (owners.some((owner) => owner.player !== player))
    throw new ApiError('already-sent', 'someone else has sent this run');
  return claimed.length === fingerprints.length;
}

async function dropUnlistedRuns(db: Database, player: string): Promise<void> {
  const listed = db.selectFrom('entries').select('run').where('player', '=', player);
  await db.deleteFrom('runs').where('player', '=', player).where('id', 'not in', listed).execute();
}

async function recount(db: Database, gone: readonly Batch[], added: readonly Change[] = []): Promise<void> {
  const removed = gone.map(({ board, behind }): Change => ({ board, score: 0 - behind, by: -1 }));
  await changeTallies(db, [...removed, ...added]);
  for (const entry of gone) await leaveBatch(db, entry);
}

/** Puts a run on each of its boards where it beats the player's best. Sending it again changes nothing. */
export async function placeRun(
  database: Database,
  player: string,
  proven: ProvenRun,
  nowMs: number,
  batchLength = BATCH_LENGTH,
): Promise<void> {
  const { score, fingerprints, replay } = proven;
  const [run] = fingerprints;
  const keys = await Promise.all(proven.boards.map((name) => boardKey(proven.game, name)));
  const [boards, behind] = [keys.filter((key) => key !== null), 0 - score];
  return database.transaction().execute(async (db) => {
    await enrol(db, player, proven.name);
    if (!(await claim(db, player, fingerprints)) || (await isBarred(db, removalOf(run)))) return;
    const beaten = await db
      .deleteFrom('entries')
      .where('player', '=', player)
      .where('board', 'in', boards)
      .where('behind', '>', behind)
      .returning(['board', 'behind', 'batch'])
      .execute();
    const standing = await db
      .selectFrom('entries')
      .select('board')
      .where('player', '=', player)
      .where('board', 'in', boards)
      .execute();
    const won = boards.filter((board) => !standing.some((entry) => entry.board === board));
    if (won.length === 0) return;
    await db
      .insertInto('runs')
      .values({ id: run, player, replay: Buffer.from(replay) })
      .execute();
    await recount(
      db,
      beaten,
      won.map((board) => ({ board, score, by: 1 })),
    );
    for (const board of won) {
      const batch = await joinBatch(db, board, behind, batchLength);
      await db.insertInto('entries').values({ board, player, run, behind, batch, sent: nowMs }).execute();
    }
    await dropUnlistedRuns(db, player);
  });
}

async function dropEntries(
  db: Database,
  which: { player: string; board?: string } | { run: string },
): Promise<number> {
  const gone = await db
    .deleteFrom('entries')
    .where((entry) => entry.and(which))
    .returning(['board', 'behind', 'batch'])
    .execute();
  await recount(db, gone);
  return gone.length;
}

/** Takes a run off its boards for good, and answers how many entries it had. */
export function removeRun(database: Database, run: string): Promise<number> {
  return database.transaction().execute(async (db) => {
    const owner = await db.selectFrom('runs').select('player').where('id', '=', run).executeTakeFirst();
    if (!owner) return 0;
    await lockPlayer(db, owner.player);
    await bar(db, removalOf(run));
    await db.deleteFrom('runs').where('id', '=', run).execute();
    return dropEntries(db, { run });
  });
}

/** Takes a player off one board. Their run goes too, unless it is on another. */
export function removeEntry(database: Database, player: string, board: string): Promise<void> {
  return database.transaction().execute(async (db) => {
    await lockPlayer(db, player);
    await dropEntries(db, { player, board });
    await dropUnlistedRuns(db, player);
  });
}

/** Erases all that a player has sent, and answers how many entries that was. */
export function erasePlayer(database: Database, player: string): Promise<number> {
  return database.transaction().execute(async (db) => {
    await lockPlayer(db, player);
    const entries = await dropEntries(db, { player });
    await db.deleteFrom('players').where('id', '=', player).execute();
    return entries;
  });
}
