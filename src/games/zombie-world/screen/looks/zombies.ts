/** How each zombie looks, moves and sounds. */
import type { ZombieId } from '../../content/zombies.ts';
import { BULL, DIGGER, SPITTER } from '../art/bosses.ts';
import { BIG_ONE, NECROMANCER, RAMMER, TANK } from '../art/elites.ts';
import type { Puppet, Stance } from '../art/puppet.ts';
import { MINIS, RUNNER, RUNTS, SPIDER, SPLITTER, WALKERS } from '../art/rabble.ts';
import { criesOf, type Cries } from '../sound/horde.ts';

interface ZombieLook {
  /** Several are shared out by id. */
  readonly puppets: readonly Puppet[];
  /** The puppets of its small ones, which it splits into or which swarm; null for its own, drawn smaller. */
  readonly minis: readonly Puppet[] | null;
  /** Whether it turns to face the way that it swerves. */
  readonly facesItsWay: boolean;
  /** How hard its legs work while it strikes. */
  readonly strikeVigour: number;
  /** A boss's stance through its weak moment. */
  readonly weakPose: (progress: number) => Stance;
  readonly cries: Cries;
}

const PLAIN = {
  minis: null,
  weakPose: () => ({ reach: 0.9, crouch: -0.05, vigour: 0.5, pace: 3 }),
  facesItsWay: false,
  strikeVigour: 0.2,
};

// prettier-ignore
export const ZOMBIE_LOOKS: Record<ZombieId, ZombieLook> = {
  walker: {
    ...PLAIN, puppets: WALKERS, minis: RUNTS,
    // A tired moan.
    cries: criesOf({
      hertz: 112, vowel: [520, 980], breath: 0.25, seconds: 0.95, overtone: 1.01, gain: 1,
      growl: { hertz: 27, depth: 0.5 }, quaver: { hertz: 5, cents: 45 },
    }),
  },
  runner: {
    ...PLAIN, puppets: [RUNNER], facesItsWay: true,
    // A shriek.
    cries: criesOf({
      hertz: 360, vowel: [1050, 2500], breath: 0.6, seconds: 0.42, overtone: 1.06, gain: 0.7,
      growl: { hertz: 68, depth: 0.7 }, quaver: { hertz: 13, cents: 90 },
    }),
  },
  tank: {
    ...PLAIN, puppets: [TANK],
    // A rumble inside a helmet.
    cries: criesOf({
      hertz: 62, vowel: [340, 700], breath: 0.15, seconds: 1.1, overtone: 1.5, gain: 1.3,
      growl: { hertz: 17, depth: 0.7 }, quaver: { hertz: 3, cents: 25 },
    }),
  },
  rammer: {
    ...PLAIN, puppets: [RAMMER],
    // A bull's snort.
    cries: criesOf({
      hertz: 146, vowel: [720, 1300], breath: 1, seconds: 0.55, overtone: 0.5, gain: 1,
      growl: { hertz: 39, depth: 0.9 }, quaver: { hertz: 8, cents: 30 },
    }),
  },
  necromancer: {
    ...PLAIN, puppets: [NECROMANCER],
    // A chant on two notes that clash.
    cries: criesOf({
      hertz: 220, vowel: [440, 930], breath: 0.35, seconds: 1.4, overtone: 1.414, gain: 0.6,
      growl: { hertz: 5, depth: 0.5 }, quaver: { hertz: 5.5, cents: 22 },
    }),
  },
  splitter: {
    ...PLAIN, puppets: [SPLITTER], minis: MINIS,
    // A gargle.
    cries: criesOf({
      hertz: 175, vowel: [480, 1500], breath: 0.2, seconds: 0.7, overtone: 1.26, gain: 1,
      growl: { hertz: 14, depth: 1 }, quaver: { hertz: 19, cents: 520 },
    }),
  },
  'big-one': {
    ...PLAIN, puppets: [BIG_ONE],
    // A roar.
    cries: criesOf({
      hertz: 47, vowel: [430, 860], breath: 0.9, seconds: 1.8, overtone: 2.03, gain: 2,
      growl: { hertz: 23, depth: 0.8 }, quaver: { hertz: 4, cents: 70 },
    }),
  },
  spider: {
    ...PLAIN, puppets: [SPIDER], strikeVigour: 1.4,
    // A chitter.
    cries: criesOf({
      hertz: 1250, vowel: [2800, 4900], breath: 0.7, seconds: 0.3, overtone: 1.33, gain: 0.7,
      growl: { hertz: 31, depth: 1 }, quaver: { hertz: 31, cents: 200 },
    }),
  },
  bull: {
    ...PLAIN, puppets: [BULL],
    // It lowers its horns and paws the ground.
    weakPose: (progress) => ({ crouch: 0.12 * progress, vigour: 1.5, pace: 3 }),
    // A bellow.
    cries: criesOf({
      hertz: 84, vowel: [380, 760], breath: 0.8, seconds: 1.3, overtone: 1.5, gain: 1.7,
      growl: { hertz: 34, depth: 0.6 }, quaver: { hertz: 6, cents: 40 },
    }),
  },
  spitter: {
    ...PLAIN, puppets: [SPITTER],
    weakPose: (progress) => ({ reach: progress, swell: 0.28 * progress, vigour: 0.3, pace: 5 }),
    // A croak.
    cries: criesOf({
      hertz: 96, vowel: [600, 1700], breath: 0.3, seconds: 1, overtone: 2.5, gain: 1.6,
      growl: { hertz: 11, depth: 1 }, quaver: { hertz: 22, cents: 380 },
    }),
  },
  digger: {
    ...PLAIN, puppets: [DIGGER], strikeVigour: 1,
    weakPose: () => ({ reach: 0.35, vigour: 1.2, pace: 2.5 }),
    // A cackle.
    cries: criesOf({
      hertz: 190, vowel: [800, 1900], breath: 0.9, seconds: 1.1, overtone: 0.51, gain: 1.3,
      growl: { hertz: 7, depth: 1 }, quaver: { hertz: 7, cents: 240 },
    }),
  },
};
