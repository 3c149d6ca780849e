/** What befalls the hero: blows, pickups, cards and fanfares. Tunes are in the music's key. */
import { cheer } from '../../../../colosseum/voices.ts';
import { bell, brass, cymbal, pluck, strings, tom } from '../../../../kit/audio/instruments.ts';
import { blast, clack, knock, scrape, shards, thump, whoosh } from '../../../../kit/audio/materials.ts';
import { jingle } from '../../../../kit/audio/notes.ts';
import { stinger } from '../../../../kit/audio/score.ts';
import { after, type Layer, type Sound } from '../../../../kit/audio/recipe.ts';
import type { Rarity } from '../../content/stats.ts';
import type { PickupKind } from '../../protocol-field.ts';

function ping(hertz: number, seconds: number, gain: number): Layer {
  return { wave: 'triangle', hertz, seconds, gain };
}

const CLINK = [ping(1976, 0.07, 0.12), ...after(0.055, ping(2637, 0.2, 0.12))];

/** One after another, as when they are poured. */
export function coins(...hertz: number[]): Layer[] {
  return hertz.flatMap((pitch, index) => after(index * 0.045, ping(pitch, 0.13, 0.11)));
}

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
  rush: { layers: [whoosh(250, 1100, 0.2, 1.9), scrape(700, 1500, 0.14)], vital: true },
  wardReady: { layers: jingle(bell, 0.09, 'E5 B5'), gain: 0.4, varyCents: 0 },
  meterFull: {
    layers: [...jingle(brass, 0.07, 'B3 E4 -'), whoosh(800, 3000, 0.3)],
    gain: 0.4,
    gapSeconds: 2,
  },
  planted: {
    layers: [scrape(500, 200, 0.2, 1.6), ...after(0.12, ...knock(170))],
    gain: 0.7,
    gapSeconds: 0.6,
  },
  spill: { layers: coins(2637, 2349, 1976, 1760, 1319), gapSeconds: 0.3 },
  treasureFound: {
    layers: [scrape(400, 1100, 0.25, 1.4), ...after(0.2, ...jingle(bell, 0.07, 'B5 E6 B5'))],
    gain: 0.6,
    varyCents: 0,
  },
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

export const GUARDS = {
  shield: {
    layers: [...clack(620, 1.3), thump(260, 0.12), ping(930, 0.3, 0.12)],
    gapSeconds: 0.1,
    vital: true,
  },
  ward: {
    layers: [...shards(1.6), { wave: 'sine', hertz: [1319, 330], seconds: 0.3, gain: 0.2 }],
    reverb: 0.5,
    vital: true,
  },
  mirror: {
    layers: [...clack(2100, 0.8), { wave: 'triangle', hertz: [900, 3200], seconds: 0.18, gain: 0.16 }],
    gapSeconds: 0.1,
  },
} satisfies Record<string, Sound>;

export const PICKUPS: Record<PickupKind, Sound> = {
  gem: { layers: [ping(659, 0.11, 0.15)], varyCents: 0, gapSeconds: 0.055 },
  coin: { layers: CLINK, gain: 0.8, varyCents: 30, gapSeconds: 0.09 },
  bread: { layers: [scrape(900, 500, 0.08, 1.5), ...after(0.11, scrape(800, 450, 0.08, 1.5))] },
  treasure: {
    layers: [...knock(340, 0.7), ...coins(1319, 1661, 1976, 2637, 3322)],
    varyCents: 0,
    vital: true,
  },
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
  revived: stinger(
    whoosh(300, 4000, 0.6, 1.6),
    ...jingle(brass, 0.11, 'E3 B3 E4 G#4+B4 - - -'),
    ...jingle(bell, 0.11, '. . . E6 G#6 B6'),
  ),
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
