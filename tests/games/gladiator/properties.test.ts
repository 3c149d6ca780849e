/** What holds in any fight: random fighters, perks and twists, and random presses. */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FIGHTER_IDS } from '../../../src/games/gladiator/content/fighters.ts';
import { PERK_IDS } from '../../../src/games/gladiator/content/perks.ts';
import { TWIST_IDS } from '../../../src/games/gladiator/content/twists.ts';
import { wallMetres } from '../../../src/games/gladiator/protocol-floor.ts';
import { isFree } from '../../../src/games/gladiator/protocol-view.ts';
import { BUTTONS, steer } from '../../../src/games/gladiator/protocol.ts';
import { Ring } from './ring.ts';

const fighter = fc.constantFrom(...FIGHTER_IDS);
const perks = fc.subarray(PERK_IDS, { maxLength: 7 });
const fight = fc.record({
  mode: fc.constantFrom('bout', 'duel'),
  fighters: fc.tuple(fighter, fighter),
  perks: fc.tuple(perks, perks),
  twists: fc.subarray(TWIST_IDS, { maxLength: 3 }),
});
const press = fc.constantFrom(...BUTTONS).map((button) => ({ type: 'press', button }));
const stick = fc.tuple(fc.constantFrom(1, 1, 0, -1), fc.constantFrom(-1, 0, 1)).map(([a, b]) => steer(a, b));
const guard = fc.boolean().map((held) => ({ type: 'guard', held }));
const turn = fc.tuple(fc.nat(1), fc.oneof(press, press, stick, guard), fc.nat(20));
const script = fc.array(turn, { minLength: 100, maxLength: 100 });

function play(ring: Ring, turns, eachTick = () => {}) {
  for (const [side, command, ticks] of turns) {
    ring.send(side, command);
    for (let tick = 0; tick < ticks && ring.state.phase === 'fight'; tick++) {
      ring.pass(1);
      eachTick();
    }
  }
  return ring;
}

test('a swing has one result at most, and fighters stay apart and inside the wall', () => {
  let blows = 0;
  const holds = fc.property(fight, script, (options, turns) => {
    const ring = new Ring(options);
    let [closest, farthest] = [Infinity, 0];
    play(ring, turns, () => {
      closest = Math.min(closest, ring.gap);
      farthest = Math.max(farthest, ...ring.state.fighters.map(({ x, z }) => Math.hypot(x, z)));
    });
    expect(closest).toBeGreaterThan(ring.world.tables.body.closestMetres - 0.05);
    expect(farthest).toBeLessThan(wallMetres(options.mode, ring.world.tables) + 1e-9);
    for (const side of [0, 1]) {
      const told = ring.events.filter((event) => event.side === side && /^(swung|blow)$/.test(event.type));
      expect(told.map(({ type }) => type[0]).join('')).toMatch(/^(sb?)*$/);
    }
    blows += ring.blows.length;
  });
  fc.assert(holds, { seed: 1, numRuns: 45 });
  expect(blows).toBeGreaterThan(400);
});

test('neither side has an edge: the same fight with sides swapped ends swapped', () => {
  const holds = fc.property(fight, script, (options, turns) => {
    const swapped = {
      ...options,
      fighters: options.fighters.toReversed(),
      perks: options.perks.toReversed(),
    };
    const mirrored = turns.map(([side, ...rest]) => [1 - side, ...rest]);
    const [one, other] = [play(new Ring(options), turns), play(new Ring(swapped), mirrored)];
    for (const side of [0, 1]) {
      expect(one.fighter(side).hp).toBeCloseTo(other.fighter(1 - side).hp, 5);
      expect(one.fighter(side).x).toBeCloseTo(-other.fighter(1 - side).x, 3);
    }
  });
  fc.assert(holds, { seed: 2, numRuns: 25 });
});

test('no chain is endless, even for an attacker who needs no time, no cooldown and no stamina', () => {
  const instant = { windUpSeconds: 0, recoverySeconds: 0, cooldownSeconds: 0, stamina: 0, pushMetres: 0 };
  const { moves } = new Ring().world.tables;
  const harmless = Object.keys(moves).map((id) => [id, { ...instant, damageFactor: 0 }]);
  const tuning = { moves: Object.fromEntries(harmless), blows: { leastLightSeconds: 0 } };
  const buttons = fc.array(fc.constantFrom('light', 'heavy', 'own'), { minLength: 1, maxLength: 6 });
  const holds = fc.property(fighter, buttons, fc.boolean(), (attacker, order, isTuned) => {
    const ring = new Ring({ mode: 'duel', fighters: [attacker, 'murmillo'], ...(isTuned && { tuning }) });
    let [helpless, longest] = [0, 0];
    ring.steer(0, 1);
    for (let tick = 0; tick < 900 && ring.state.phase === 'fight'; tick++) {
      ring.press(0, order[ring.state.tallies[0].deeds.swings % order.length]).pass(1);
      const hadASay = isFree(ring.doing(1)) || ring.fighter(1).helplessTicks === 0;
      longest = Math.max(longest, (helpless = hadASay ? 0 : helpless + 1));
    }
    // The longest reel, and a net at the very end of it.
    expect(longest).toBeLessThanOrEqual(isTuned ? 4.5 * 60 : 2.5 * 60);
    expect(longest).toBeGreaterThan(0);
  });
  fc.assert(holds, { seed: 3, numRuns: 45 });
});

test.each(['murmillo', 'retiarius', 'tomb-raider'])(
  '%s cannot hold a foe for half of the time',
  (attacker) => {
    const ring = new Ring({
      fighters: [attacker, 'murmillo'],
      twists: ['spectacle'],
      tuning: { fighters: { murmillo: { hp: 1e4 } } },
    });
    let held = 0;
    for (let tick = 0; tick < 1800; tick++) {
      ring.steer(0, 1).press(0, 'own').pass(1);
      if (['stunned', 'netted', 'blinded'].includes(ring.doing(1))) held++;
    }
    expect(ring.state.tallies[0].deeds.holds).toBeGreaterThan(2);
    expect(held).toBeLessThan(900);
  },
);
