import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';

/** Does nothing on another system. The caller looks for the program afterwards. */
export function installFromDebian(...names: string[]) {
  if (!existsSync('/etc/debian_version')) return;
  console.log(`Installing Debian’s ${names.join(', ')} for the tests.`);
  const asRoot = process.getuid?.() === 0 ? 'env' : 'sudo';
  const aptGet = (...args: string[]) =>
    spawnSync(asRoot, ['DEBIAN_FRONTEND=noninteractive', 'apt-get', ...args], { stdio: 'inherit' });
  // An update can fail for one source and still have fetched the list that holds the package.
  aptGet('update', '-qq');
  aptGet('install', '-y', '-qq', '--no-install-recommends', ...names);
}
