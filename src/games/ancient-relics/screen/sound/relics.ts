/** The board: the hand, the relics, the specials and the obstacles. All that has a pitch is in the music's key, D minor. */
import { bell, cymbal, pluck } from '../../../../kit/audio/instruments.ts';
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
import { jingle, noteHertz } from '../../../../kit/audio/notes.ts';
import { after, type Layer, type Sound } from '../../../../kit/audio/recipe.ts';
import type { ObstacleId, RelicId, SpecialId } from '../../content/relics.ts';
import type { BlastId } from '../../protocol-script.ts';
import { chime, choir, glide, gong, links, tuned } from './timbres.ts';

/** Each wave of a cascade, and each of a sun's rays, is one step further up the pentatonic scale. */
export const CLIMB_CENTS = [0, 300, 500, 700, 1000, 1200, 1500, 1700, 1900];

const [D4, D5] = [noteHertz('D4'), noteHertz('D5')];

export const HAND = {
  select: { layers: [...knock(900, 0.5), glide('sine', [D5, D5 * 1.5], 0.07, 0.16)] },
  swap: {
    layers: [
      whoosh(700, 2600, 0.13, 1.1),
      glide('sine', [380, 640], 0.1, 0.22),
      ...after(0.08, ...knock(760, 0.35)),
    ],
  },
  refuse: {
    layers: [
      ...knock(330, 0.8),
      ...after(0.11, ...knock(250, 0.8), glide('triangle', [294, 220], 0.16, 0.22)),
    ],
    varyCents: 0,
  },
  hint: tuned(0.3, ...jingle(chime, 0.12, 'A5 D6')),
  land: { layers: [...knock(520, 0.6), thump(300, 0.07, 0.3)], varyCents: 260, gapSeconds: 0.045 },
} satisfies Record<string, Sound>;

const pop = (...layers: Layer[]): Sound => ({
  layers: [glide('sine', [D4, D5 * 1.5], 0.04, 0.2), ...layers],
  varyCents: 0,
  reverb: 0.3,
  gapSeconds: 0.1,
});

/** A cut stone, a bowstring, a murmur, a wooden shell, a coin and a harp. */
export const POPS: Record<RelicId, Sound> = {
  ruby: pop(glide('triangle', [D5], 0.3, 0.34), ...clack(D5 * 3, 0.5), ...shards(0.5)),
  moon: pop(...pluck(D5, 0), glide('sine', [D5 * 2], 0.5, 0.26), whoosh(2000, 5000, 0.16, 0.3)),
  eye: pop(
    { ...glide('triangle', [D5], 0.5, 0.3), vibrato: { hertz: 11, cents: 55 } },
    { ...glide('sine', [D5 * 1.5], 0.45, 0.12), attackSeconds: 0.06 },
  ),
  scarab: pop(glide('sine', [D5], 0.24, 0.4), glide('sine', [D5 * 4], 0.06, 0.16), ...knock(D4, 0.7)),
  coin: pop(...chime(D5 * 1.5, 0), ...after(0.06, ...chime(D5 * 2, 0))),
  ankh: pop(
    ...[1, 1.5, 2].flatMap((ratio, place) => after(place * 0.035, glide('sine', [D5 * ratio], 0.45, 0.2))),
  ),
};

export const RAY: Sound = {
  layers: [glide('triangle', [D5 * 1.5, D5, D5], 0.14, 0.22), hiss(0.05, 0.5)],
  varyCents: 0,
  reverb: 0.4,
  gapSeconds: 0.03,
};

export const MADE: Record<SpecialId, Sound> = {
  row: tuned(0.6, whoosh(800, 4000, 0.2, 0.6), ...jingle(chime, 0.05, 'D5 A5 D6')),
  column: tuned(0.6, whoosh(800, 4000, 0.2, 0.6), ...jingle(chime, 0.05, 'A5 D6 A6')),
  bomb: tuned(0.6, thump(260, 0.2), hiss(0.4), ...jingle(chime, 0.05, 'D5 F5 A5 C6')),
  sun: tuned(0.6, ...jingle(choir, 0.6, 'D5+A5'), ...jingle(chime, 0.05, 'D5 F5 A5 D6 F6 A6')),
};

/** It is played slower or faster to fit the time for which a blast gathers itself. */
export const WINDUP_SECONDS = 0.5;
export const WINDUP: Sound = {
  layers: [
    { ...whoosh(300, 4200, WINDUP_SECONDS), attackSeconds: 0.44 },
    {
      ...glide('triangle', [D4, D5 * 2], WINDUP_SECONDS, 0.2),
      attackSeconds: 0.42,
      flutter: { hertz: 22, depth: 0.5 },
    },
  ],
  varyCents: 0,
  gapSeconds: 0.3,
};

const streak = (from: number, to: number): Layer[] => [
  whoosh(from * 2, to * 2, 0.32, 1.2),
  { ...glide('sawtooth', [from, to], 0.3, 0.2), lowpass: 3200 },
  thump(260, 0.12, 0.6),
];
const boom = (seconds: number): Layer[] => [
  blast(3800, seconds),
  thump(240, seconds * 0.7),
  ...rubble(seconds * 0.8, 0.5),
];
const spectacle = (...layers: Layer[]): Sound => ({ ...tuned(0.7, ...layers), vital: true, warns: true });

export const BLASTS: Record<BlastId, Sound> = {
  row: { layers: streak(1900, 330), gain: 0.8, reverb: 0.3, gapSeconds: 0.06 },
  column: { layers: streak(380, 2100), gain: 0.8, reverb: 0.3, gapSeconds: 0.06 },
  bomb: { layers: boom(0.6), gain: 0.8, reverb: 0.4, gapSeconds: 0.07, varyCents: 200 },
  sun: spectacle(blast(6000, 0.5, 0.6), ...shards(), ...jingle(bell, 0.2, 'D5+A5+D6')),
  cross: spectacle(
    ...streak(1900, 330),
    ...after(0.07, ...streak(380, 2100)),
    ...jingle(chime, 0.07, 'A5 D6'),
  ),
  'wide-cross': spectacle(...boom(0.7), ...streak(1300, 200), ...after(0.1, ...streak(260, 1500))),
  'great-bomb': spectacle(...boom(1.3), ...after(0.14, blast(2400, 1.1, 0.8)), ...gong(D4 / 2, 1.3)),
  'sun-lines': spectacle(whoosh(600, 6000, 0.5), ...jingle(chime, 0.045, 'D5 F5 G5 A5 C6 D6 F6 A6')),
  'sun-bombs': spectacle(...gong(D4, 1.2), hiss(0.7, 1.4), ...jingle(bell, 0.08, 'D4 A4 D5 F5')),
  eclipse: spectacle(
    ...boom(1.6),
    ...gong(D4 / 2, 2.2),
    ...cymbal(0, 0),
    ...jingle(choir, 1.3, 'D4+A4+D5+F#5'),
  ),
  pick: spectacle(
    ...clack(1500, 1.2),
    thump(320, 0.2),
    ...rubble(0.4, 0.8),
    ...after(0.08, ...chime(D5 * 2, 0)),
  ),
  sweep: spectacle(
    whoosh(500, 4500, 0.35, 1.5),
    scrape(2500, 6500, 0.3),
    ...after(0.1, ...clack(2100), ...chime(D5 * 1.5, 0)),
  ),
};

const breaking = (...layers: Layer[]): Sound => ({ layers, gain: 0.8, gapSeconds: 0.09, varyCents: 140 });

export const BROKEN: Record<ObstacleId, Sound> = {
  sand: breaking({ ...whoosh(3600, 1400, 0.3), flutter: { hertz: 45, depth: 0.6 } }),
  rock: breaking(...knock(300, 1.2), thump(220, 0.14), ...rubble(0.3, 0.7)),
  chain: breaking(...clack(2300, 1.1), ...after(0.05, ...links(0.6))),
  chest: breaking(...knock(380), ...after(0.06, ...jingle(chime, 0.05, 'A5 D6 A5 F6 A6'))),
  curse: breaking({ ...glide('sine', [420, 1500], 0.45, 0.22), vibrato: { hertz: 9, cents: 90 } }, hiss(0.4)),
  vine: breaking(...knock(1100, 0.7), scrape(2600, 900, 0.16), glide('triangle', [520, 240], 0.1, 0.2)),
};

export const IDOL = tuned(0.6, ...gong(D5, 0.8), ...jingle(bell, 0.08, 'D5 G5 A5 D6'));
