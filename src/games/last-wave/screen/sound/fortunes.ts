/** What befalls the hero: blows, pickups, cards and fanfares. Tunes are in the music's key. */
import { bell, brass, cymbal, pluck, strings, tom } from '../../../../kit/audio/instruments.ts';
import { blast, clack, knock, scrape, shards, thump, whoosh } from '../../../../kit/audio/materials.ts';
import { jingle } from '../../../../kit/audio/notes.ts';
import { stinger } from '../../../../kit/audio/score.ts';
import { after, type Layer, type Sound } from '../../../../kit/audio/recipe.ts';
import type { Rarity } from '../../content/stats.ts';
import type { PickupKind } from '../../protocol-field.ts';
import { cheer } from './arena.ts';

function ping(hertz: number, seconds: number, gain: number): Layer {
  return { wave: 'triangle', hertz, seconds, gain };
}

const CLINK = [ping(1976, 0.07, 0.12), ...after(0.055, ping(2637, 0.2, 0.12))];

export const HERO = {
  hurt: {
    layers: [
      thump(330, 0.22, 1.2),
      blast(2400, 0.16),
      { wave: 'square', hertz: [300, 130], lowpass: 1400, seconds: 0.16, gain: 0.18 },
    ],
    vital: true,
  },
  dodge: { layers: [whoosh(500, 2600, 0.26, 1.7)], vital: true },
  evaded: {
    layers: [{ wave: 'sine', hertz: [1200, 2400], seconds: 0.2, gain: 0.14 }],
    reverb: 0.6,
    vital: true,
  },
  dodgeReady: { layers: [ping(1319, 0.1, 0.1)], varyCents: 0 },
  rooted: { layers: [scrape(1500, 400, 0.35, 2), ...knock(220)], vital: true },
  stunned: {
    layers: [
      ...clack(520),
      { wave: 'sine', hertz: 1500, vibrato: { hertz: 9, cents: 200 }, seconds: 0.8, gain: 0.12 },
    ],
    vital: true,
  },
  healed: { layers: jingle(bell, 0.06, 'B4 E5 G#5'), gain: 0.45, varyCents: 0, gapSeconds: 0.3 },
  heartbeat: {
    layers: [thump(260, 0.14), ...after(0.17, thump(220, 0.18, 0.8))],
    varyCents: 0,
    gapSeconds: 0.85,
  },
} satisfies Record<string, Sound>;

export const PICKUPS: Record<PickupKind, Sound> = {
  gem: { layers: [ping(659, 0.11, 0.15)], varyCents: 0, gapSeconds: 0.055 },
  coin: { layers: CLINK, gain: 0.8, varyCents: 30, gapSeconds: 0.09 },
  bread: { layers: [scrape(900, 500, 0.08, 1.5), ...after(0.11, scrape(800, 450, 0.08, 1.5))] },
  chest: stinger(...knock(300), ...after(0.1, ...jingle(bell, 0.07, 'E5 G#5 B5 E6'), ...shards())),
};

export const PICKS: Record<Rarity, Sound> = {
  common: stinger(...jingle(pluck, 0.07, 'E4 B4')),
  rare: stinger(...jingle(pluck, 0.06, 'E4 B4 E5'), ...jingle(bell, 0.06, '. . B5')),
  epic: stinger(...jingle(pluck, 0.055, 'E4 G#4 B4 E5'), ...jingle(bell, 0.055, '. . . G#5 B5 E6')),
  legendary: stinger(
    ...jingle(brass, 0.1, 'B3 E4 G#4 E4+B4 - - - -'),
    ...jingle(bell, 0.1, '. . . E6 B5 E6'),
    ...jingle(cymbal, 0.1, '. . . E4'),
  ),
};

export const SHOP = {
  offered: { layers: [0, 0.07, 0.14].flatMap((seconds) => after(seconds, whoosh(2000, 4000, 0.08))) },
  reroll: { layers: [...CLINK, { ...whoosh(1500, 3500, 0.3), flutter: { hertz: 30, depth: 0.9 } }] },
  lock: { layers: [...clack(900), ...after(0.07, ...clack(600))] },
  banish: { layers: [blast(3000, 0.4, 0.7), scrape(3000, 800, 0.25)] },
  heal: { layers: CLINK },
} satisfies Record<string, Sound>;

export const FANFARES = {
  wave: stinger(
    ...jingle(brass, 0.12, 'E4 . E4 E4 B4+E4 - - -'),
    ...jingle(tom, 0.12, 'E3 . E3 E3 B2'),
    ...cheer(2.2, 0.7),
  ),
  king: stinger(...jingle(brass, 0.3, 'E3+B2 - F3+C3 - E3+B2 - - -'), ...jingle(tom, 0.3, 'E2 E2 F2 F2 E2')),
  cleared: stinger(...jingle(brass, 0.11, 'B3 E4 G#4 E4+B4 - - -'), ...cheer(2.6)),
  level: stinger(...jingle(bell, 0.06, 'E5 G#5 B5 E6'), whoosh(500, 3000, 0.3)),
  chestDropped: stinger(...knock(220), ...jingle(bell, 0.08, '. B5 E6')),
  countdown: { layers: jingle(tom, 0.1, 'B3'), gain: 0.7, varyCents: 0 },
  victory: stinger(
    ...jingle(brass, 0.13, 'E4 . E4 E4 G#4+E4 - B4+E4 - C5+A4 - D5+A4 - E5+B4+G#4 - - - - -'),
    ...cheer(4),
  ),
  defeat: stinger(
    ...jingle(strings, 0.4, 'B4+E4 A4+F4 F4+D4 E4+B3 - -'),
    ...jingle(tom, 0.4, 'E2 . . E2'),
    blast(1500, 0.9, 0.6),
  ),
} satisfies Record<string, Sound>;
