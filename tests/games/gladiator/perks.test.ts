/** Each perk and twist is played against the same moment without it. */
import { expect, test } from 'vitest';
import { PERK_IDS } from '../../../src/games/gladiator/content/perks.ts';
import { TWIST_IDS } from '../../../src/games/gladiator/content/twists.ts';
import { game, Ring } from './ring.ts';

const lostBy = (side: number, ring: Ring) => ring.fighter(side).lostHp;
const wounded = (ring: Ring, side: number, hp: number) => ((ring.fighter(side).hp = hp), ring);
const ladder = (options) => new Ring({ ...options, mode: 'ladder' });
const duel = (options) => new Ring({ ...options, mode: 'duel' });

/** A second blow, soon after a first that missed: no wait, streak or read adds to it. */
function plainBlow(ring: Ring) {
  ring.place(4).strike(0);
  return ring.reset().strike(0).damage;
}

/** Each measures something of the first side, in a fight made from these options. */
const measures = {
  hp: (options) => new Ring(options).fighter(0).hp,
  pace: (options) => 4 - new Ring({ ...options, gap: 4 }).steer(0, 1).pass(30).gap,
  light: (options) => plainBlow(new Ring(options)),
  heavy: (options) => duel(options).strike(0, 'heavy').damage,
  taken: (options) => new Ring(options).strike(1).damage,
  lightTicks: (options) => new Ring(options).press(0, 'light').pass(1).untilFree(0),
  reach(options) {
    const gap = new Ring().kit(0).buttons.light.rangeMetres + 0.05;
    return new Ring({ ...options, gap }).strike(0).damage;
  },
  breach: (options) => duel(options).guard(0).strike(1, 'heavy').damage,
  chip: (options) => new Ring(options).guard(1).strike(0).damage,
  thorns: (options) => lostBy(1, new Ring(options).guard(0).press(1, 'light').pass(60)),
  ownBlows: (options) =>
    new Ring(options).press(0, 'own').press(1, 'light').pass(90).state.tallies[0].deeds.owns,
  parries(options) {
    const ring = new Ring(options).press(1, 'light');
    return ring
      .pass(ring.kit(1).buttons.light.windUpTicks - 2)
      .guard(0)
      .pass(9).state.tallies[0].deeds.parries;
  },
  healed: (options) => wounded(new Ring(options), 0, 60).press(0, 'light').pass(60).fighter(0).hp,
  rested: (options) => wounded(ladder(options), 0, 10).fell(1).fighter(0).hp,
  finish: (options) => wounded(new Ring(options), 1, 35).strike(0).damage,
  desperate: (options) => wounded(new Ring(options), 0, 20).strike(0).damage,
  push: (options) => new Ring(options).press(0, 'light').pass(90).gap,
  wall(options) {
    const ring = new Ring(options);
    return lostBy(
      1,
      ring
        .place(1.2, ring.world.tables.arena.lineMetres - 0.6)
        .press(0, 'light')
        .pass(60),
    );
  },
  counter: (options) => new Ring(options).press(1, 'own').strike(0).damage,
  punish(options) {
    const ring = new Ring(options).guard(0);
    ring.strike(1);
    return ring.strike(0).damage;
  },
  bled: (options) => lostBy(1, new Ring(options).press(0, 'light').pass(600)),
  secondHit(options) {
    const ring = new Ring(options);
    ring.strike(0);
    return ring.reset().strike(0).damage;
  },
  cooldown: (options) => new Ring(options).press(0, 'own').pass(70).fighter(0).timers.cooldown,
  survives: (options) => wounded(new Ring(options), 0, 1).press(1, 'light').pass(40).fighter(0).hp,
  afterWait: (options) => new Ring(options).pass(300).strike(0).damage,
  afterFeint: (options) => new Ring(options).press(0, 'own').pass(5).guard(0).pass(5).strike(0).damage,
  score: (options) => wounded(ladder({ ...options, machine: true }), 1, 0).pass(1).view.score,
  room: (options) => new Ring(options).steer(1, -1).pass(400).fighter(1).x,
  clock: (options) => new Ring(options).untilPhase('round-over'),
  theirPerks: (options) => ladder(options).fighter(1).perks.length,
  ownPerks: (options) => ladder(options).fighter(0).perks.length,
  choices: (options) => ladder(options).fell(1).view.ladder.offer.length,
  theirBlows: (options) => lostBy(0, ladder(options).press(1, 'own').press(0, 'light').pass(90)),
  theySurvive: (options) => wounded(ladder(options), 1, 1).press(0, 'light').pass(40).fighter(1).hp,
};

/** What rises, and what falls. */
const PERKS = {
  'long-haft': ['reach lightTicks', ''],
  'quick-hands': ['', 'lightTicks light'],
  'iron-will': ['ownBlows taken', ''],
  duellist: ['parries breach', ''],
  'spiked-guard': ['thorns', 'pace'],
  bloodthirst: ['healed', 'rested'],
  executioner: ['finish', 'light'],
  'last-stand': ['desperate', 'hp'],
  'battering-ram': ['push wall', 'pace'],
  viper: ['counter', 'heavy'],
  opportunist: ['punish', 'counter'],
  serrated: ['bled', 'light'],
  momentum: ['secondHit taken', ''],
  'winged-sandals': ['pace', 'hp'],
  'bronze-plate': ['', 'taken pace'],
  showman: ['heavy', 'cooldown light'],
  reprieve: ['survives', 'hp'],
  surgeon: ['rested', 'light'],
  patience: ['afterWait lightTicks', ''],
  trickster: ['afterFeint', 'heavy'],
  'guard-biter': ['chip', 'heavy'],
  'crowd-pleaser': ['score taken', ''],
};

const TWISTS = {
  'sharp-steel': ['light taken', ''],
  pit: ['', 'room'],
  'spiked-walls': ['wall', ''],
  'no-rest': ['healed', 'rested'],
  hourglass: ['', 'clock'],
  'cracked-shields': ['chip', ''],
  'fencing-school': ['parries', ''],
  spectacle: ['heavy', 'cooldown'],
  mud: ['', 'pace push'],
  veterans: ['theirPerks', ''],
  fate: ['ownPerks', 'choices'],
  'open-wounds': ['bled', ''],
  juggernauts: ['theirBlows', ''],
  'second-wind': ['theySurvive', ''],
};

function expectChanges(options, [rising, falling]: string[]) {
  const signs = (names: string) =>
    names
      .split(' ')
      .filter(Boolean)
      .map((name) => [name, Math.sign(measures[name](options) - measures[name]({}))]);
  expect(signs(rising).filter(([, sign]) => sign !== 1)).toEqual([]);
  expect(signs(falling).filter(([, sign]) => sign !== -1)).toEqual([]);
}

test('there are at least 18 perks', () => expect(PERK_IDS.length).toBeGreaterThanOrEqual(18));

test.each(PERK_IDS)('the perk %s gives and takes', (perk) => expectChanges({ perks: [[perk]] }, PERKS[perk]));

test.each(TWIST_IDS)('the twist %s changes its rule', (twist) =>
  expectChanges({ twists: [twist] }, TWISTS[twist]),
);

test('a twist multiplies the score', () => {
  const factor = measures.score({ twists: ['pit'] }) / measures.score({});
  expect(factor).toBeCloseTo(game.career.twists.pit.scoreFactor, 2);
});

test('a streak ends with a blow taken, and a wait with a blow struck', () => {
  const ring = new Ring({ perks: [['momentum', 'patience']] }).pass(300);
  ring.strike(0);
  ring.reset().strike(1);
  expect(ring.view.fighters[0].bonusShare).toBe(0);
});

test('a reprieve comes once in a Ladder', () => {
  const ring = wounded(ladder({ perks: [['reprieve']] }), 0, 1);
  expect(ring.strike(1).lethal).toBe(false);
  ring.reset().fell(1).send(0, { type: 'perk', perk: ring.view.ladder.offer[0] }).untilPhase('fight');
  expect(wounded(ring, 0, 1).place(1.3).strike(1).lethal).toBe(true);
});

test('bleeding never fells', () => {
  const ring = new Ring({ perks: [['serrated']] });
  ring.strike(0);
  expect(wounded(ring, 1, 2).pass(600).view).toMatchObject({
    phase: 'fight',
    fighters: [{}, { bleeding: false }],
  });
});
