/**
 * `npm install -g <git URL>` prepares a temporary clone with a second npm, which inherits `--global` and so
 * links the clone into the place where the package is about to be unpacked. The clone is then deleted, and the
 * install with it. This puts back the folder that the first npm had made there, and the
 * dependencies that it had already unpacked into it.
 */
import { cpSync, existsSync, lstatSync, mkdirSync, readFileSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import process from 'node:process';

const {
  _PACOTE_NO_PREPARE_: preparingClone,
  npm_config_global_prefix: prefix,
  npm_package_name: name,
} = process.env;

if (preparingClone && prefix && name) {
  const place = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
  if (existsSync(place) && lstatSync(place).isSymbolicLink() && realpathSync(place) === realpathSync('.')) {
    unlinkSync(place);
    mkdirSync(place);
    const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
    for (const [path, { dev }] of Object.entries(packages))
      if (path !== '' && !dev && existsSync(path)) cpSync(path, join(place, path), { recursive: true });
  }
}
