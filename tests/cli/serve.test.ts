import { once } from 'node:events';
import { renameSync } from 'node:fs';
import { request, type IncomingMessage, type RequestOptions } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { beforeAll, expect, test } from 'vitest';
import { expectRefusal, installHoldout } from './installed.ts';

const holdout = installHoldout();
let announcement = '';
let port = '';

beforeAll(async () => {
  holdout.write('dist/assets/game-1a2b.js', 'export {};');
  holdout.write('dist/manifest.webmanifest', '{}');
  holdout.write('dist/.hidden', 'private');
  holdout.write('dist-notes/notes.txt', 'private');
  announcement = String(await once(holdout.start('--port', '0').stdout, 'data'));
  port = /:(\d+)\//.exec(announcement)?.[1] ?? '';
});

/** `fetch` would tidy the path before sending it. */
async function get(path: string, options: RequestOptions = {}) {
  const sent = request({ host: '127.0.0.1', port, path, agent: false, ...options }).end();
  const [response] = (await once(sent, 'response')) as [IncomingMessage];
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

test('with no command it serves the app, on loopback', async () => {
  expect(announcement).toMatch(/^Holdout is at http:\/\/127\.0\.0\.1:\d+\//);
  expect(await get('/?from=home')).toMatchObject({ status: 200, body: '<title>Holdout</title>' });
});

test('hashed files are cached for good, and the others are checked each time', async () => {
  const script = await get('/assets/game-1a2b.js');
  expect(script.headers['content-type']).toContain('javascript');
  expect(script.headers['cache-control']).toContain('immutable');
  expect((await get('/manifest.webmanifest')).headers).toMatchObject({
    'content-type': 'application/manifest+json',
    'cache-control': 'no-cache',
  });
});

test.each([
  '/assets/absent.js',
  '/assets/',
  '/package.json',
  '/../package.json',
  '/%2e%2e/package.json',
  '/assets/..%2f..%2fpackage.json',
  '/..\\package.json',
  '/../dist-notes/notes.txt',
  '/.hidden',
  '/%00',
  '/%zz',
  `/${'long'.repeat(200)}`,
  '/index.html/more',
])('%s is not found', async (path) => {
  expect(await get(path)).toMatchObject({ status: 404, body: 'Not found\n' });
});

test('it takes no uploads, and outlives a nonsensical range', async () => {
  expect((await get('/', { method: 'PUT' })).status).toBe(405);
  expect((await get('/', { headers: { range: 'bytes=9-2' } })).status).toBe(200);
});

test('a busy port is explained', async () => {
  expectRefusal(await holdout.run('serve', '--port', port), new RegExp(`port ${port} is in use.*--port`));
});

test('with no build it says how to make one', async () => {
  renameSync(join(holdout.folder, 'dist'), join(holdout.folder, 'away'));
  const result = await holdout.run('serve', '--port', '0');
  renameSync(join(holdout.folder, 'away'), join(holdout.folder, 'dist'));
  expectRefusal(result, /not built.*npm start/);
});
