/** What the weapons' own sounds are made of, and their hits. */
import { clack, knock, shards, thump, whoosh } from '../../../../kit/audio/materials.ts';
import { after, type Layer, type Sound } from '../../../../kit/audio/recipe.ts';

/** Weapons never rest, so they sit below everything that the player must answer. */
export function weapon(...layers: Layer[]): Sound {
  return { layers, gain: 0.6, varyCents: 140, gapSeconds: 0.1 };
}

export function twang(hertz: number, seconds: number): Layer {
  return { wave: 'sawtooth', hertz: [hertz * 1.2, hertz], lowpass: [3000, 500], q: 4, seconds, gain: 0.4 };
}

export function ring(hertz: number, seconds: number, gain: number): Layer {
  return { wave: 'sine', hertz, attackSeconds: 0.02, seconds, gain };
}

export const SPARK: Layer = {
  wave: 'sawtooth',
  hertz: [1500, 300, 1100, 200],
  highpass: 700,
  flutter: { hertz: 70, depth: 0.9 },
  seconds: 0.18,
  gain: 0.3,
};
export const SPELL: Layer = {
  wave: 'triangle',
  hertz: [300, 900, 700],
  vibrato: { hertz: 28, cents: 90 },
  seconds: 0.22,
  gain: 0.25,
};

export const HITS = {
  flesh: { layers: [...knock(380, 0.6), thump(240, 0.07, 0.5)], gain: 0.6, varyCents: 300, gapSeconds: 0.07 },
  critical: { layers: [...clack(1500), thump(380, 0.1, 0.7)], gain: 0.6, varyCents: 150, gapSeconds: 0.16 },
  blocked: { layers: [...clack(1100), ring(1870, 0.22, 0.08)], gain: 0.6, varyCents: 120, gapSeconds: 0.12 },
  tripleCut: {
    layers: [
      ...[0, 1, 2].flatMap((cut) => after(cut * 0.05, whoosh(1200 + cut * 600, 5000, 0.1, 1.3))),
      ...after(0.1, ring(2637, 0.35, 0.09), thump(320, 0.14, 0.8)),
    ],
    gain: 0.8,
    gapSeconds: 0.2,
  },
  beheaded: { ...weapon(whoosh(5000, 900, 0.09, 1.2), ...after(0.06, ...knock(200, 1.2))), gapSeconds: 0.2 },
  lightning: weapon(SPARK),
  turretBuilt: weapon(...knock(420), ...after(0.07, ...knock(520)), ...after(0.14, ...clack(1200, 0.6))),
  shotCut: weapon(...clack(2400), ...shards(0.7)),
} satisfies Record<string, Sound>;
