/** An empty database for a test: in the PostgreSQL that `npm run test:server` names, or else a SQLite file. */
import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';

const folders: string[] = [];
process.once('exit', () => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

export async function freshDatabase(postgres = process.env.HOLDOUT_TEST_POSTGRES) {
  if (!postgres) {
    folders.push(mkdtempSync(join(tmpdir(), 'holdout-database-')));
    return join(folders.at(-1), 'holdout.sqlite');
  }
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  const client = new pg.Client(postgres);
  await client.connect();
  await client.query(`create database ${name}`).finally(() => client.end());
  return new URL(name, postgres).href;
}
