/** What an operator does to a server's database. It is safe while the server runs. */
import type { Command } from 'commander';
import { existsSync } from 'node:fs';
import { playerOf } from '../boards/players.ts';
import { databaseOption } from '../database/flag.ts';
import type { Database } from '../database/tables.ts';
import { causeOf, CommandError } from '../faults.ts';
import { print } from '../terminal.ts';
import { name } from '../values.ts';

type Deed = (db: Database, subject: string) => Promise<string>;

/** An operator sees runs on the boards, heroes in the standings, and players in the log. A key is known only if its holder gives it. */
async function playerBehind(db: Database, subject: string): Promise<string> {
  const run = await db.selectFrom('runs').select('player').where('id', '=', subject).executeTakeFirst();
  const hero = await db.selectFrom('heroes').select('player').where('id', '=', subject).executeTakeFirst();
  const ids = [(run ?? hero)?.player ?? subject, playerOf(subject)];
  const known = await db
    .selectFrom('players')
    .select('id')
    .where('id', 'in', ids)
    .union(db.selectFrom('barred').select('player as id').where('player', 'in', ids))
    .executeTakeFirst();
  if (!known) throw new CommandError('no run, player or key in the database is that one');
  return known.id;
}

const remove: Deed = async (db, run) => {
  const entries = await (await import('../boards/writing.ts')).removeRun(db, run);
  if (entries === 0) throw new CommandError('no board has that run');
  return `Removed the run from ${entries === 1 ? 'its board' : `its ${entries} boards`}.`;
};

const bar: Deed = async (db, subject) => {
  const player = await playerBehind(db, subject);
  await db
    .insertInto('barred')
    .values({ player })
    .onConflict((clash) => clash.doNothing())
    .execute();
  const entries = await (await import('../boards/writing.ts')).erasePlayer(db, player);
  return `Barred player ${player}, and erased all that they sent (entries: ${entries}).`;
};

const unbar: Deed = async (db, subject) => {
  const player = await playerBehind(db, subject);
  await db.deleteFrom('barred').where('player', '=', player).execute();
  return `Player ${player} may send runs again.`;
};

async function perform(deed: Deed, subject: string, place: string): Promise<void> {
  if (!place.includes('://') && !existsSync(place))
    throw new CommandError(`there is no database at ${place}`);
  const db = await (await import('../database/open.ts')).openDatabase(place);
  const done = deed(db, subject).catch((error: unknown) => {
    throw error instanceof CommandError ? error : new CommandError(`the database failed: ${causeOf(error)}`);
  });
  await print(await done.finally(() => db.destroy()));
}

export function addModerate(program: Command): void {
  const who = 'one of their runs or heroes, their id in the log, or their key';
  const deeds = [
    ['remove', 'take a run off a server’s boards', '<run>', 'its id: the "run" of a board’s entry', remove],
    ['bar', 'erase all that a player has sent to a server, and refuse their key', '<player>', who, bar],
    [
      'unbar',
      'let a barred key send runs again',
      '<player>',
      'the id that "bar" printed, or their key',
      unbar,
    ],
  ] as const;
  for (const [command, description, argument, meaning, deed] of deeds) {
    program
      .command(command)
      .description(description)
      .argument(argument, meaning, name)
      .addOption(databaseOption())
      .action((subject: string, { database }: { database: string }) => perform(deed, subject, database));
  }
}
