/** A server that carries on from another's saved state. */
import { expect, test } from 'vitest';
import { writeState } from '../../src/node/rooms/store.ts';
import { Evening, names } from './evening.ts';

const save = ({ server }: Evening) => writeState(server.state());

test('a restored match is the saved one, waits for its players, and is shown from the earlier tick', async () => {
  const evening = new Evening();
  const [ann, bo] = await evening.start('Ann', 'Bo');
  evening.pass(5500);
  const [saved, hash, { tick, track }] = [save(evening), evening.run.hash(), evening.run];
  evening.pass(2000);
  evening.restart(saved);
  bo.connect();
  evening.pass(1000);
  expect([evening.run.hash(), evening.run.track]).toEqual([hash, track]);
  expect(track.scores).toHaveLength(1);
  expect(bo.snapshot.tick).toBe(tick);

  ann.connect();
  const shown = new Set<number>();
  await evening.until(() => shown.add(bo.snapshot.tick) && bo.snapshot.tick >= tick + 20, 2);
  expect(shown.size).toBeGreaterThanOrEqual(10);
  expect([ann.guest.match.seat, bo.guest.match.seat, ...evening.run.bots]).toEqual([0, 1, null, null]);
});

test('after 5 s a bot plays for one who is not back, and their name alone does not win the seat', async () => {
  const evening = new Evening();
  const [ann, bo] = await evening.start('Ann', 'Bo');
  const saved = save(evening);
  evening.restart(saved);
  ann.connect();
  const namesake = await evening.arrive('Bo', { token: 'another-device' });
  evening.pass(5200);
  expect(namesake.guest.isSeated).toBe(false);
  expect(evening.run.bots).toEqual([null, expect.any(String)]);
  bo.connect();
  await evening.until(() => evening.run.bots[1] === null);
});

test('a restored lobby has its seats, bots and choices, and starts', async () => {
  const evening = new Evening();
  const [ann, bo] = [await evening.arrive('Ann'), await evening.arrive('Bo')];
  ann.guest.note({ type: 'choose', choices: { mode: 'march', difficulty: 'easy' } });
  ann.guest.note({ type: 'add-bot' });
  bo.guest.note({ type: 'name', name: '보라' });
  evening.pass(500);
  const { lobby } = ann.guest;
  evening.restart(save(evening));
  for (const person of [bo, ann]) person.connect();
  evening.pass(500);
  expect(ann.guest.lobby).toEqual(lobby);
  await evening.start('Cy');
  expect(names(ann)).toEqual(['Ann', '보라', '', 'Cy']);
  expect(new Set(ann.guest.lobby.players.map(({ id }) => id)).size).toBe(4);
  expect(evening.run.world.setup).toMatchObject({ mode: 'march', difficulty: 'easy', players: 4 });
});
