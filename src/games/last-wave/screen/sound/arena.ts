/** The other side: traps, the crowd in the stands, and what the enemies' own sounds are made of. */
import { cheer, throat } from '../../../../colosseum/voices.ts';
import {
  blast,
  clack,
  hiss,
  knock,
  rubble,
  scrape,
  shards,
  thump,
  whoosh,
} from '../../../../kit/audio/materials.ts';
import { after, type Layer, type Sound } from '../../../../kit/audio/recipe.ts';
import type { EnemyId } from '../../content/enemies.ts';
import type { Threat } from '../../protocol-field.ts';

export function tell(...layers: Layer[]): Sound {
  return { layers, gain: 0.7, varyCents: 120, gapSeconds: 0.35 };
}

export const IMPACTS: Record<Exclude<Threat, EnemyId | 'embers'>, Sound> = {
  volley: tell(...knock(700), ...after(0.04, ...knock(900)), ...after(0.09, ...knock(600))),
  spite: tell(...shards(), blast(2800, 0.4)),
  spikes: tell(scrape(1500, 4500, 0.1), ...after(0.07, ...clack(800))),
  geysers: tell(blast(1800, 0.7), hiss(0.6)),
  chariots: {
    layers: [{ ...blast(2000, 1.5), attackSeconds: 0.3, flutter: { hertz: 13, depth: 0.8 } }],
    gain: 0.8,
  },
};

export const DEATHS = {
  man: {
    layers: [{ wave: 'triangle', hertz: [520, 170], seconds: 0.11, gain: 0.3 }, ...knock(300, 0.4)],
    gain: 0.7,
    varyCents: 350,
    gapSeconds: 0.06,
  },
  armoured: tell(...clack(600), ...after(0.08, ...clack(450, 0.8)), ...after(0.17, ...clack(760, 0.5))),
  beast: { ...tell(throat([700, 900, 400], 1400, 0.18, 0.7)), gapSeconds: 0.15 },
  elite: { layers: [blast(3600, 0.6), thump(240, 0.4), ...cheer(1.8)], reverb: 0.5, vital: true },
} satisfies Record<string, Sound>;

export const ARENA = {
  gate: {
    layers: [{ ...scrape(500, 800, 0.6), flutter: { hertz: 16, depth: 0.9 } }, ...after(0.55, ...knock(200))],
    gain: 0.6,
    gapSeconds: 3,
  },
  marks: { layers: [whoosh(250, 900, 0.9, 1.4)], gain: 0.7, gapSeconds: 1.5 },
  enraged: tell(throat([200, 330, 280], 1000, 0.35)),
  cheer: { layers: cheer(2.4), reverb: 0.6, gapSeconds: 4 },
  crashed: tell(thump(160, 0.35, 1.3), ...knock(260), ...rubble(0.5, 0.5)),
  burrowed: tell({ ...scrape(1100, 300, 0.5, 1.2), flutter: { hertz: 18, depth: 0.8 } }),
  chainFastened: {
    layers: [
      ...[0, 0.06, 0.12].flatMap((seconds) => after(seconds, ...clack(900 + seconds * 3000, 0.7))),
      ...after(0.2, ...clack(330), thump(180, 0.3), ...shards()),
    ],
    reverb: 0.4,
    vital: true,
  },
  mirrorStruck: {
    layers: [...shards(2), { wave: 'sine', hertz: [1300, 2600], seconds: 0.6, gain: 0.25 }],
    reverb: 0.7,
    vital: true,
  },
} satisfies Record<string, Sound>;
