import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { askForText } from '../../src/net/http.ts';
import { enrolAt, identityAt, keepIdentity, listIdentities } from '../../src/net/identity.ts';
import { eraseAt, renameAt } from '../../src/net/player.ts';
import { adoptPreferences, readPreferences } from '../../src/shell/features/backups/preferences.ts';
import { exportBackup } from '../../src/storage/export.ts';
import { readImport } from '../../src/storage/import.ts';
import { openOutbox, readOutbox } from '../../src/storage/outbox.ts';
import { loadDatabase } from '../engine/device.ts';
import { importTwice } from '../storage/files.ts';
import { answerWith, CLUB, newLocalStorage, refusal, SCHOOL } from './fake-device.ts';

const agree = () => answerWith(({ body }) => Response.json({ erased: 1, ...body }));

beforeEach(newLocalStorage);
afterEach(() => vi.restoreAllMocks());

test('each server gets a key of its own, and is never sent another’s', async () => {
  expect(identityAt(CLUB)).toBeNull();
  const [club, school] = [enrolAt(CLUB, 'Ana'), enrolAt(SCHOOL, 'Ana')];
  expect(club.key).not.toBe(school.key);
  expect(enrolAt(CLUB, 'Bo').key).toBe(club.key);
  const requests = agree();
  for (const server of [CLUB, SCHOOL]) await askForText(server, 'any', { identity: club });
  expect(requests.map(({ key }) => key)).toEqual([club.key, undefined]);
});

test('a key with no name takes that of a later one', () => {
  const first = keepIdentity({ ...enrolAt(CLUB, 'Ana'), key: 'k'.repeat(32), name: '', madeAtMs: 0 });
  expect(identityAt(CLUB)).toEqual({ ...first, name: 'Ana' });
});

test('a key that cannot be stored is not used', () => {
  vi.stubGlobal('localStorage', { setItem: () => expect.fail('full') });
  expect(() => enrolAt(CLUB, 'Ana')).toThrow('no-storage');
});

test.each([
  ['no-server', () => new Response('Not found', { status: 404 })],
  ['no-server', () => new Response('<!doctype html>', { headers: { 'Content-Type': 'text/html' } })],
  ['no-server', () => new Response('Unsupported method', { status: 501 })],
  ['unreachable', () => new Response('Bad gateway', { status: 502 })],
  ['unreachable', () => Promise.reject(new TypeError('Failed to fetch'))],
  ['too-large', () => new Response('<h1>Too large</h1>', { status: 413 })],
  ['bad-request', () => refusal(422, 'a-fault-of-a-newer-server')],
  ['barred', () => refusal(403, 'barred')],
])('an answer is understood as %s', async (fault, answer) => {
  answerWith(answer);
  await expect(askForText(CLUB, 'any')).rejects.toMatchObject({ fault });
});

describe('a backup', () => {
  /** Leaves the test on a new device, a day later. */
  async function fromOldDevice() {
    await loadDatabase();
    const old = enrolAt(CLUB, 'Ana');
    await openOutbox(CLUB.href, () => true);
    const { text } = await exportBackup(readPreferences(), () => undefined);
    newLocalStorage();
    await loadDatabase();
    vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 86_400_000);
    const takeIn = async () => {
      await importTwice(text);
      adoptPreferences((await readImport(text)).backup.preferences);
    };
    return { old, takeIn };
  }

  test('carries the key and the name, and not the choice to publish', async () => {
    const { old, takeIn } = await fromOldDevice();
    await takeIn();
    expect(identityAt(CLUB)).toEqual(old);
    expect((await readOutbox()).publishing).toBeNull();
  });

  test('on a device that has a key, the older is used, and both are renamed and erased', async () => {
    const { old, takeIn } = await fromOldDevice();
    const [own, elsewhere] = [enrolAt(CLUB, 'New'), enrolAt(SCHOOL, 'New')];
    await takeIn();
    expect(identityAt(CLUB)).toEqual(old);
    const requests = agree();
    await renameAt(CLUB, 'Bo');
    expect(identityAt(CLUB).name).toBe('Bo');
    await eraseAt(CLUB);
    expect(requests.map(({ method, key }) => [method, key])).toEqual(
      ['PUT', 'DELETE'].flatMap((method) => [old, own].map(({ key }) => [method, key])),
    );
    await takeIn();
    expect([identityAt(CLUB), identityAt(SCHOOL)]).toEqual([null, elsewhere]);
  });

  test('with a damaged key leaves the others whole', () => {
    const own = enrolAt(CLUB, 'Ana');
    adoptPreferences({ 'holdout.identity.a': '{', 'holdout.identity.b': '{"server":"club"}' });
    expect(listIdentities()).toEqual([own]);
  });
});

test('an erasure that fails can be tried again, and one that worked can be repeated', async () => {
  const { key } = enrolAt(CLUB, 'Ana');
  answerWith(() => refusal(503, 'database-away'));
  await expect(eraseAt(CLUB)).rejects.toThrow('database-away');
  expect(identityAt(CLUB).key).toBe(key);
  const requests = agree();
  await eraseAt(CLUB);
  await eraseAt(CLUB);
  expect(requests.map((request) => request.key)).toEqual([key, key]);
});
