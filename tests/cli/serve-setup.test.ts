/** What `holdout serve` makes of its flags and its machine. The suite in tests/server covers what it then does. */
import { readFileSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import decodeQR from 'qr/decode.js';
import { describe, expect, test } from 'vitest';
import { announcement } from '../../src/node/hosting/announcement.ts';
import { freePort } from '../server/support/redis.ts';
import { makeCertificate } from '../server/support/certificate.ts';
import { whole } from '../server/support/requests.ts';
import { useServers } from '../server/support/serving.ts';
import { expectRefusal } from './installed.ts';

const { holdout, serve } = useServers();
const refused = (...flags: string[]) => holdout.run('serve', '--port', '0', ...flags);
const databases = () =>
  readdirSync(holdout.folder, { recursive: true }).filter((name) => /\.sqlite$/.test(name));

test('with --database none it serves the app, is healthy, says that it has no boards, and writes no file', async () => {
  const server = await serve('--database', 'none', '--rooms', '0');
  expect((await fetch(server.url)).status).toBe(200);
  expect((await server.ask('GET', 'healthz')).status).toBe(200);
  expect((await server.board('last-wave/tour')).fault).toBe('no-database');
  expect(databases()).toEqual([]);
});

test('with no flag its database is in the user’s data folder; if that is spoilt, the app is still served', async () => {
  const first = await serve('--rooms', '0');
  expect(await first.board('last-wave/tour')).toMatchObject({ total: 0 });
  const { err: log } = await first.stop();
  const [file] = databases();
  expect(JSON.parse(log.split('\n')[0]).database).toBe(join(holdout.folder, file));
  expect(file).toMatch(/holdout.(Data.)?holdout\.sqlite$/);
  expect(holdout.read(file), 'a stopped server’s file is whole without its log').toContain(
    'entries_in_order',
  );
  expectRefusal(await holdout.run('remove', 'abc'), /no board has that run/);

  for (const end of ['-wal', '-shm']) rmSync(join(holdout.folder, file + end), { force: true });
  holdout.write(file, 'my notes');
  const second = await serve('--rooms', '0');
  expect((await fetch(second.url)).status).toBe(200);
  expect((await second.stop()).err).toMatch(/not a database.*serving with no boards/);
  expect(holdout.read(file)).toBe('my notes');
});

test.each([
  ['notes.txt', /database at notes.txt: file is not a database/],
  ['notes.txt/boards.sqlite', /database at notes.txt.boards.sqlite: a file is in the way/],
  ['dist', /database at dist: it is a folder/],
  ['mysql://ada:secret@127.0.0.1/boards', /--database should be/],
  ['postgres:/ada:secret@127.0.0.1/boards', /--database should be/],
  ['sqlite:boards.sqlite', /--database should be/],
  ['postgres://ada:secret@127.0.0.1:PORT/boards', /database at 127.0.0.1:\d+: connection refused/],
])('--database %s is refused in one line, with no password', async (place, cause) => {
  holdout.write('notes.txt', 'my notes');
  const result = await refused('--database', place.replace('PORT', `${await freePort()}`));
  expectRefusal(result, cause);
  expect(result.err).not.toContain('secret');
  expect(holdout.read('notes.txt')).toBe('my notes');
});

test('--cert and --key serve HTTPS, and a wrong pair is explained', async () => {
  const { cert, key } = makeCertificate(holdout.folder);
  const { url } = await serve('--cert', cert, '--key', key, '--database', 'none', '--rooms', '0');
  expect(url.protocol).toBe('https:');
  expect((await whole(url, { ca: readFileSync(cert) })).body).toBe('<title>Holdout</title>');
  expectRefusal(await refused('--cert', cert), /go together/);
  expectRefusal(await refused('--cert', key, '--key', cert), /should be a PEM certificate/);
});

test('a proxy that is no address is refused', async () => {
  expectRefusal(await refused('--trust-proxy', 'nginx'), /--trust-proxy should be/);
});

describe('the announcement', () => {
  const said = (address: string, isSecure = false) =>
    announcement({ address, port: 4653, family: '' }, isSecure, () => ['192.0.2.7']).join('\n');

  /** Photographs the block characters as a dark terminal shows them. */
  function scan(text: string) {
    const lines = text.split('\n').filter((line) => /^[█▀▄ ]+$/.test(line));
    const [width, height] = [8 * lines[0].length, 16 * lines.length];
    const data = new Uint8Array(4 * width * height).map((_, byte) => {
      const [x, y] = [(byte >> 2) % width, Math.floor((byte >> 2) / width)];
      return byte % 4 === 3 || (y & 8 ? '█▄' : '█▀').includes(lines[y >> 4][x >> 3]) ? 255 : 0;
    });
    return decodeQR({ width, height, data });
  }

  test('on a network has a QR code of the address for a phone', () => {
    expect(scan(said('0.0.0.0'))).toBe('http://192.0.2.7:4653/');
    expect(scan(said('192.0.2.9', true))).toBe('https://192.0.2.9:4653/');
    expect(said('0.0.0.0')).toContain('only over HTTPS');
    expect(said('0.0.0.0', true)).not.toContain('only over HTTPS');
  });

  test('on loopback is one line', () => {
    expect(said('127.0.0.1')).toBe('Holdout is at http://127.0.0.1:4653/ (Ctrl+C stops it)');
  });
});
