/** Swords, shockwaves, bolts, blows, and what the traits do. */
import { blast, clack, knock, shards, thump, whoosh } from '../../../../kit/audio/materials.ts';
import { after, type Layer, type Sound } from '../../../../kit/audio/recipe.ts';

export function cry(fromHertz: number, toHertz: number, seconds: number, gain: number): Layer {
  const flutter = { hertz: 34, depth: 0.5 };
  return { wave: 'sawtooth', hertz: [fromHertz, toHertz], lowpass: 1800, flutter, seconds, gain };
}

export const FIGHT = {
  swing: { layers: [whoosh(2600, 700, 0.17, 1.3)], varyCents: 200 },
  shockwave: {
    layers: [
      whoosh(400, 4200, 0.45, 1.5),
      thump(420, 0.3),
      { wave: 'sawtooth', hertz: [220, 660, 880], lowpass: [900, 4000], seconds: 0.4, gain: 0.14 },
      ...after(0.12, ...shards(0.7)),
    ],
    reverb: 0.5,
    vital: true,
  },
  hit: { layers: [...knock(360, 0.8), blast(3200, 0.07, 0.5)], varyCents: 220, gapSeconds: 0.07 },
  warded: { layers: clack(1500, 0.9), gapSeconds: 0.1 },
  portalHit: {
    layers: [...knock(240), { wave: 'sine', hertz: [700, 620], seconds: 0.3, gain: 0.1 }],
    reverb: 0.5,
    gapSeconds: 0.1,
  },
  bolt: {
    layers: [{ wave: 'square', hertz: [1300, 420], lowpass: 2400, seconds: 0.2, gain: 0.11 }],
    gapSeconds: 0.12,
  },
  slam: { layers: [thump(260, 0.35), blast(1600, 0.35, 0.8)], reverb: 0.3, gapSeconds: 0.15 },
  hurt: { layers: [thump(360, 0.2, 1.2), blast(2600, 0.14), cry(330, 190, 0.15, 0.14)], vital: true },
  lightning: {
    layers: [
      { wave: 'square', hertz: [2400, 500], flutter: { hertz: 70, depth: 0.9 }, seconds: 0.25, gain: 0.12 },
      blast(6000, 0.2, 0.6),
    ],
    gapSeconds: 0.1,
  },
  split: {
    layers: [...knock(700), cry(900, 1500, 0.12, 0.14), ...after(0.1, cry(1100, 1700, 0.12, 0.14))],
    gapSeconds: 0.15,
  },
  drained: { layers: [{ wave: 'sine', hertz: [1200, 900, 300], seconds: 0.3, gain: 0.2 }], gapSeconds: 0.4 },
  masonry: { layers: knock(200, 1.1), gapSeconds: 0.2 },
  roused: { layers: [cry(190, 290, 0.6, 0.24), cry(285, 410, 0.5, 0.14)], reverb: 0.6, gapSeconds: 2 },
} satisfies Record<string, Sound>;
