/** The music of the Tour's arenas. Each has a calm voice, a fierce one that takes over, and drums that gather. */
import * as band from '../../../../kit/audio/instruments.ts';
import type { Instrument } from '../../../../kit/audio/notes.ts';
import { bars } from '../../../../kit/audio/score.ts';
import type { Mood } from '../../../../kit/audio/sequencer.ts';
import type { ArenaId } from '../../content/arenas.ts';
import { WAR_DRUMS } from './theme.ts';

/** Voices on an open "ah". */
const choir: Instrument = (hertz, seconds) =>
  [700, 1100].map((vowel, voice) => ({
    wave: 'sawtooth',
    hertz: hertz * (1 + voice * 0.004),
    bandpass: vowel,
    q: 2,
    vibrato: { hertz: 5, cents: 14 },
    attackSeconds: 0.25,
    holdSeconds: seconds * 0.6,
    seconds: seconds + 0.9,
    gain: 0.13,
  }));

/** A wooden bar, like a drop of water. */
const marimba: Instrument = (hertz) => [
  { wave: 'sine', hertz, seconds: 0.4, gain: 0.3 },
  { wave: 'sine', hertz: hertz * 4, seconds: 0.07, gain: 0.12 },
];

const reed: Instrument = (hertz, seconds) => [
  {
    wave: 'square',
    hertz,
    lowpass: hertz * 4,
    vibrato: { hertz: 6, cents: 24 },
    attackSeconds: 0.03,
    holdSeconds: seconds * 0.7,
    seconds: seconds + 0.2,
    gain: 0.11,
  },
];

const [Am, B7, C, D, Em, F, G] = [
  'A2 C3 E3',
  'B2 D#3 F#3',
  'C3 E3 G3',
  'D3 F#3 A3',
  'E3 G3 B3',
  'F3 A3 C4',
  'G2 B2 D3',
] as const;
const E = 'E3 G#3 B3';
const A = 'A2 C#3 E3';
const Bm = 'B2 D3 F#3';

const HYMN = bars(`
  E5 - - - B5 - - -     | A5 - - G5 E5 - C#5 - | D5 - E5 - F#5 - A5 - | G5 - F#5 - E5 - - -
  G5 - - - B5 - D6 -    | C#6 - - B5 A5 - E5 - | F#5 - - A5 D5 - F#5 - | E5 - - .
  B5 - - - D6 - B5 -    | A5 - - - F#5 - D5 -  | E5 - A5 - C#6 - A5 - | B5 - - - F#5 - - -
  G5 - A5 - B5 - G5 -   | A5 - F#5 - D5 - F#5 - | E5 - C#5 - E5 - F#5 - | E5 - - .
`);

const SHANTY = bars(`
  E5 - - E5 G5 - B5 -   | A5 - - F#5 D5 - F#5 - | G5 - - E5 C5 - E5 G5 | F#5 - - D#5 B4 - - -
  E5 - - E5 G5 - B5 -   | D6 - - B5 G5 - B5 -   | C6 - A5 - B5 - F#5 - | E5 - - .
  G5 - - G5 B5 - D6 -   | D6 - - A5 F#5 - A5 -  | B5 - - G5 E5 - G5 B5 | C6 - - - G5 - E5 -
  A5 - - B5 C6 - A5 -   | B5 - - G5 E5 - G5 -   | F#5 - B4 - D#5 - F#5 - | E5 - - .
`);

const FIRE_DANCE = bars(`
  E5 F5 E5 - . B4 E5 -  | F5 G#5 F5 - E5 - C5 - | E5 F5 G#5 - B5 - G#5 F5 | E5 - - .
  A5 B5 A5 - . E5 A5 -  | G5 A5 G5 - D5 - B4 -  | F5 - A5 G#5 F5 E5 F5 -  | E5 - - .
`);

export const ARENA_MUSIC: Record<ArenaId, Mood> = {
  /** A slow hymn for lyre and voices. */
  temple: {
    beatsPerMinute: [92, 126],
    chords: [Em, A, D, Em, G, A, D, Em, G, D, A, Bm, Em, D, A, Em],
    parts: [
      { instrument: band.bell, bars: HYMN, gain: 0.3, pan: 0.2, reverb: 0.9 },
      { instrument: band.brass, bars: HYMN, octaves: -1, gain: 0.5, danger: [0.5], reverb: 0.8 },
      { instrument: band.pluck, bars: ['1 2 3 4 5 4 3 2'], gain: 0.38, pan: -0.35, reverb: 0.6 },
      { instrument: choir, bars: ['2+3+4'], gain: 0.35, reverb: 0.9 },
      { instrument: band.bass, bars: ['1 - - 3'], octaves: -1, gain: 0.4, danger: [0.2] },
      {
        instrument: band.tom,
        bars: bars('E3 . . . B2 . . . | E3 . . E3 B2 . B2 .'),
        gain: 0.35,
        danger: [0.3],
        reverb: 0.7,
      },
      { instrument: band.kick, bars: ['x . x o'], gain: 0.45, danger: [0.45] },
      { instrument: band.snare, bars: ['. . x . . . x o'], gain: 0.28, danger: [0.62], reverb: 0.6 },
      { instrument: band.cymbal, bars: bars('x | .'), gain: 0.35, danger: [0.75], pan: -0.3 },
    ],
  },
  /** A rowers' song, over running water. */
  flood: {
    beatsPerMinute: [108, 138],
    chords: [Em, D, C, B7, Em, G, Am, Em, G, D, Em, C, Am, Em, B7, Em],
    parts: [
      { instrument: band.whistle, bars: SHANTY, gain: 0.36, pan: 0.15, reverb: 0.6 },
      { instrument: reed, bars: SHANTY, octaves: -1, gain: 0.5, danger: [0.45], pan: -0.15, reverb: 0.4 },
      {
        instrument: marimba,
        bars: ['1 3 4 5 6 5 4 3 1 3 4 5 6 5 4 3'],
        octaves: 1,
        gain: 0.24,
        pan: -0.4,
        reverb: 0.5,
      },
      { instrument: band.bass, bars: ['1 - - 1 3 - 1 .'], octaves: -1, gain: 0.42 },
      { instrument: band.strings, bars: ['. 2+3+4'], gain: 0.3, danger: [0.3], reverb: 0.5 },
      { instrument: band.tom, bars: ['E3 . . E3 B2 . . .'], gain: 0.38, danger: [0.15], reverb: 0.4 },
      { instrument: band.shaker, bars: ['x . o x x . o o'], gain: 0.35, danger: [0.3], pan: 0.4 },
      { instrument: band.kick, bars: ['x . . o x . . .'], gain: 0.45, danger: [0.45] },
      { instrument: band.snare, bars: ['. x . x'], gain: 0.28, danger: [0.6], reverb: 0.4 },
      { instrument: band.cymbal, bars: bars('x | .'), gain: 0.4, danger: [0.72], pan: -0.3, reverb: 0.6 },
    ],
  },
  /** A dance round the fire, for a reed and drums. */
  pit: {
    beatsPerMinute: [120, 156],
    chords: [E, F, E, E, Am, G, F, E],
    parts: [
      { instrument: reed, bars: FIRE_DANCE, gain: 0.4, danger: [-1, 0.7], pan: 0.15, reverb: 0.7 },
      {
        instrument: band.twang,
        bars: FIRE_DANCE,
        octaves: -1,
        gain: 0.4,
        danger: [0.5],
        pan: -0.2,
        reverb: 0.5,
      },
      { instrument: band.bass, bars: ['1 . . 1 . . 1 .'], octaves: -1, gain: 0.45 },
      { instrument: choir, bars: ['1+3'], gain: 0.4, danger: [0.35], reverb: 0.8 },
      {
        instrument: band.tom,
        bars: ['. . B3 . . B3 . E4 . . B3 . E4 . B3 B3'],
        gain: 0.22,
        pan: 0.35,
        reverb: 0.3,
      },
      ...WAR_DRUMS,
    ],
  },
};
