/** What only a Siege has to hear: its warnings, its survivors, its bosses' weak moments and its parts. */
import { bell, brass, cymbal, snare, strings, tom, whistle } from '../../../../kit/audio/instruments.ts';
import { blast, clack, hiss, knock, rubble, scrape, thump, whoosh } from '../../../../kit/audio/materials.ts';
import { jingle } from '../../../../kit/audio/notes.ts';
import { after, type Layer, type Sound } from '../../../../kit/audio/recipe.ts';
import { stinger } from '../../../../kit/audio/score.ts';
import { crack } from './guns.ts';

const shout = (hertz: number, seconds: number): Layer => ({
  ...{ wave: 'sawtooth', hertz: [hertz, hertz * 1.35, hertz * 0.9], bandpass: [900, 1500, 800], q: 3 },
  ...{ attackSeconds: 0.03, holdSeconds: seconds / 2, seconds, gain: 0.45 },
});

export const SIEGE_CALLS = {
  surge: stinger(...jingle(brass, 0.16, 'D3+A3 - Eb3+Bb3 - - -'), ...jingle(tom, 0.16, 'D2 . D2')),
  called: stinger(...jingle(whistle, 0.08, 'A5 D6 - A6 -'), ...jingle(tom, 0.08, '. . . D3')),
  rescueSighted: stinger(
    ...jingle(brass, 0.14, 'A3 D4 F#4 A4+D4 - - - -'),
    ...jingle(bell, 0.14, '. . . A5 D6'),
  ),
  rescued: stinger(
    ...jingle(brass, 0.17, 'A3 A3 A3 D4+F#4 - - F#4+A4 - - A4+D5+F#4 - - - - - - -'),
    ...jingle(snare, 0.17, 'D4 D4 D4 D4 . . D4 . . D4'),
    ...after(1.53, ...cymbal(0, 0), ...jingle(bell, 0.11, 'D5 F#5 A5 D6 F#6 A6')),
  ),
  daySpent: stinger(...jingle(bell, 0.1, 'A5 F5 D5'), ...knock(400, 0.5)),
  lost: stinger(shout(330, 0.5), ...after(0.4, ...jingle(strings, 0.35, 'F4+D4 E4+C#4 D4+D3 -'))),
} satisfies Record<string, Sound>;

export const SIEGE_SOUNDS = {
  fitted: { layers: [scrape(900, 2400, 0.12), ...after(0.12, ...clack(1100))] },
  posted: { layers: [...knock(260, 0.6), ...after(0.11, ...knock(320, 0.6))] },
  pinned: { layers: [shout(390, 0.2), ...after(0.26, shout(440, 0.42))], reverb: 0.5, vital: true },
  freed: { layers: [...rubble(0.3, 0.4), ...after(0.2, ...jingle(bell, 0.08, 'F5 A5 D6'))], varyCents: 0 },
  crewDry: { layers: [0, 0.14, 0.28].flatMap((seconds) => after(seconds, ...clack(2300, 0.5))), vital: true },
  jammed: { layers: [...clack(520), scrape(1500, 500, 0.2), thump(160, 0.14)], vital: true },
  primed: { layers: jingle(bell, 0.05, 'A5 A6'), gain: 0.6, varyCents: 0, vital: true },
  stabbed: { layers: [whoosh(1200, 4200, 0.16), scrape(4000, 6500, 0.1, 0.6)], vital: true },
  scatter: { layers: [crack(1400, 0.6), blast(4500, 0.45), thump(210, 0.3)], reverb: 0.5, vital: true },
  spinning: {
    layers: [{ wave: 'sawtooth', hertz: 420, bandpass: 1700, attackSeconds: 0.04, seconds: 0.22, gain: 0.2 }],
    ...{ varyCents: 0, gapSeconds: 0.1 },
  },
  spat: {
    layers: [
      { wave: 'sine', hertz: [140, 700], seconds: 0.14, gain: 0.5 },
      whoosh(600, 2600, 0.25),
      ...after(0.22, hiss(0.8)),
    ],
    vital: true,
  },
  exposed: { layers: jingle(bell, 0.09, 'D6 A5 D6 A6'), varyCents: 0, reverb: 0.4, vital: true },
  staggered: {
    layers: [thump(240, 0.5), ...clack(600), ...after(0.15, ...jingle(whistle, 0.08, 'D6 A5 D6 A5 F5'))],
    vital: true,
  },
  burrowed: { layers: [blast(700, 0.9, 0.7), ...rubble(0.7, 0.6)], vital: true },
  burned: {
    layers: [whoosh(300, 1800, 0.6), { ...hiss(1.3), flutter: { hertz: 31, depth: 0.9 } }],
    gapSeconds: 0.5,
  },
  blunted: { layers: [...knock(240, 0.7), ...clack(760, 0.5)], gapSeconds: 0.08 },
  critical: { layers: [...clack(2600, 0.6), thump(520, 0.12)], gapSeconds: 0.08 },
} satisfies Record<string, Sound>;

/** A little longer than a second, so that one played each second runs into the next. */
export const ROTOR: Sound = {
  layers: [
    { wave: 'noise', lowpass: 520, flutter: { hertz: 12, depth: 1 }, gain: 0.9 } as const,
    { wave: 'sawtooth', hertz: 72, lowpass: 300, flutter: { hertz: 12, depth: 0.9 }, gain: 0.3 } as const,
    { wave: 'sine', hertz: 2350, gain: 0.012 } as const,
  ].map((layer) => ({ ...layer, attackSeconds: 0.25, holdSeconds: 0.8, seconds: 1.7 })),
  ...{ varyCents: 0, vital: true },
};
