/** A phone as the host: its save, its pauses, and every player's record. */
import { beforeEach, expect, test } from 'vitest';
import { MatchSession } from '../../src/engine/party/match-session.ts';
import { parseRecord } from '../../src/engine/store.ts';
import { loadGame } from '../../src/games/rules.ts';
import { listRecords, listSaves } from '../../src/storage/library.ts';
import { runStore } from '../../src/storage/run-store.ts';
import { FakeClock, loadDatabase, storageSettles, Tab } from '../engine/device.ts';

const clock = new FakeClock();
let phones: MatchSession[] = [];
let kept = [];
let lastId = 0;

beforeEach(async () => {
  [phones, kept] = [[], []];
  await loadDatabase();
});

async function phone(name: string, hosting = null, device = name) {
  const party = await MatchSession.connect(
    { game: 'northbound', identity: { token: `token-of-${device}`, name, colour: '' }, hosting },
    {
      clock,
      loadGame,
      store: runStore,
      appVersion: '1',
      newId: () => `run-${++lastId}`,
      newSeed: () => 1,
      lock: async () => true,
      keepRecord: async (record) => void kept.push(record),
      onFault: (error) => expect.unreachable(String(error)),
    },
  );
  phones.push(party);
  return party;
}

const host = (resumes = false, seating = null) =>
  phone('Ann', { slot: 'shared', resumes, setup: {}, seating });

async function pass(seconds: number) {
  for (let beat = 0; beat < seconds * 50; beat++) {
    clock.pass(20);
    for (const party of phones) party.pump();
    if (beat % 10 === 0) await storageSettles();
  }
}

async function pair(leader: MatchSession, name: string, device = name) {
  const guest = await phone(name, null, device);
  const hostsEnd = leader.attach({ send: (bytes) => guestsEnd.receive(bytes), close() {} });
  const guestsEnd = guest.attach({ send: (bytes) => hostsEnd.receive(bytes), close() {} });
  guest.guest.note({ type: 'ready', ready: true });
  await pass(0.5);
  return guest;
}

async function start(leader: MatchSession) {
  leader.guest.note({ type: 'start' });
  for (let wait = 0; wait < 50 && !phones.every(({ state }) => state.match); wait++) await pass(0.2);
  for (const party of phones) party.resume();
  await pass(2);
}

test('a hidden host pauses the match for all and saves it, and a hidden guest does not', async () => {
  const ann = await host();
  const bo = await pair(ann, 'Bo');
  await start(ann);
  const { run } = ann.server.match;
  await bo.pause();
  await pass(1);
  expect(run.bots).toEqual([null, 'ally']);
  expect(ann.state.lobby.phase).toBe('playing');

  bo.resume();
  expect(await ann.pause()).toBe('saved');
  const { seconds } = run;
  await pass(10);
  expect(run.seconds).toBe(seconds);
  expect(bo.state).toMatchObject({ inTouch: true, lobby: { phase: 'paused' } });
  expect(await listSaves()).toMatchObject([{ slot: 'shared', seconds }]);
  ann.resume();
  await pass(1);
  expect(run.seconds - seconds).toBeCloseTo(1, 0);
});

test('a host that is lost resumes with under a second gone, and with no word of whose the seats are, guests get them by name', async () => {
  const ann = await host();
  const [bo] = [await pair(ann, 'Bo'), await pair(ann, 'Cy')];
  await start(ann);
  bo.frame([{ seat: 1, command: { type: 'steer', x: 0, y: -10 } }], null);
  await pass(3);
  const { seconds } = ann.server.match.run;
  const { y } = bo.frame([], null).view.heroes[1];
  phones = [bo];
  await pass(4);
  expect(bo.state.inTouch).toBe(false);

  phones = [];
  const again = await host(true);
  const cy = await pair(again, 'Cy');
  expect(cy.state.lobby).toMatchObject({
    resumed: true,
    players: [{ presence: 'here' }, { name: 'Bo', presence: 'lost' }, { name: 'Cy', presence: 'here' }],
  });
  again.guest.note({ type: 'start' });
  await pass(0.5);
  const { run } = again.server.match;
  expect(seconds - run.seconds).toBeLessThan(1);
  expect(Math.abs(run.view(1).heroes[1].y - y)).toBeLessThan(5);
  for (const party of phones) party.resume();
  await pass(1);
  expect(run.bots).toEqual([null, 'ally', null]);

  const late = await pair(again, 'Bo');
  late.resume();
  await pass(0.5);
  expect([cy, late].map(({ state }) => state.match.seat)).toEqual([2, 1]);
  expect(run.bots).toEqual([null, null, null]);
});

test('in a resumed match a seat belongs to a device, whatever its name, and the host can free one for another', async () => {
  const ann = await host();
  for (const device of ['first', 'second']) await pair(ann, 'Player', device);
  await start(ann);
  await ann.pause();
  const { seating } = ann.state;

  phones = [];
  const again = await host(true, seating);
  const stranger = await pair(again, 'Player', 'stranger');
  const second = await pair(again, 'Player', 'second');
  const { players, waiting } = again.state.lobby;
  expect(players.map(({ name, presence }) => `${name} ${presence}`)).toEqual([
    'Ann here',
    'Player lost',
    'Player 2 here',
  ]);
  expect([stranger.state.you, second.state.you, waiting]).toEqual([0, players[2].id, ['Player']]);

  again.guest.note({ type: 'remove', id: players[1].id });
  await pass(0.5);
  await start(again);
  expect([stranger, second].map(({ state }) => state.match.seat)).toEqual([1, 2]);
  expect(again.state.seating.claims.map(({ token }) => token)).toEqual([
    'token-of-Ann',
    'token-of-stranger',
    'token-of-second',
  ]);
  expect(JSON.stringify([second.state, second.guest.match])).not.toContain('token-of');
});

test('a second tab of the host’s device gets no seat, and a host who is out of the app still leads', async () => {
  const ann = await host();
  const [tab, bo] = [await pair(ann, 'Ann'), await pair(ann, 'Bo')];
  ann.guest.setAttention('hidden');
  await pass(0.5);
  expect(tab.state.refused).toBe('hosting');
  expect(bo.state.lobby).toMatchObject({
    leader: ann.state.you,
    players: [{ presence: 'away' }, { name: 'Bo' }],
  });
});

test('when the host gives up, every player keeps the record, and a guest’s says who ended it', async () => {
  const ann = await host();
  const bo = await pair(ann, 'Bo');
  await start(ann);
  const { record } = await ann.finish();
  await pass(1);
  expect(bo.state.match.ended).toBe('running');
  expect(await bo.finish()).toEqual({ record: { ...record, endedByHost: true }, saving: 'saved' });
  expect(kept.map(parseRecord)).toEqual([{ ...record, endedByHost: true }]);
  expect(record).not.toHaveProperty('endedByHost');
  expect(await listRecords('northbound')).toEqual([record]);
  expect(await listSaves()).toEqual([]);
});

test('a solo run has bots in its other seats, also after it is resumed', async () => {
  const tab = new Tab(clock);
  await tab.start('northbound', { setup: { players: 3 } });
  await tab.play(2);
  await tab.solo.pause();
  const { commands } = tab.snapshot;
  const later = new Tab(clock);
  await later.resume('northbound');
  expect(later.snapshot.commands).toBe(commands);
  await later.play(4, () => [{ type: 'steer', x: 0, y: -10 }]);
  expect(later.snapshot.view.heroes.map(({ player }) => player)).toEqual(['person', 'bot', 'bot']);
  for (const [seat, { y }] of later.snapshot.view.heroes.entries())
    expect(y).toBeLessThan(tab.snapshot.view.heroes[seat].y - 3);
});
