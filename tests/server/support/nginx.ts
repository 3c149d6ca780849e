/** An nginx of the test's own, on loopback. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { placesOnPath } from '../../e2e/support/chromium.ts';

const find = () => [...placesOnPath('nginx'), '/usr/sbin/nginx'].find((path) => existsSync(path));

/** `site` is what would be a file in `conf.d`. All that nginx writes goes in `folder`. */
export async function startNginx(folder: string, site: string) {
  if (!find()) throw new Error('This test needs nginx on the PATH.');
  // Started by root, its workers are another user's.
  chmodSync(folder, 0o755);
  const spools = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${kind};`,
  );
  const whole = `daemon off; pid nginx.pid; error_log stderr notice; events {}
    http { access_log off; ${spools.join(' ')} ${site} }`;
  writeFileSync(join(folder, 'nginx.conf'), whole);
  const nginx = spawn(find(), ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr']);
  const ended = once(nginx, 'exit');
  let said = '';
  await new Promise((resolve, reject) => {
    nginx.stderr.on('data', (text) => /start worker process/.test((said += text)) && resolve(null));
    ended.then(() => reject(new Error(`nginx stopped: ${said}`)), reject);
  });
  return { stop: () => (nginx.kill(), ended) };
}
