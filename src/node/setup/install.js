/**
 * Installs the packages if they are missing or differ from the lock, so that every npm script works on a fresh
 * clone. It runs before anything is installed, so it is plain JavaScript and imports only Node.
 */
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import process from 'node:process';

const INSTALLED = 'node_modules/.package-lock.json';

/** These overrule what the npm that runs this script hands down, such as `--global` or `--omit=dev`. */
const FLAGS = [
  '--include=dev',
  '--global=false',
  '--location=project',
  '--prefix=.',
  '--dry-run=false',
  '--loglevel=error',
  '--ignore-scripts',
  '--no-audit',
  '--no-fund',
];

function packagesIn(lock) {
  return JSON.parse(readFileSync(lock, 'utf8')).packages;
}

function isInstalled() {
  if (!existsSync(INSTALLED)) return false;
  const installed = packagesIn(INSTALLED);
  return Object.entries(packagesIn('package-lock.json')).every(
    ([path, { version, optional }]) => path === '' || optional || installed[path]?.version === version,
  );
}

if (!isInstalled()) {
  process.stderr.write('Installing the packages that Holdout is built with…\n');
  const command = existsSync(INSTALLED) ? 'npm install --no-save' : 'npm ci';
  // Standard output stays clear for the command that follows.
  const { status } = spawnSync([command, ...FLAGS].join(' '), { shell: true, stdio: ['ignore', 2, 2] });
  process.exitCode = status ?? 1;
}
