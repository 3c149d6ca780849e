/** The triangle of guard, light and slow blows, and what spacing, stamina and the wall add to it. */
import { describe, expect, test } from 'vitest';
import { FIGHTER_IDS } from '../../../src/games/gladiator/content/fighters.ts';
import { Ring } from './ring.ts';

const PAIRS = FIGHTER_IDS.flatMap((one) => FIGHTER_IDS.map((other) => [one, other]));
const SLOW = [
  ['bout', 'own'],
  ['duel', 'own'],
  ['duel', 'heavy'],
];
/** A quarter of a second. */
const REACTION_TICKS = 15;

describe('for every pair of fighters', () => {
  test('a guard stops a light blow, and close up the answer lands on a guard that is not yet back', () => {
    for (const fighters of PAIRS) {
      const ring = new Ring({ fighters }).guard(1).pass(20);
      expect(ring.strike(0).result).toBe('guarded');
      ring.guard(0).pass(REACTION_TICKS);
      expect(ring.strike(1), String(fighters)).toMatchObject({ result: 'hit', read: 'punish' });
    }
  });

  test.each(SLOW)('in a %s, the %s blow beats a guard', (mode, button) => {
    for (const fighters of PAIRS)
      expect(new Ring({ mode, fighters }).guard(1).strike(0, button).result).toBe('guard-broken');
  });

  test.each(SLOW)('in a %s, a light blow on sight beats the %s one', (mode, button) => {
    for (const fighters of PAIRS) {
      const ring = new Ring({ mode, fighters }).press(0, button).pass(REACTION_TICKS);
      expect(ring.strike(1)).toMatchObject({ result: 'hit', read: 'counter' });
      expect(ring.pass(120).blows).toHaveLength(1);
    }
  });

  test('a light hit or a broken guard gives no second blow, even at the wall', () => {
    for (const fighters of PAIRS)
      for (const button of ['light', 'heavy']) {
        const ring = new Ring({ mode: 'duel', fighters });
        ring.place(1.2, ring.world.tables.arena.ringMetres - 0.6).strike(0, button);
        ring.guard(1).untilFree(0);
        expect(ring.strike(0).result).not.toBe('hit');
      }
  });
});

test.each(FIGHTER_IDS)(
  '%s lands each move on its first active tick from its range, and not beyond',
  (fighter) => {
    for (const button of ['light', 'heavy', 'own']) {
      const at = (beyond) => {
        const ring = new Ring({ mode: 'duel', fighters: [fighter, 'murmillo'] });
        const move = ring.kit(0).buttons[button];
        const { result } = ring.place(move.rangeMetres + beyond).strike(0, button);
        return { result, isOnTime: move.thrown || ring.fighter(0).action.tick === 0 };
      };
      expect(at(-0.01)).toEqual({ result: 'hit', isOnTime: true });
      expect(at(0.01).result).toBe('whiffed');
    }
  },
);

test('a blow lands on one who walks into it on a later active tick', () => {
  const ring = new Ring({ gap: 3 }).press(0, 'light');
  ring.until(() => ring.fighter(0).action.phase === 'active' && ring.doing(0) === 'stab');
  expect(ring.pass(1).place(1.3).nextBlow(0).result).toBe('hit');
});

test('a slow blow that is walked away from can be punished', () => {
  const ring = new Ring({ fighters: ['lady-knight', 'retiarius'] });
  ring
    .place(ring.kit(0).buttons.own.rangeMetres - 0.3)
    .press(0, 'own')
    .pass(REACTION_TICKS);
  ring.steer(1, -1).pass(12).steer(1, 0);
  expect(ring.nextBlow(0).result).toBe('whiffed');
  expect(ring.strike(1)).toMatchObject({ result: 'hit', read: 'punish' });
  expect(ring.state.tallies[1].deeds['whiff-punishes']).toBe(1);
});

test('a press begins on the next tick, waits briefly for a busy fighter, and is dropped by a guard', () => {
  const swings = (ticksEarly, then = (ring: Ring) => ring) => {
    const ring = new Ring({ gap: 4 }).press(0, 'light').pass(1);
    expect(ring.fighter(0).action).toMatchObject({ id: 'stab', phase: 'wind-up', tick: 0 });
    const { windUpTicks, activeTicks, recoveryTicks } = ring.kit(0).buttons.light;
    then(ring.pass(windUpTicks + activeTicks + recoveryTicks - ticksEarly).press(0, 'light'));
    return ring.pass(120).blows.length;
  };
  expect([swings(10), swings(30), swings(10, (ring) => ring.guard(0))]).toEqual([2, 1, 1]);
});

test('a guard early in a slow wind-up calls it off in time to stop the answer; a late one does not', () => {
  const early = new Ring().press(0, 'own').pass(REACTION_TICKS).press(1, 'light').guard(0);
  expect(early.nextBlow(1).result).toBe('guarded');
  expect(early.eventsOf('feinted')).toHaveLength(1);
  expect(new Ring().press(0, 'own').pass(35).guard(0).nextBlow(0).result).toBe('hit');
});

test('an own move has to cool down', () => {
  const ring = new Ring({ gap: 5 });
  ring.strike(0, 'own');
  ring.untilFree(0);
  expect(ring.press(0, 'own').pass(1).eventsOf('refused')).toMatchObject([{ lacks: 'cooldown' }]);
  ring.pass(ring.view.fighters[0].cooldownTicks).press(0, 'own');
  expect(ring.pass(1).doing(0)).toBe('bash');
});

test('blows on the same tick both land, and can fell both: a drawn round', () => {
  const ring = new Ring().press(0, 'light').press(1, 'light').pass(60);
  expect(ring.blows.map(({ result }) => result)).toEqual(['hit', 'hit']);
  expect(ring.fighter(0).hp).toBe(ring.fighter(1).hp);
  ring.reset().fighter(0).hp = ring.fighter(1).hp = 1;
  ring.press(0, 'light').strike(1);
  expect(ring.view).toMatchObject({ wins: [0, 0], results: [{ winner: null, by: 'knockout' }] });
});

test('the wall stops a retreat, and a blow against it pushes the attacker off', () => {
  const ring = new Ring().steer(1, -1).pass(400);
  const wall = ring.world.tables.arena.lineMetres;
  expect(ring.fighter(1).x).toBe(wall);
  expect(ring.steer(0, 1).pass(400).gap).toBeCloseTo(ring.world.tables.body.closestMetres);
  ring.steer(0, 0).strike(0);
  expect(ring.eventsOf('wall-hit')).toMatchObject([{ side: 1, at: { x: wall } }]);
  expect(ring.pass(25).gap).toBeGreaterThan(1.35);
});

test('a Bout has no heavy blow, dodge, sidestep or stamina', () => {
  const ring = new Ring().press(0, 'heavy').press(1, 'dodge').pass(1);
  expect([ring.doing(0), ring.doing(1)]).toEqual(['stand', 'stand']);
  ring.steer(1, 0, 1).guard(1).strike(0);
  expect(ring.view.fighters).toMatchObject([{ stamina: 100 }, { stamina: 100, z: 0 }]);
});

describe('in a Duel', () => {
  const duel = (options = {}) => new Ring({ mode: 'duel', ...options });

  test('fighters circle, and keep facing each other', () => {
    const ring = duel({ gap: 3 }).steer(0, 0, 1).pass(60);
    const [one, other] = ring.view.fighters;
    expect(one.z).toBeGreaterThan(1);
    expect(one.heading).toBeCloseTo(Math.atan2(other.z - one.z, other.x - one.x), 1);
    expect(ring.gap).toBeCloseTo(3, 1);
  });

  test('a dodge cannot be hit at first, even going into the blow, and then can', () => {
    const dodging = (ticksBefore) => {
      const ring = duel().press(0, 'heavy');
      ring.pass(ring.kit(0).buttons.heavy.windUpTicks - ticksBefore);
      return ring.steer(1, 1).press(1, 'dodge').nextBlow(0).result;
    };
    expect([dodging(3), dodging(22)]).toEqual(['dodged', 'hit']);
  });

  test('attacks, dodges and a struck guard spend stamina, and rest brings it back', () => {
    const ring = duel().guard(1);
    ring.strike(0);
    expect(Math.max(ring.fighter(0).stamina, ring.fighter(1).stamina)).toBeLessThan(100);
    expect(ring.guard(1, false).pass(200).view.fighters).toMatchObject([{ stamina: 100 }, { stamina: 100 }]);
    expect(ring.press(0, 'dodge').pass(1).fighter(0).stamina).toBeLessThan(100);
  });

  test('with no stamina, a press is refused and a light blow breaks the guard', () => {
    const ring = duel({ tuning: { stamina: { perSecond: 0 } } }).guard(1);
    ring.fighter(1).stamina = 0;
    ring.press(1, 'dodge');
    expect(ring.strike(0).result).toBe('guard-broken');
    expect(ring.eventsOf('refused')).toMatchObject([{ side: 1, lacks: 'stamina' }]);
  });
});
