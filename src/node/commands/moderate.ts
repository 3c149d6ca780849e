/** What an operator does to a server's database. It is safe while the server runs. */
import type { Command } from 'commander';
import { existsSync } from 'node:fs';
import { DEVICE_KEY } from '../../net/api.ts';
import { bar, isBarred, playerOf } from '../boards/players.ts';
import { databaseOption } from '../database/flag.ts';
import { isAddress, openDatabase } from '../database/open.ts';
import type { Database } from '../database/tables.ts';
import { causeOf, CommandError } from '../faults.ts';
import { print } from '../terminal.ts';
import { name } from '../values.ts';

type Action = (db: Database, subject: string) => Promise<string>;

const PLAYER_ID = /^[0-9a-f]{32}$/;

/**
 * An operator sees runs on the boards, heroes in the standings, and players in the log. A run's fingerprint names its
 * sender even once it is off the boards. Null for a subject that the database knows nothing of.
 */
async function storedPlayerOf(db: Database, subject: string): Promise<string | null> {
  const ids = [subject, playerOf(subject)];
  const found = await db
    .selectFrom('fingerprints')
    .select('player')
    .where('fingerprint', '=', subject)
    .union(db.selectFrom('heroes').select('player').where('id', '=', subject))
    .union(db.selectFrom('players').select('id as player').where('id', 'in', ids))
    .union(db.selectFrom('barred').select('player').where('player', 'in', ids))
    .executeTakeFirst();
  return found?.player ?? null;
}

/** One who has erased all, or whose runs were all refused, is in the log and not in the database. */
function unstoredPlayerOf(subject: string): string {
  if (PLAYER_ID.test(subject)) return subject;
  if (DEVICE_KEY.test(subject)) return playerOf(subject);
  throw new CommandError('that is neither a key nor the id of a run, a hero or a player');
}

const remove: Action = async (db, run) => {
  const entries = await (await import('../boards/writing.ts')).removeRun(db, run);
  if (entries === 0) throw new CommandError('no board has that run');
  return `Removed the run from ${entries === 1 ? 'its board' : `its ${entries} boards`}.`;
};

const barPlayer: Action = async (db, subject) => {
  const stored = await storedPlayerOf(db, subject);
  const player = stored ?? unstoredPlayerOf(subject);
  await bar(db, player);
  const entries = await (await import('../boards/writing.ts')).erasePlayer(db, player);
  return stored
    ? `Barred player ${player}, and erased all that they sent (entries: ${entries}).`
    : `Barred player ${player}, of whom the database held nothing: if you expected entries, check what you typed.`;
};

const unbar: Action = async (db, subject) => {
  const player = await storedPlayerOf(db, subject);
  if (!player || !(await isBarred(db, player))) throw new CommandError('that player is not barred');
  await db.deleteFrom('barred').where('player', '=', player).execute();
  return `Player ${player} may send runs again.`;
};

async function perform(action: Action, subject: string, place: string): Promise<void> {
  if (!isAddress(place) && !existsSync(place)) throw new CommandError(`there is no database at ${place}`);
  const db = await openDatabase(place);
  const done = action(db, subject).catch((error: unknown) => {
    throw error instanceof CommandError ? error : new CommandError(`the database failed: ${causeOf(error)}`);
  });
  await print(await done.finally(() => db.destroy()));
}

export function addModerate(program: Command): void {
  const who = 'one of their runs or heroes, their id in the log, or their key';
  const actions = [
    ['remove', 'take a run off a server’s boards', '<run>', 'its id: the "run" of a board’s entry', remove],
    ['bar', 'erase all that a player has sent to a server, and refuse their key', '<player>', who, barPlayer],
    [
      'unbar',
      'let a barred key send runs again',
      '<player>',
      'the id that "bar" printed, or their key',
      unbar,
    ],
  ] as const;
  for (const [command, description, argument, meaning, action] of actions) {
    program
      .command(command)
      .description(description)
      .argument(argument, meaning, name)
      .addOption(databaseOption())
      .action((subject: string, { database }: { database: string }) => perform(action, subject, database));
  }
}
