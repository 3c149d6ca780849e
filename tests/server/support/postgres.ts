/** A PostgreSQL of the tests' own, on loopback. A Debian machine that has none gets it installed. */
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { installFromDebian } from '../../debian.ts';
import { freePort } from './redis.ts';

const VERSIONS = '/usr/lib/postgresql';

function programFolder() {
  const find = () =>
    (existsSync(VERSIONS) ? readdirSync(VERSIONS) : [])
      .map((version) => join(VERSIONS, version, 'bin'))
      .findLast((folder) => existsSync(join(folder, 'initdb')));
  if (!find()) installFromDebian('postgresql');
  return find() ?? '';
}

/** PostgreSQL will not run as root. */
function user() {
  const id = (flag) => Number(execFileSync('id', [flag, 'postgres']));
  return process.getuid?.() === 0 ? { uid: id('-u'), gid: id('-g') } : undefined;
}

export async function startPostgres() {
  const [programs, owner] = [programFolder(), user()];
  const folder = mkdtempSync(join(tmpdir(), 'holdout-postgres-'));
  if (owner) chownSync(folder, owner.uid, owner.gid);
  const options = { ...owner, cwd: folder, env: { ...process.env, LC_ALL: 'C' } };
  execFileSync(
    join(programs, 'initdb'),
    ['-D', folder, '-U', 'holdout', '-A', 'trust', '-E', 'UTF8', '--no-sync'],
    options,
  );
  const port = await freePort();
  let child;

  async function start() {
    child = spawn(
      join(programs, 'postgres'),
      ['-D', folder, '-h', '127.0.0.1', '-p', `${port}`, '-k', ''],
      options,
    );
    let said = '';
    await new Promise((resolve, reject) => {
      child.stderr.on(
        'data',
        (text) => /ready to accept/.test((said = said.slice(-2000) + text)) && resolve(null),
      );
      child.on('exit', () => reject(new Error(`PostgreSQL stopped: ${said}`)));
    });
  }

  async function stop() {
    if (child.exitCode === null && child.kill('SIGINT')) await once(child, 'exit');
  }

  await start();
  const remove = () => stop().then(() => rmSync(folder, { recursive: true }));
  return { url: `postgres://holdout@127.0.0.1:${port}/postgres`, start, stop, remove };
}
