/** How each of Siege's conditions looks and sounds. */
import { bell, tom } from '../../../../kit/audio/instruments.ts';
import { blast, knock, rubble, shards } from '../../../../kit/audio/materials.ts';
import { jingle } from '../../../../kit/audio/notes.ts';
import { after, type Layer, type Sound } from '../../../../kit/audio/recipe.ts';
import type { Pen } from '../../../../kit/canvas/pen.ts';
import { around, type Bounds } from '../../../../kit/canvas/sprite.ts';
import type { ConditionId } from '../../content/conditions.ts';
import { BLOOD_MOON, type Hour } from '../art/sky.ts';
import * as art from '../art/weather.ts';

/** Specks that cross the field. Speeds are pixels a second, and `across` is toward the night's front. */
export interface Drift {
  readonly draw: (pen: Pen) => void;
  readonly bounds: Bounds;
  readonly count: number;
  readonly across: number;
  readonly down: number;
  readonly wobblePixels: number;
}

export interface ConditionLook {
  /** The colour of the dark, which is multiplied over the ground. */
  readonly gloom: string;
  /** In place of the usual night's. */
  readonly hour?: Hour;
  /** Baked over the field. */
  readonly dress?: (pen: Pen, setting: art.Setting) => void;
  readonly drifts?: readonly Drift[];
  /** Played every `AMBIENCE_SECONDS` through the night. */
  readonly ambience?: Sound;
  /** Played as the night falls, and now and then through it. */
  readonly call: Sound;
}

export const AMBIENCE_SECONDS = 2;

const SWELL = { attackSeconds: 0.7, holdSeconds: 1.4, seconds: 3.4 };
const bed = (...layers: Layer[]): Sound => ({ layers, varyCents: 120 });
const far = (...layers: Layer[]): Sound => ({ layers, reverb: 0.9, gain: 0.8 });
const howl = (hertz: number, gain: number): Layer => ({
  ...{ wave: 'noise', bandpass: [hertz, hertz * 2, hertz * 1.2], q: 6, gain },
  ...SWELL,
});
const drone = (hertz: number, gain: number): Layer => ({
  ...{ wave: 'sawtooth', hertz, lowpass: 700, vibrato: { hertz: 6, cents: 40 }, gain },
  ...SWELL,
});

export const CONDITION_LOOKS: Record<ConditionId, ConditionLook> = {
  fog: {
    gloom: '#56648c',
    dress: art.drawFogBank,
    drifts: [{ draw: art.drawWisp, bounds: around(90, 18), count: 7, across: 9, down: 0, wobblePixels: 4 }],
    // A foghorn.
    call: far({ wave: 'sawtooth', hertz: 73.4, lowpass: 420, ...SWELL, attackSeconds: 0.2, gain: 0.3 }),
  },
  swarm: {
    gloom: '#46685c',
    dress: art.drawBurrows,
    ambience: bed(drone(147, 0.035), drone(156, 0.03)),
    call: far(drone(220, 0.08), drone(233, 0.08)),
  },
  rain: {
    gloom: '#40608c',
    dress: art.drawPuddles,
    drifts: [
      { draw: art.drawRaindrop, bounds: around(5, 18), count: 60, across: 0, down: 760, wobblePixels: 0 },
    ],
    ambience: bed({ wave: 'noise', bandpass: 4200, q: 0.5, ...SWELL, gain: 0.08 }),
    call: far(blast(2600, 0.5, 0.6), ...after(0.2, { ...blast(600, 3), flutter: { hertz: 9, depth: 0.6 } })),
  },
  blackout: {
    gloom: '#1a1a30',
    dress: art.drawDeadTown,
    // A generator runs down.
    call: far({
      wave: 'sawtooth',
      hertz: [240, 90, 30],
      lowpass: 800,
      holdSeconds: 0.8,
      seconds: 1.8,
      gain: 0.2,
    }),
  },
  'side-breach': {
    gloom: '#6c5478',
    dress: art.drawGapStripes,
    call: far(blast(900, 1, 0.6), ...rubble(1.1, 0.6)),
  },
  gale: {
    gloom: '#4a6490',
    drifts: [
      { draw: art.drawGust, bounds: around(62, 10), count: 9, across: 520, down: 0, wobblePixels: 6 },
      { draw: art.drawLeaf, bounds: around(10, 7), count: 26, across: 300, down: 30, wobblePixels: 16 },
    ],
    ambience: bed(howl(380, 0.3)),
    call: far(howl(620, 0.7)),
  },
  doors: {
    gloom: '#5c509c',
    dress: art.drawSplinters,
    call: far(...[0, 0.3, 0.6].flatMap((seconds) => after(seconds, ...knock(170)))),
  },
  'blood-moon': {
    gloom: '#e06460',
    hour: BLOOD_MOON,
    call: far(drone(73.4, 0.16), drone(104, 0.12), ...jingle(bell, 0.5, 'D4 G#4')),
  },
  frost: {
    gloom: '#5878bc',
    dress: art.drawSnow,
    drifts: [
      { draw: art.drawSnowflake, bounds: around(4), count: 54, across: 12, down: 52, wobblePixels: 12 },
    ],
    ambience: bed(howl(1100, 0.16)),
    call: far(...shards(), ...after(0.3, ...shards(0.6))),
  },
  procession: {
    gloom: '#4c4484',
    dress: art.drawCandles,
    ambience: { layers: jingle(tom, 0.25, 'D2 . . . D2 . A1 .'), gain: 0.45, reverb: 0.7, varyCents: 0 },
    call: far(...jingle(bell, 0.7, 'D4 - D4 -')),
  },
};
