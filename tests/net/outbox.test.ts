import { beforeEach, expect, test, vi } from 'vitest';
import { openRun } from '../../src/engine/opening.ts';
import { recordOf } from '../../src/engine/record.ts';
import { enrolAt } from '../../src/net/identity.ts';
import { OutboxSender } from '../../src/net/outbox-sender.ts';
import { readReplayFile } from '../../src/storage/formats/replay-file.ts';
import { readReplay } from '../../src/storage/library.ts';
import { closeOutbox, openOutbox, readOutbox } from '../../src/storage/outbox.ts';
import { copySave } from '../../src/storage/slots.ts';
import { deleteReplay } from '../../src/storage/stored-replay.ts';
import { testEnvironment } from '../engine/bot-runs.ts';
import { FakeClock, loadDatabase, Tab } from '../engine/device.ts';
import { SLOTS } from '../storage/files.ts';
import { tallyGame } from '../storage/tally-game.ts';
import { answerWith, CLUB, newLocalStorage, refusal, SCHOOL } from './fake-device.ts';

const game = { ...tallyGame('tally', 0), parseSetup: (setup) => ({ mode: 'only', players: 1, ...setup }) };
const loadGame = async () => game;
const PLACES = [{ board: 'only', rank: 4, isBest: true }];
const place = () => Response.json({ run: 'ab', boards: PLACES });
const scoresIn = (requests) => requests.map(({ body }) => readReplayFile(body.replay).result.score);
const states = async () => (await readOutbox()).rows.map(({ state }) => state);

let clock;
beforeEach(async () => {
  clock = new FakeClock();
  newLocalStorage();
  vi.stubGlobal('navigator', { onLine: true });
  await loadDatabase();
});

async function publish() {
  await openOutbox(CLUB.href, () => true);
  return enrolAt(CLUB, 'Ana');
}

async function play(score, { first = [], ends = true, ...request } = {}) {
  clock.pass(1000);
  const wanted = { kind: 'new', game: game.id, slot: 'main', seed: 1, setup: {}, ranked: true, ...request };
  const { ticker, saver } = await openRun(wanted, testEnvironment(clock, loadGame));
  for (const command of first) ticker.run.submit(0, command);
  for (let move = 0; move < score; move++) ticker.run.submit(0, { type: 'move', move });
  await saver.save(ends ? recordOf(ticker.run, saver.head, clock.wallMs()) : null);
  return saver.head.id;
}

/** A tab's sender, and the waits of the timers that it has running. */
function newSender(overrides = {}) {
  const timers = new Map();
  const later = (work, ms) => (timers.set(work, ms), () => timers.delete(work));
  const surroundings = { server: () => CLUB, hasBoard: () => true, onRead() {}, nowMs: clock.wallMs, later };
  const sender = new OutboxSender({ ...surroundings, ...overrides });
  return Object.assign(sender, { waits: () => [...timers.values()] });
}

test('before the choice nothing is queued or sent, and with it go the best so far and each later run', async () => {
  const [requests, sender] = [answerWith(place), newSender()];
  for (const score of [2, 5, 3]) await play(score);
  await sender.wake();
  expect([requests, await states()]).toEqual([[], []]);

  const { key } = await publish();
  await play(1);
  await sender.wake();
  expect(scoresIn(requests)).toEqual([1, 5]);
  expect(requests[0]).toMatchObject({ url: `${CLUB}api/runs`, key, body: { name: 'Ana' } });
  expect((await states())[0]).toEqual({ kind: 'placed', boards: PLACES });
  expect(sender.waits()).toEqual([]);
});

test.each([
  ['tuned', { setup: { tuning: {} } }],
  ['slowed', { first: [50, 100].map((percent) => ({ type: 'speed', percent })) }],
  ['bot', { first: ['ally', null].map((bot) => ({ type: 'join', bot })) }],
  ['late', { daily: { day: 20_000, late: true } }],
])('a run is withheld as %s', async (cause, request) => {
  const requests = answerWith(place);
  await publish();
  await play(3, request);
  await newSender().wake();
  expect([requests, await states()]).toEqual([[], [{ kind: 'withheld', cause }]]);
});

test('a run with no score, no rank or no board is not sent', async () => {
  const requests = answerWith(place);
  await publish();
  await play(0);
  await play(3, { ranked: false });
  await play(3, { setup: { mode: 'idle' } });
  await newSender({ hasBoard: ({ mode }) => mode !== 'idle' }).wake();
  expect([requests, await states()]).toEqual([[], []]);
});

test('a duplicated save is withheld, and its replay file says that it is a copy', async () => {
  await publish();
  await play(3, { ends: false });
  await copySave({ game: game.id, slot: 'main' }, SLOTS);
  const marks = [];
  for (const slot of ['main', 'second']) {
    clock.pass(1000);
    const tab = new Tab(clock, { loadGame });
    await tab.resume(game.id, { slot });
    const { record } = await tab.solo.finish();
    const files = [tab.solo.exportReplay(), await readReplay(record.id)];
    marks.push(files.map((file) => readReplayFile(file).isCopy));
  }
  expect(marks).toEqual([
    [undefined, undefined],
    [true, true],
  ]);
  expect(await states()).toMatchObject([{ cause: 'copied' }, { kind: 'waiting' }]);
});

test('a daily made offline outlasts a reload and the pruning of replays, and sets no timer', async () => {
  await publish();
  const daily = await play(1, { daily: { day: 20_000, late: false } });
  for (let score = 2; score < 25; score++) await play(score);
  navigator.onLine = false;
  answerWith(() => Promise.reject(new TypeError('Failed to fetch')));
  const before = newSender();
  await before.wake();
  expect([before.waits(), (await readOutbox()).publishing.fault]).toEqual([[], 'offline']);

  navigator.onLine = true;
  const requests = answerWith(place);
  await newSender().wake();
  expect(scoresIn(requests).sort((a, b) => a - b)).toEqual([1, 22, 23, 24]);
  await play(25);
  expect(await readReplay(daily)).toBeNull();
});

test('each failure waits longer, and a run that keeps failing lets the others by', async () => {
  await publish();
  for (const score of [1, 2]) await play(score);
  const requests = answerWith((request) => (scoresIn([request])[0] === 2 ? refusal(500, 'broken') : place()));
  const sender = newSender();
  const waits = [];
  for (let turn = 0; turn < 4; turn++) {
    await sender.wake();
    await sender.wake();
    waits.push(...sender.waits());
    clock.pass(waits.at(-1));
  }
  expect(scoresIn(requests)).toEqual([2, 1, 2, 2, 2]);
  expect(waits).toHaveLength(4);
  expect(waits[2]).toBeGreaterThan(waits[1]);
  expect(waits[3]).toBeGreaterThan(waits[2]);
});

test('Retry-After holds every tab, even one that is told to hurry', async () => {
  await publish();
  await play(1);
  answerWith(() => refusal(429, 'too-many', { 'Retry-After': '600' }));
  await newSender().wake();
  const [requests, other] = [answerWith(place), newSender()];
  await other.hurry();
  expect([requests, other.waits()]).toEqual([[], [600_000]]);
  clock.pass(600_000);
  await other.wake();
  expect([scoresIn(requests), other.waits()]).toEqual([[1], []]);
});

test('two tabs send a run once', async () => {
  let held = Promise.resolve();
  navigator.locks = { request: (_, work) => (held = held.then(work)) };
  await publish();
  await play(1);
  const requests = answerWith(place);
  await Promise.all([newSender().wake(), newSender().wake()]);
  expect(requests).toHaveLength(1);
});

test('a refusal is kept with its cause and not sent again, and a deleted replay is not sent', async () => {
  await publish();
  await play(1);
  await deleteReplay(await play(2));
  const [requests, sender] = [answerWith(() => refusal(409, 'already-sent')), newSender()];
  await sender.wake();
  await sender.hurry();
  expect(scoresIn(requests)).toEqual([1]);
  expect(await states()).toEqual([
    { kind: 'withheld', cause: 'gone' },
    { kind: 'refused', fault: 'already-sent' },
  ]);
});

test('another server gets nothing, even one that has a key, and the runs wait for the first', async () => {
  await publish();
  enrolAt(SCHOOL, 'Ana');
  await play(1);
  const [requests, elsewhere] = [answerWith(place), newSender({ server: () => SCHOOL })];
  await elsewhere.hurry();
  expect([requests, elsewhere.waits()]).toEqual([[], []]);
  await newSender().wake();
  expect(requests).toHaveLength(1);
});

test('stopping while a run is on its way sends no other, and leaves nothing behind', async () => {
  await publish();
  for (const score of [1, 2]) await play(score);
  const requests = answerWith(() => closeOutbox().then(place));
  await newSender().wake();
  expect(requests).toHaveLength(1);
  expect(await readOutbox()).toEqual({ publishing: null, rows: [] });
});

test('a run that takes a crowded server too long is sent again, but not for ever', async () => {
  await publish();
  await play(1);
  const [requests, sender] = [answerWith(() => refusal(422, 'too-slow')), newSender()];
  for (let turn = 0; turn < 15; turn++) await sender.hurry();
  expect(requests).toHaveLength(11);
  expect(await states()).toEqual([{ kind: 'refused', fault: 'too-slow' }]);
});
