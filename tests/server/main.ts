/**
 * `npm run test:server [-- --built filter…]`: the server's suite again on PostgreSQL, and the tests that need Redis,
 * nginx or a browser beside a server. `--built` takes the last build as it is. A filter with `.spec` is the browser's.
 */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { installFromDebian } from '../debian.ts';
import { startPostgres } from './support/postgres.ts';

/** Debian's packages, and a file of each. They are installed here at once, since tests side by side would fight over apt. */
const PACKAGES = {
  postgresql: '/usr/lib/postgresql',
  'redis-server': '/usr/bin/redis-server',
  nginx: '/usr/sbin/nginx',
};

const filters = process.argv.slice(2).filter((word) => word !== '--built');
const isSpec = (filter: string) => filter.includes('.spec');

async function passes(command: string, env = process.env) {
  const [status] = await once(spawn(command, { shell: true, stdio: 'inherit', env }), 'close');
  if (status !== 0) process.exitCode = 1;
  return status === 0;
}

if (process.argv.includes('--built') || (await passes('npm run --silent build -- --logLevel warn'))) {
  const missing = Object.keys(PACKAGES).filter((name) => !existsSync(PACKAGES[name]));
  if (missing.length > 0) installFromDebian(...missing);
  const postgres = await startPostgres();
  const env = { ...process.env, HOLDOUT_TEST_POSTGRES: postgres.url };
  for (const [runner, own] of [
    ['vitest run -c tests/server/vitest.config.ts', filters.filter((filter) => !isSpec(filter))],
    ['playwright test -c tests/server', filters.filter(isSpec)],
  ]) {
    if (filters.length === 0 || own.length > 0) await passes(`npx ${runner} ${own.join(' ')}`, env);
  }
  await postgres.remove();
}
