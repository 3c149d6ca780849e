/** The tomb's own instruments, and the stuff that its effects are made of. */
import { clack } from '../../../../kit/audio/materials.ts';
import type { Instrument } from '../../../../kit/audio/notes.ts';
import { after, type Hertz, type Layer, type Sound, type Wave } from '../../../../kit/audio/recipe.ts';

export function glide(wave: Wave, hertz: Hertz, seconds: number, gain: number): Layer {
  return { wave, hertz, seconds, gain };
}

/** Notes, which are never detuned. */
export function tuned(gain: number, ...layers: Layer[]): Sound {
  return { layers, gain, varyCents: 0, reverb: 0.5, gapSeconds: 0.1 };
}

export const chime: Instrument = (hertz) => [
  glide('sine', hertz, 0.5, 0.24),
  glide('sine', hertz * 2.76, 0.16, 0.07),
];

export const harp: Instrument = (hertz) => [
  glide('triangle', hertz, 1.1, 0.3),
  glide('sine', hertz * 2, 0.3, 0.08),
];

/** A reed that slides up into its note. */
export const shawm: Instrument = (hertz, seconds) => [
  {
    ...glide('square', [hertz * 0.96, ...Array<number>(7).fill(hertz)], seconds + 0.2, 0.1),
    attackSeconds: 0.03,
    holdSeconds: seconds * 0.7,
    lowpass: hertz * 4,
    vibrato: { hertz: 6, cents: 20 },
  },
];

export const choir: Instrument = (hertz, seconds) =>
  [0.995, 1.005].map((detune) => ({
    ...glide('sawtooth', hertz * detune, seconds + 0.7, 0.14),
    attackSeconds: 0.12,
    holdSeconds: seconds * 0.5,
    bandpass: 900,
    q: 1.5,
    vibrato: { hertz: 5, cents: 14 },
  }));

/** The rim of a goblet drum. */
export const tek: Instrument = () => [
  { wave: 'noise', bandpass: 3000, q: 2, seconds: 0.06, gain: 0.5 },
  glide('triangle', [760, 620], 0.06, 0.2),
];

export const gong: Instrument = (hertz, seconds) =>
  [1, 2.02, 2.76, 4.1, 5.4].map((overtone, place) => ({
    ...glide('sine', hertz * overtone, seconds * (1 - place * 0.12), 0.16 - place * 0.02),
    flutter: { hertz: 3 + place, depth: 0.3 },
  }));

/** A chain's rattle. */
export function links(gain: number): Layer[] {
  return [2900, 2200, 3400, 2500].flatMap((hertz, place) => after(place * 0.055, ...clack(hertz, gain)));
}

/** A throat: `mouth` is the pitch that it rings at, and `rasp` how many times a second it catches. */
export function cry(hertz: Hertz, mouth: Hertz, seconds: number, rasp: number): Layer {
  return {
    ...glide('sawtooth', hertz, seconds, 0.7),
    attackSeconds: seconds * 0.12,
    holdSeconds: seconds * 0.45,
    bandpass: mouth,
    q: 2,
    flutter: { hertz: rasp, depth: 0.6 },
  };
}
