/** What the sounds of fighters' throats and of the crowd are made of. */
import type { Hertz, Layer } from '../kit/audio/recipe.ts';

export function throat(hertz: Hertz, vowelHertz: Hertz, seconds: number, gain = 1): Layer {
  return {
    wave: 'sawtooth',
    hertz,
    bandpass: vowelHertz,
    q: 2,
    flutter: { hertz: 31, depth: 0.6 },
    attackSeconds: seconds * 0.15,
    holdSeconds: seconds * 0.35,
    seconds,
    gain: 0.7 * gain,
  };
}

/** Thousands of voices: noise through the two formants of an open "ah". */
export function cheer(seconds: number, gain = 1): Layer[] {
  return [750, 1250].map((hertz) => ({
    wave: 'noise',
    bandpass: [hertz * 0.8, hertz * 1.1, hertz],
    q: 2.5,
    flutter: { hertz: hertz / 170, depth: 0.15 },
    attackSeconds: seconds * 0.2,
    holdSeconds: seconds * 0.3,
    seconds,
    gain: 0.3 * gain,
  }));
}

/** Many low voices on "oo", sinking. */
export function boo(seconds: number): Layer[] {
  const swell = { attackSeconds: seconds * 0.2, holdSeconds: seconds * 0.4, seconds };
  return [
    ...[131, 147, 172, 199].map((hertz): Layer => ({
      wave: 'sawtooth',
      hertz: [hertz, hertz * 1.04, hertz * 0.8],
      bandpass: [480, 360],
      q: 2,
      vibrato: { hertz: hertz / 30, cents: 30 },
      ...swell,
      gain: 0.14,
    })),
    { wave: 'noise', bandpass: [520, 340], q: 3, ...swell, gain: 0.35 },
  ];
}

export const clap: Layer = {
  wave: 'noise',
  bandpass: 1500,
  q: 0.8,
  attackSeconds: 0.012,
  seconds: 0.13,
  gain: 0.35,
};
