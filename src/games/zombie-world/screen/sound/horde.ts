/** A voice for each type of zombie, so that at night a player can hear what is coming, and from which side. */
import { jingle } from '../../../../kit/audio/notes.ts';
import { bell } from '../../../../kit/audio/instruments.ts';
import { blast, clack, hiss, knock, rubble, thump } from '../../../../kit/audio/materials.ts';
import { after, type Layer, type Sound } from '../../../../kit/audio/recipe.ts';
import type { WeaponId } from '../../content/weapons.ts';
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

export type Cries = Record<'rise' | 'groan' | 'hurt' | 'death' | 'roar', Sound>;

export function criesOf(throat: Throat): Cries {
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

export const BULLET: Sound = {
  layers: [{ wave: 'noise', bandpass: [1700, 600], q: 1.5, seconds: 0.09, gain: 0.9 }, thump(380, 0.08, 0.5)],
};
export const SHAFT: Sound = { layers: [...knock(420), thump(300, 0.14, 0.7)] };

/** A blow landing that is not a gun's. Blasts and lightning have none, having been heard already. */
export const IMPACTS: Record<Exclude<Harm, WeaponId>, Sound | null> = {
  ...{ mine: null, bomb: null, blast: null, steam: null, chain: null },
  sentry: BULLET,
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
