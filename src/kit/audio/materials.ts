/** The knocks, scrapes and blasts that the games' effects are put together from. */
import { after, type Layer } from './recipe.ts';

/** Steel on steel: a snap, and two overtones that do not agree. */
export function clack(hertz: number, gain = 1): Layer[] {
  return [
    { wave: 'noise', bandpass: hertz * 1.6, q: 1.5, seconds: 0.045, gain: 0.9 * gain },
    { wave: 'triangle', hertz, seconds: 0.06, gain: 0.22 * gain },
    { wave: 'sine', hertz: hertz * 2.76, seconds: 0.1, gain: 0.09 * gain },
  ];
}

/** One part sliding along another. */
export function scrape(fromHertz: number, toHertz: number, seconds: number, gain = 1): Layer {
  return {
    wave: 'noise',
    bandpass: [fromHertz, toHertz],
    q: 3,
    flutter: { hertz: 90, depth: 0.5 },
    attackSeconds: seconds * 0.3,
    holdSeconds: seconds * 0.4,
    seconds,
    gain: 0.5 * gain,
  };
}

/** The weight of a blow: a pitch that drops away. */
export function thump(hertz: number, seconds: number, gain = 1): Layer {
  return { wave: 'triangle', hertz: [hertz, hertz * 0.4, hertz * 0.25], seconds, gain: 0.6 * gain };
}

/** Burning powder: bright at first, then a rumble. */
export function blast(hertz: number, seconds: number, gain = 1): Layer {
  const lowpass = [hertz, hertz / 4, hertz / 10] as const;
  return { wave: 'noise', lowpass, holdSeconds: seconds * 0.06, seconds, gain: 0.8 * gain };
}

/** Something fast through the air. */
export function whoosh(fromHertz: number, toHertz: number, seconds: number, gain = 1): Layer {
  const bandpass = [fromHertz, toHertz] as const;
  return { wave: 'noise', bandpass, q: 2, attackSeconds: seconds * 0.3, seconds, gain: 0.7 * gain };
}

export function hiss(seconds: number, gain = 1): Layer {
  const bandpass = [6500, 3500] as const;
  return {
    wave: 'noise',
    bandpass,
    attackSeconds: 0.02,
    holdSeconds: seconds / 4,
    seconds,
    gain: 0.25 * gain,
  };
}

/** One stone on another. */
export function knock(hertz: number, gain = 1): Layer[] {
  return [
    { wave: 'noise', bandpass: hertz * 2.5, q: 2, seconds: 0.09, gain: 1.1 * gain },
    { wave: 'triangle', hertz: [hertz, hertz * 0.7], seconds: 0.09, gain: 0.3 * gain },
  ];
}

/** Uneven, so that falling stones make no rhythm. */
const FALLING_STONES = [
  { share: 0.1, hertz: 900 },
  { share: 0.23, hertz: 1500 },
  { share: 0.31, hertz: 650 },
  { share: 0.52, hertz: 1200 },
  { share: 0.66, hertz: 800 },
  { share: 0.9, hertz: 1700 },
];

export function rubble(seconds: number, gain = 1): Layer[] {
  return FALLING_STONES.flatMap(({ share, hertz }) =>
    after(share * seconds, {
      wave: 'noise',
      bandpass: hertz,
      q: 3,
      seconds: 0.12,
      gain: (1.5 - share) * gain,
    }),
  );
}

export function shards(gain = 1): Layer[] {
  return [3100, 4700, 3900, 5600].flatMap((hertz, index) =>
    after(index * 0.03, { wave: 'sine', hertz, seconds: 0.2, gain: 0.1 * gain }),
  );
}
