/** The figures and own moves that define the five. */
import { describe, expect, test } from 'vitest';
import { FIGHTER_IDS } from '../../../src/games/gladiator/content/fighters.ts';
import { PERK_IDS } from '../../../src/games/gladiator/content/perks.ts';
import { NO_DEFENCE, Ring } from './ring.ts';

const against = (fighter: string, options = {}) =>
  new Ring({ fighters: [fighter, 'dimachaerus'], tuning: NO_DEFENCE, ...options });

describe.each([
  ['murmillo', 120, 12, 5, 5],
  ['retiarius', 90, 10, 2, 7],
  ['dimachaerus', 100, 15, 1, 6],
])('%s', (fighter, hp, attack, defence, speed) => {
  test(`has ${hp} HP and strikes for ${attack}`, () => {
    const ring = against(fighter);
    expect(ring.view.fighters[0]).toMatchObject({ hp, mostHp: hp });
    expect(ring.strike(0)).toMatchObject({ result: 'hit', damage: attack });
    expect(ring.fighter(1).hp).toBe(100 - attack);
  });

  test(`takes ${defence} points of defence off a blow`, () => {
    const ring = against(fighter, { tuning: { body: { sharePerDefence: 0.1 } } });
    expect(ring.strike(1).damage).toBeCloseTo(15 * (1 - defence / 10));
  });

  test(`walks at a speed of ${speed}`, () => {
    const ring = against(fighter, { tuning: { body: { metresPerSpeed: 0.1 } }, gap: 4 });
    expect(4 - ring.steer(0, 1).pass(60).gap).toBeCloseTo(speed / 10);
  });
});

test('the Lady Knight has 120 HP, and strikes for 12 and for 28', () => {
  const ring = against('lady-knight', { mode: 'duel' });
  expect(ring.fighter(0).hp).toBe(120);
  expect(ring.strike(0).damage).toBe(12);
  expect(ring.reset().strike(0, 'heavy').damage).toBeCloseTo(28);
});

test('the Murmillo’s guard halves a blow that breaks it, and no other guard does as well', () => {
  const through = (fighter) => {
    const ring = new Ring({ mode: 'duel', fighters: ['lady-knight', fighter], tuning: NO_DEFENCE });
    return ring.guard(1).strike(0, 'heavy').damage;
  };
  expect(through('murmillo')).toBeCloseTo(14);
  for (const fighter of FIGHTER_IDS.slice(1)) {
    expect(through(fighter)).toBeGreaterThan(14);
    expect(through(fighter)).toBeLessThan(28);
  }
});

test('a shield bash stuns for long enough to land a blow on one who holds guard', () => {
  const ring = against('murmillo').guard(1);
  expect(ring.strike(0, 'own').hold).toBe('stunned');
  expect(ring.doing(1)).toBe('stunned');
  ring.untilFree(0);
  expect(ring.strike(0).result).toBe('hit');
});

test('the trident reaches farthest, and at its tip a guarded thrust cannot be answered', () => {
  const rangeOf = (fighter) => against(fighter).kit(0).buttons.light.rangeMetres;
  for (const other of FIGHTER_IDS.filter((id) => id !== 'retiarius')) {
    const ring = new Ring({ fighters: ['retiarius', other], gap: rangeOf('retiarius') - 0.02 });
    expect(ring.guard(1).strike(0).result).toBe('guarded');
    expect(ring.strike(1).result).toBe('whiffed');
  }
});

test('a net flies, and holds for 2 s whatever its victim does or suffers', () => {
  const ring = against('retiarius', { gap: 2 }).guard(1);
  expect(ring.strike(0, 'own').hold).toBe('netted');
  expect(ring.fighter(0).action.tick).toBeGreaterThan(3);
  const [{ x }, caughtAt] = [ring.fighter(1), ring.ticks];
  ring.steer(1, -1).press(1, 'light').untilFree(0);
  expect(ring.strike(0).result).toBe('hit');
  ring.until(() => ring.ticks === caughtAt + 119);
  expect(ring.fighter(1)).toMatchObject({ x, action: { id: 'netted' } });
  expect(ring.pass(1).doing(1)).toBe('guard');
});

test('two swords cut three times in a row, and the first breaks the guard', () => {
  const ring = new Ring({ fighters: ['dimachaerus', 'murmillo'] }).guard(1).press(0, 'own').pass(240);
  expect(ring.blows.map(({ result }) => result)).toEqual(['guard-broken', 'hit', 'hit']);
  expect(ring.state.tallies[0].deeds.owns).toBe(1);
});

test('sand keeps the guard down after its reel, but only for a while', () => {
  const ring = against('tomb-raider').guard(1);
  expect(ring.strike(0, 'own').hold).toBe('blinded');
  ring.untilFree(1);
  expect(ring.pass(5).doing(1)).toBe('stand');
  expect(ring.pass(180).doing(1)).toBe('guard');
});

test('the pick reaches round a guard, which stops every other light blow whole', () => {
  const chipping = FIGHTER_IDS.filter((id) => against(id).guard(1).strike(0).damage > 0);
  expect(chipping).toEqual(['tomb-raider']);
});

describe('a guard raised at the last moment', () => {
  function guardedAt(ticksBefore: number, { fighters = ['murmillo', 'lady-knight'], button = 'own' } = {}) {
    const ring = new Ring({ fighters }).press(0, button);
    ring.pass(ring.kit(0).buttons[button].windUpTicks - ticksBefore).guard(1);
    return ring;
  }

  test.each(['light', 'own'])('parries the Lady Knight a %s blow, and gives her time to answer', (button) => {
    const ring = guardedAt(3, { button });
    expect(ring.nextBlow(0)).toMatchObject({ result: 'parried', damage: 0, hold: null });
    ring.pass(15);
    expect(ring.strike(1)).toMatchObject({ result: 'hit', read: 'punish' });
  });

  test('stops three cuts at the first, though the second sword nicks her', () => {
    const ring = guardedAt(3, { fighters: ['dimachaerus', 'lady-knight'] }).pass(200);
    expect(ring.blows.map(({ result }) => result)).toEqual(['parried']);
    expect(ring.fighter(1).lostHp).toBeGreaterThan(0);
    expect(ring.fighter(1).lostHp).toBeLessThan(ring.kit(0).buttons.own.damage);
  });

  test('parries as a tap, too', () => {
    expect(guardedAt(3).guard(1, false).nextBlow(0).result).toBe('parried');
  });

  test('does not parry if early, or for another fighter', () => {
    expect(guardedAt(25).nextBlow(0).result).toBe('guard-broken');
    expect(guardedAt(3, { fighters: ['murmillo', 'murmillo'] }).nextBlow(0).result).toBe('guard-broken');
  });

  test('turns aside what is thrown, and the thrower only recovers', () => {
    const ring = guardedAt(-2, { fighters: ['tomb-raider', 'lady-knight'] });
    expect(ring.nextBlow(0)).toMatchObject({ result: 'parried', damage: 0, hold: null });
    ring.until(() => ring.fighter(0).action.phase !== 'active');
    expect(ring.fighter(0).action).toMatchObject({ id: 'sand', phase: 'recovery' });
    expect(ring.blows).toHaveLength(1);
  });

  test('does not parry for one who keeps tapping', () => {
    const ring = new Ring({ fighters: ['murmillo', 'lady-knight'] }).press(0, 'own');
    while (ring.blows.length === 0) ring.guard(1).pass(3).guard(1, false).pass(2);
    expect(ring.blows[0].result).not.toBe('parried');
  });
});

test.each(FIGHTER_IDS)('%s’s light blow takes 0.25 s at least, whatever the perks', (fighter) => {
  for (const perks of [[], ['quick-hands'], PERK_IDS]) {
    const ring = against(fighter, { perks: [perks] })
      .press(0, 'light')
      .pass(1);
    expect(ring.until(() => ring.blows.length > 0)).toBeGreaterThanOrEqual(15);
  }
});
