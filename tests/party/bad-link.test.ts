/** 150 ms each way, with jitter, 5% loss, duplicates and reordering. */
import { expect, test } from 'vitest';
import { playLog } from '../../src/engine/drivers.ts';
import { Run } from '../../src/engine/run.ts';
import { readField } from '../../src/games/northbound/protocol-field.ts';
import { layoutOf } from '../../src/games/northbound/protocol-map.ts';
import { OwnHero } from '../../src/games/northbound/screen/prediction.ts';
import { BAD, Evening, game } from './evening.ts';

const FRAME_SECONDS = 0.016;
const shared = ({ portals, mana, phase, wave, sites }) => ({ portals, mana, phase, wave, sites });

test.each([
  { names: ['Ann', 'Bo'], seed: 1, ticksBetweenViews: 1 },
  { names: ['Ann', 'Bo', 'Cy', 'Di'], seed: 2, ticksBetweenViews: 2 },
])(
  'a whole match of $names.length ends the same for all, with each command taken once',
  async ({ names, ...options }) => {
    const evening = new Evening(BAD, options);
    const people = await evening.start(...names);
    for (const person of people) person.playAs('expert');
    await evening.until(() => people.every(({ snapshot }) => snapshot.outcome !== 'running'), 1800);
    const { run } = evening;
    const { stats } = run.summary();
    expect(run.seconds).toBeGreaterThan(300);

    for (const [seat, { sent, events, snapshot, guest, up, down }] of people.entries()) {
      for (const { counts } of [up, down]) {
        expect(counts.lost / counts.sent).toBeCloseTo(0.05, 1);
        expect(Math.min(counts.doubled, counts.reordered)).toBeGreaterThan(100);
      }
      // Only those still on their way as the match ended are missing.
      const taken = evening.commandsOf(seat);
      expect(taken.length).toBeGreaterThan(500);
      expect(sent.length - taken.length).toBeLessThan(20);
      expect(taken).toEqual(sent.slice(0, taken.length));
      expect(stats.seats[seat].specials).toBeGreaterThan(0);
      expect(stats.seats[seat].specials).toBeLessThanOrEqual(
        taken.filter(({ type }) => type === 'special').length,
      );

      expect(shared(snapshot.view)).toEqual(shared(run.view(seat)));
      expect(JSON.parse(guest.match.record)).toMatchObject({
        hash: run.hash(),
        outcome: run.outcome,
        summary: { stats },
      });
      const waves = events.filter(({ type }) => type === 'wave-started').map(({ wave }) => wave);
      expect(waves).toEqual(stats.waves.map(({ wave }) => wave));
      expect(down.busiestSecond(100)).toBeLessThanOrEqual(20_000);
    }

    // So no damage or spending came from anything but those commands.
    const replayed = Run.start(game, run.world.setup, run.seed);
    playLog(replayed, run.log.slice(0), run.tick);
    expect(replayed.hash()).toBe(run.hash());
  },
);

test('forty specials cost forty times their price, however often their packets arrive', async () => {
  const tuning = { mana: { start: 1000, basePerSecond: 0 } };
  const evening = new Evening({ ...BAD, duplicates: 0.5 }, { setup: { tuning } });
  const [ann, bo] = await evening.start('Ann', 'Bo');
  for (let cast = 0; cast < 40; cast++) {
    bo.send({ type: 'special', aim: 0 });
    evening.pass(400);
  }
  evening.pass(2000);
  expect(evening.run.summary().stats.seats[1].specials).toBe(40);
  expect(ann.snapshot.view.mana).toBe(1000 - 40 * ann.snapshot.view.specialMana);
});

test('a guest’s own hero answers the stick in the next frame, and is never pulled far back', async () => {
  const evening = new Evening(BAD);
  const [, bo] = await evening.start('Ann', 'Bo');
  const own = new OwnHero(game.tables, layoutOf(game.tables), 1);
  const draw = () => {
    evening.beat();
    own.receive(bo.snapshot);
    return own.place(FRAME_SECONDS);
  };
  let place = draw();
  for (let frame = 0; frame < 60; frame++) place = draw();

  // 5 m/s is 8 cm a frame.
  for (const x of [10, -10, 10, -10, 10, -10, 10, -10]) {
    const hostsBefore = evening.run.view(1).heroes[1].x;
    bo.send({ type: 'steer', x, y: 0 });
    const first = draw();
    expect((first.x - place.x) * Math.sign(x)).toBeGreaterThan(0.05);
    expect(evening.run.view(1).heroes[1].x).toBe(hostsBefore);
    place = first;
    for (let frame = 0; frame < 100; frame++) {
      if (frame === 30) bo.send({ type: 'steer', x: 0, y: 0 });
      const next = draw();
      expect(Math.abs(next.x - place.x)).toBeLessThan(0.25);
      place = next;
    }
    expect(place.x).toBeCloseTo(evening.run.view(1).heroes[1].x, 1);
  }
});

test('others move at an even pace, though their views come unevenly', async () => {
  const evening = new Evening(BAD);
  const [, bo] = await evening.start('Ann', 'Bo');
  evening.pass(5000);
  const moments = Array.from({ length: 1000 }, () => {
    evening.beat();
    return bo.snapshot.tick - 1 + bo.snapshot.tickShare;
  });
  const paces = moments
    .slice(1)
    .map((moment, at) => (moment - moments[at]) / game.ticksPerSecond / FRAME_SECONDS);
  expect(Math.min(...paces)).toBeGreaterThanOrEqual(0);
  expect(paces.filter((pace) => pace > 0.6 && pace < 1.4).length / paces.length).toBeGreaterThan(0.95);
  expect((evening.run.tick - moments.at(-1)) / game.ticksPerSecond).toBeLessThan(0.4);
});

test('a guest is sent the enemies that its seat may see, to the centimetre, and none that the fog hides', async () => {
  const evening = new Evening(BAD);
  const [ann, bo] = await evening.start('Ann', 'Bo');
  const standStill = async () => {
    for (const { guest } of [ann, bo]) guest.attend(false);
    await evening.until(() => bo.guest.lobby.phase === 'paused');
    evening.pass(1000);
  };
  await standStill();
  // The guards of three portals and three crystals already stand in the north.
  expect(bo.snapshot.view.entities).toHaveLength(0);

  for (const { guest } of [ann, bo]) guest.attend(true);
  await evening.until(() => readField(bo.snapshot.view.entities).enemies.length > 3, 200);
  await standStill();
  const seen = evening.run.view(1).entities;
  expect(bo.snapshot.view.entities).toHaveLength(seen.length);
  seen.forEach((value, at) => expect(Math.abs(bo.snapshot.view.entities[at] - value)).toBeLessThan(0.0051));
});

test('a crowd too large for the budget is sent less often, not at a higher rate', async () => {
  const waves = {
    firstAtSeconds: 1,
    budgets: game.tables.waves.budgets.map(() => 600),
    spawnEverySeconds: 0.05,
  };
  const evening = new Evening(BAD, { setup: { tuning: { waves, buildings: { core: { hp: 100_000 } } } } });
  const [, bo] = await evening.start('Ann', 'Bo');
  await evening.until(() => readField(bo.snapshot.view.entities).enemies.length > 200, 200);
  evening.pass(5000);
  expect(bo.down.busiestSecond(100)).toBeGreaterThan(14_000);
  expect(bo.down.busiestSecond(100)).toBeLessThanOrEqual(20_000);
  expect(bo.guest.isInTouch).toBe(true);
});
