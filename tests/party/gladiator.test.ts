/** Gladiator over a link with 150 ms of delay each way, and jitter, loss and reordering on top. */
import { expect, test } from 'vitest';
import { FIGHTER_IDS } from '../../src/games/gladiator/content/fighters.ts';
import { game } from '../../src/games/gladiator/game.ts';
import { BAD, Evening } from './evening.ts';

/** From the wind-up showing to the thumb on the glass. */
const REACTION_MS = 350;
/** Ticks between two views of a phone's match, and of a server's. */
const HOSTS = { phone: 1, server: 2 };

const TRIES = 6;

const heavyOf = (fighter: string) => game.tables.moves[game.tables.fighters[fighter].moves.heavy];
const [QUICKEST] = FIGHTER_IDS.toSorted((a, b) => heavyOf(a).windUpSeconds - heavyOf(b).windUpSeconds);

test.each(Object.keys(HOSTS))(
  'the guest of a %s guards the quickest heavy blow on seeing it',
  async (host) => {
    const evening = new Evening(BAD, {
      rules: game,
      setup: { mode: 'duel' },
      ticksBetweenViews: HOSTS[host],
    });
    const [attacker, guest] = await evening.start('Ann', 'Bo');
    await evening.until(() => guest.snapshot.view.phase === 'fight');
    const { fighters } = evening.run.world.state;
    // Each try falls at another place between two views.
    for (let attempt = 0; attempt < TRIES; attempt++) {
      Object.assign(fighters[0], { fighter: QUICKEST, x: -0.8, stamina: 100 });
      Object.assign(fighters[1], { x: 0.8, hp: 120 });
      evening.pass(300 + 17 * attempt);
      await evening.until(() => fighters[1].action.id === 'stand');
      attacker.send({ type: 'press', button: 'heavy' });
      await evening.until(() => guest.snapshot.view.fighters[0].action.phase === 'wind-up');
      evening.pass(REACTION_MS);
      guest.send({ type: 'guard', held: true });
      evening.pass(1500);
      guest.send({ type: 'guard', held: false });
    }
    const results = guest.events.filter(({ type }) => type === 'blow').map(({ result }) => result);
    expect(results).toEqual(Array(TRIES).fill('guard-broken'));
  },
);

test.each(['bout', 'duel'])('a whole %s over a bad link ends the same for both', async (mode) => {
  const tuning = { rounds: { toWin: 2, seconds: 8 } };
  const evening = new Evening(BAD, { rules: game, setup: { mode, tuning }, ticksBetweenViews: HOSTS.phone });
  const people = await evening.start('Ann', 'Bo');
  for (const person of people) person.playAs('expert');
  await evening.until(() => people.every(({ snapshot }) => snapshot.outcome !== 'running'), 400);
  const { run } = evening;
  const { wins, winner, results } = run.view(0);
  expect(results.length).toBeGreaterThan(1);
  expect(run.summary().stats.sides[1].deeds.swings).toBeGreaterThan(2);
  for (const [side, { snapshot, events, guest, down }] of people.entries()) {
    expect(snapshot.view).toMatchObject({ side, wins, winner });
    expect(JSON.parse(guest.match.record).hash).toBe(run.hash());
    expect(events.filter(({ type }) => type === 'round-ended')).toMatchObject(results);
    expect(down.busiestSecond(100)).toBeLessThanOrEqual(20_000);
  }
});
