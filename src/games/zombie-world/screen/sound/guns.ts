/** What a gun's sounds are made of, and each movement of the hands that works it. A player can reload by ear. */
import { blast, clack, hiss, knock, scrape, thump, whoosh } from '../../../../kit/audio/materials.ts';
import { after, type Layer, type Sound } from '../../../../kit/audio/recipe.ts';
import type { Gesture } from '../../protocol.ts';

export function crack(hertz: number, gain: number): Layer {
  return { wave: 'noise', highpass: hertz, seconds: 0.04, gain };
}

export function bowstring(hertz: number, seconds: number): Layer {
  return {
    wave: 'sawtooth',
    hertz: [hertz * 1.3, hertz, hertz * 0.96],
    lowpass: [3200, 400],
    q: 5,
    flutter: { hertz: 34, depth: 0.5 },
    seconds,
    gain: 0.5,
  };
}

/** What the player's own hands do must always be heard. */
function byHand(...layers: Layer[]): Sound {
  return { layers, varyCents: 40, vital: true };
}

export const SENTRY_SHOT: Sound = {
  layers: [blast(7000, 0.08, 0.4), { wave: 'square', hertz: [900, 300], seconds: 0.06, gain: 0.08 }],
};

/** A part that opens falls in pitch, and one that closes rises. */
export const GESTURE_SOUNDS: Record<Gesture, Sound> = {
  'pull-magazine': byHand(...clack(1500, 0.6), scrape(2400, 900, 0.14), ...after(0.13, ...knock(380, 0.3))),
  'push-magazine': byHand(scrape(900, 2000, 0.06), ...after(0.05, ...clack(820), thump(380, 0.09, 0.5))),
  rack: byHand(
    ...clack(1100, 0.7),
    scrape(1600, 3200, 0.09),
    ...after(0.1, ...clack(1650), thump(500, 0.06, 0.4)),
  ),
  'bolt-back': byHand(
    ...clack(950, 0.7),
    scrape(2000, 800, 0.15),
    ...after(0.14, ...clack(620, 0.7)),
    // The spent case rings on the stones, and bounces once.
    ...after(0.32, { wave: 'sine', hertz: 4200, seconds: 0.2, gain: 0.07 }),
    ...after(0.43, { wave: 'sine', hertz: 4350, seconds: 0.25, gain: 0.04 }),
  ),
  'bolt-forward': byHand(
    scrape(800, 2200, 0.1),
    ...after(0.09, ...clack(760), thump(340, 0.09, 0.5)),
    ...after(0.17, ...clack(1300, 0.7)),
  ),
  recock: byHand(
    ...clack(520),
    scrape(600, 1500, 0.14, 1.3),
    ...after(0.16, ...clack(700, 1.1), thump(280, 0.14, 0.7)),
  ),
  'load-bolt': byHand(scrape(500, 1300, 0.1, 1.3), ...after(0.09, ...knock(480, 0.9), ...clack(2100, 0.3))),
};

/** Played at each notch of the draw, higher as it tightens. */
export const TENSION_SOUNDS = {
  string: {
    layers: [
      {
        wave: 'sawtooth',
        hertz: [48, 66],
        bandpass: [620, 820],
        q: 5,
        attackSeconds: 0.02,
        holdSeconds: 0.05,
        seconds: 0.14,
        gain: 0.8,
      },
    ],
    gapSeconds: 0.06,
  },
  crank: {
    layers: [...clack(900, 0.6), ...after(0.022, ...knock(300, 0.3))],
    varyCents: 15,
    gapSeconds: 0.03,
  },
} satisfies Record<string, Sound>;

export const HANDLING = {
  select: byHand(whoosh(700, 2000, 0.1, 0.6), ...after(0.06, ...clack(1200, 0.55))),
  dryClick: { ...byHand(...clack(2300, 0.7), ...after(0.05, ...clack(1400, 0.25))), gapSeconds: 0.12 },
  /** A part that will not move yet. */
  stuck: { ...byHand(...knock(210, 0.7), ...after(0.08, ...knock(170, 0.6))), gapSeconds: 0.2 },
  /** A magazine's slide locks open on its last round. */
  emptied: byHand(...after(0.1, ...clack(2600, 0.4), { wave: 'sine', hertz: 2950, seconds: 0.5, gain: 0.1 })),
  scope: byHand({ wave: 'sine', hertz: [900, 2200, 2400], attackSeconds: 0.04, seconds: 0.25, gain: 0.12 }),
  overheated: byHand(...clack(420), hiss(1.3), {
    wave: 'square',
    hertz: [620, 240],
    lowpass: 1800,
    holdSeconds: 0.15,
    seconds: 0.5,
    gain: 0.1,
  }),
  cooled: byHand(
    ...clack(1800, 0.3),
    ...after(0.07, { wave: 'sine', hertz: 1760, seconds: 0.4, gain: 0.15 }),
  ),
  /** An arrow quivers in the ground. */
  landed: {
    layers: [
      ...knock(240, 0.5),
      { wave: 'triangle', hertz: 310, flutter: { hertz: 28, depth: 1 }, seconds: 0.3, gain: 0.14 },
    ],
  },
} satisfies Record<string, Sound>;
