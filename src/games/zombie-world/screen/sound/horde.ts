/** A voice for each type of zombie, so that at night a player can hear what is coming, and from which side. */
import { jingle } from '../../../../kit/audio/notes.ts';
import { bell } from '../../../../kit/audio/instruments.ts';
import { blast, clack, hiss, knock, rubble, thump } from '../../../../kit/audio/materials.ts';
import { after, type Layer, type Sound } from '../../../../kit/audio/recipe.ts';
import type { ZombieId } from '../../content/zombies.ts';
import type { Harm } from '../../protocol.ts';

interface Throat {
  hertz: number;
  /** The two resonances of the mouth, which make the vowel. */
  vowel: readonly [number, number];
  growl: { hertz: number; depth: number };
  quaver: { hertz: number; cents: number };
  /** How much of the voice is only air. */
  breath: number;
  /** The length of a groan. */
  seconds: number;
  /** A second pitch, as a ratio of the first. */
  overtone: number;
  gain: number;
}

const THROATS: Record<ZombieId, Throat> = {
  // A tired moan.
  walker: {
    hertz: 112,
    vowel: [520, 980],
    breath: 0.25,
    seconds: 0.95,
    overtone: 1.01,
    gain: 1,
    growl: { hertz: 27, depth: 0.5 },
    quaver: { hertz: 5, cents: 45 },
  },
  // A shriek.
  runner: {
    hertz: 360,
    vowel: [1050, 2500],
    breath: 0.6,
    seconds: 0.42,
    overtone: 1.06,
    gain: 0.7,
    growl: { hertz: 68, depth: 0.7 },
    quaver: { hertz: 13, cents: 90 },
  },
  // A rumble inside a helmet.
  tank: {
    hertz: 62,
    vowel: [340, 700],
    breath: 0.15,
    seconds: 1.1,
    overtone: 1.5,
    gain: 1.3,
    growl: { hertz: 17, depth: 0.7 },
    quaver: { hertz: 3, cents: 25 },
  },
  // A bull's snort.
  rammer: {
    hertz: 146,
    vowel: [720, 1300],
    breath: 1,
    seconds: 0.55,
    overtone: 0.5,
    gain: 1,
    growl: { hertz: 39, depth: 0.9 },
    quaver: { hertz: 8, cents: 30 },
  },
  // A chant on two notes that clash.
  necromancer: {
    hertz: 220,
    vowel: [440, 930],
    breath: 0.35,
    seconds: 1.4,
    overtone: 1.414,
    gain: 0.6,
    growl: { hertz: 5, depth: 0.5 },
    quaver: { hertz: 5.5, cents: 22 },
  },
  // A gargle.
  splitter: {
    hertz: 175,
    vowel: [480, 1500],
    breath: 0.2,
    seconds: 0.7,
    overtone: 1.26,
    gain: 1,
    growl: { hertz: 14, depth: 1 },
    quaver: { hertz: 19, cents: 520 },
  },
  // A roar.
  'big-one': {
    hertz: 47,
    vowel: [430, 860],
    breath: 0.9,
    seconds: 1.8,
    overtone: 2.03,
    gain: 2,
    growl: { hertz: 23, depth: 0.8 },
    quaver: { hertz: 4, cents: 70 },
  },
  // A chitter.
  spider: {
    hertz: 1250,
    vowel: [2800, 4900],
    breath: 0.7,
    seconds: 0.3,
    overtone: 1.33,
    gain: 0.7,
    growl: { hertz: 31, depth: 1 },
    quaver: { hertz: 31, cents: 200 },
  },
};

/** `tune` is the pitch at the start, the middle and the end, as ratios of the throat's own. */
function utter(throat: Throat, lengthShare: number, tune: readonly [number, number, number]): Layer[] {
  const seconds = throat.seconds * lengthShare;
  const shape = { seconds, attackSeconds: seconds * 0.12, holdSeconds: seconds * 0.4, flutter: throat.growl };
  const cords = (ratio: number, resonance: number, gain: number): Layer => {
    const hertz = throat.hertz * ratio;
    return {
      wave: 'sawtooth',
      hertz: [hertz * tune[0], hertz * tune[1], hertz * tune[2]],
      ...shape,
      // The mouth opens and closes again.
      bandpass: [resonance * 0.75, resonance * 1.15, resonance * 0.7],
      q: 3.5,
      vibrato: throat.quaver,
      gain: gain * throat.gain,
    };
  };
  const [low, high] = throat.vowel;
  return [
    cords(1, low, 0.4),
    cords(throat.overtone, high, 0.3),
    { wave: 'noise', bandpass: [high, low], q: 2, ...shape, gain: 0.3 * throat.breath * throat.gain },
  ];
}

const BREAKING_EARTH: Layer = {
  wave: 'noise',
  bandpass: [300, 900],
  flutter: { hertz: 21, depth: 0.9 },
  attackSeconds: 0.06,
  seconds: 0.4,
  gain: 0.4,
};

const SPLAT: Layer[] = [
  { wave: 'noise', bandpass: [2200, 350], q: 3, seconds: 0.22, gain: 1.2 },
  { wave: 'sine', hertz: [620, 130], seconds: 0.11, gain: 0.35 },
];

type Cry = 'rise' | 'groan' | 'hurt' | 'death' | 'roar';

function criesOf(throat: Throat): Record<Cry, Sound> {
  const usual = { varyCents: 160, reverb: 0.35 };
  const rise = [BREAKING_EARTH, ...after(0.1, ...utter(throat, 0.8, [0.75, 1.05, 1.15]))];
  return {
    rise: { ...usual, layers: rise, gain: 0.8, gapSeconds: 0.3 },
    groan: {
      ...usual,
      layers: utter(throat, 1.2, [0.95, 1.08, 0.8]),
      gain: 0.7,
      gapSeconds: throat.seconds * 2,
    },
    hurt: { ...usual, layers: utter(throat, 0.3, [1.5, 1.6, 1.1]), gapSeconds: 0.22 },
    death: { ...usual, layers: [...SPLAT, ...utter(throat, 0.75, [1.6, 1, 0.45])], gapSeconds: 0.07 },
    /** Before a charge or a summoning: a warning. */
    roar: { ...usual, layers: utter(throat, 1.3, [0.9, 1.4, 1.5]), gain: 1.4, gapSeconds: 0.4, vital: true },
  };
}

export const CRIES: Record<ZombieId, Record<Cry, Sound>> = {
  walker: criesOf(THROATS.walker),
  runner: criesOf(THROATS.runner),
  tank: criesOf(THROATS.tank),
  rammer: criesOf(THROATS.rammer),
  necromancer: criesOf(THROATS.necromancer),
  splitter: criesOf(THROATS.splitter),
  'big-one': criesOf(THROATS['big-one']),
  spider: criesOf(THROATS.spider),
};

const BULLET: Sound = {
  layers: [{ wave: 'noise', bandpass: [1700, 600], q: 1.5, seconds: 0.09, gain: 0.9 }, thump(380, 0.08, 0.5)],
};
const SHAFT: Sound = { layers: [...knock(420), thump(300, 0.14, 0.7)] };

/** A blow landing. Blasts and lightning have none, having been heard already. */
export const IMPACTS: Partial<Record<Harm, Sound>> = {
  pistol: BULLET,
  'machine-gun': BULLET,
  sentry: BULLET,
  sniper: SHAFT,
  bow: SHAFT,
  crossbow: SHAFT,
  spikes: { layers: clack(1400, 0.5), gapSeconds: 0.15 },
  fire: { layers: [{ ...hiss(0.25, 0.6), flutter: { hertz: 37, depth: 1 } }], gapSeconds: 0.3 },
  poison: {
    layers: [{ wave: 'sine', hertz: [320, 900], attackSeconds: 0.02, seconds: 0.12, gain: 0.15 }],
    varyCents: 300,
    gapSeconds: 0.2,
  },
};

export const KILLS = {
  golden: { layers: jingle(bell, 0.05, 'A5 D6 F6 A6'), gain: 0.6, varyCents: 0, reverb: 0.5, vital: true },
  boss: { layers: [thump(190, 1), blast(1800, 1.3, 0.8), ...rubble(0.9, 0.6)], reverb: 0.7, vital: true },
  /** Played higher with each kill in a row. */
  combo: { layers: jingle(bell, 0, 'D5'), gain: 0.6, varyCents: 0, reverb: 0.3, vital: true },
  comboLost: {
    layers: [
      { wave: 'square', hertz: [330, 150], lowpass: 900, holdSeconds: 0.08, seconds: 0.3, gain: 0.08 },
    ],
    varyCents: 0,
  },
} satisfies Record<string, Sound>;
