/** The music: a frontier ballad in D minor by day, and the same tune gone wrong at night. */
import * as band from '../../../../kit/audio/instruments.ts';
import { bars, restFor } from '../../../../kit/audio/score.ts';
import type { Mood, Part } from '../../../../kit/audio/sequencer.ts';

const Dm = 'D3 F3 A3';
const Eb = 'Eb3 G3 Bb3';
const F = 'F3 A3 C4';
const Gm = 'G2 Bb2 D3';
const A = 'A2 C#3 E3';
const Bb = 'Bb2 D3 F3';
const C = 'C3 E3 G3';

const BALLAD = bars(`
  D5 - - A4 D5 - F5 -    | E5 - - D5 C5 - G4 -  | Bb4 - D5 - F5 - E5 D5 | E5 - - .
  D5 - - A4 D5 - F5 -    | A5 - - G5 F5 - C5 -  | D5 - G5 - F5 - E5 D5  | C#5 - A4 .
  F5 - - - - - D5 F5     | A5 - - - - - G5 F5   | G5 - - F5 D5 - Bb4 -  | A4 - - - - - . A4
  Bb4 D5 F5 Bb5          | G5 - - E5 C5 - E5 -  | A5 - - G5 E5 - C#5 -  | D5 - - .
`);

const LULLABY = bars(`
  D5 - - A4 D5 - F5 -    | E5 F5 A4 -           | Eb5 - - Bb4 Eb5 - G5 - | F5 Eb5 D5 -
  G5 - - D5 G5 - Bb5 -   | A5 G5 Eb5 -          | E5 - - C#5 E5 - Bb5 -  | A5 - - .
`);

const WAIL = bars(
  'A5 - - - | F5 - E5 F5 | G5 - - - | F5 - D5 - | D5 - Bb5 - | G5 - Eb5 - | E5 - - G5 | C#5 - - .',
);

/** What joins either mood when the wall is in real trouble. */
const LAST_STAND: Part[] = [
  { instrument: band.shaker, bars: ['x o o o x o o o x o o o x o x o'], gain: 0.4, danger: [0.6], pan: 0.4 },
  { instrument: band.brass, bars: ['1+3 . . 1+3 . . 1+3 .'], gain: 0.3, danger: [0.72], pan: -0.2 },
  { instrument: band.cymbal, bars: bars('x | . | . | .'), gain: 0.4, danger: [0.65], pan: -0.3 },
  {
    instrument: band.tom,
    gain: 0.35,
    danger: [0.55],
    reverb: 0.3,
    bars: bars('. | . | . | . . . . . . . . A3 . A3 F3 D3 . A2 A2'),
  },
];

export const DAY_MUSIC: Mood = {
  beatsPerMinute: [96, 122],
  chords: [Dm, C, Bb, A, Dm, F, Gm, A, Bb, F, Gm, Dm, Bb, C, A, Dm],
  parts: [
    // The whistle and the guitar take the tune in turn.
    { instrument: band.whistle, bars: [...BALLAD, ...restFor(BALLAD)], gain: 0.4, pan: 0.15, reverb: 0.9 },
    { instrument: band.twang, bars: [...restFor(BALLAD), ...BALLAD], octaves: -1, gain: 0.55, reverb: 0.6 },
    { instrument: band.pluck, bars: ['1 3 4 3 5 3 4 3'], gain: 0.42, pan: -0.35, reverb: 0.3 },
    { instrument: band.bass, bars: ['1 - - . 3 - . 3'], octaves: -1, gain: 0.4, danger: [-1, 0.5] },
    {
      instrument: band.bass,
      bars: ['1 . 1 1 1 . 1 1 3 . 3 3 1 . 3 4'],
      octaves: -1,
      gain: 0.45,
      danger: [0.4],
    },
    { instrument: band.strings, bars: ['2+3+4'], gain: 0.35, danger: [0.25], reverb: 0.5 },
    {
      instrument: band.shaker,
      bars: ['x . o o x . o o x . o o x . o o'],
      gain: 0.35,
      danger: [0.05, 0.7],
      pan: 0.4,
    },
    { instrument: band.kick, bars: ['x . . o x . . .'], gain: 0.45, danger: [0.12] },
    {
      instrument: band.snare,
      gain: 0.35,
      danger: [0.35],
      reverb: 0.3,
      bars: bars('. x . x | . . . . x . . o . . . . x . o o'),
    },
    ...LAST_STAND,
  ],
};

const D = 'D3 F#3 A3';
const G = 'G2 B2 D3';
const Bm = 'B2 D3 F#3';

/** The ballad, turned to the major at last. */
const DELIVERANCE = bars(`
  D5 - - A4 D5 - F#5 -   | E5 - - D5 C#5 - A4 - | B4 - D5 - F#5 - E5 D5 | G5 - - - - - F#5 G5
  A5 - - G5 F#5 - D5 -   | B5 - - A5 G5 - D5 -  | E5 - F#5 - G5 - C#5 - | D5 - - -
`);

export const RESCUE_MUSIC: Mood = {
  beatsPerMinute: [112, 132],
  chords: [D, A, Bm, G, D, G, A, D],
  parts: [
    { instrument: band.brass, bars: DELIVERANCE, octaves: -1, gain: 0.5, reverb: 0.6 },
    { instrument: band.whistle, bars: DELIVERANCE, gain: 0.3, pan: 0.2, reverb: 0.9 },
    { instrument: band.strings, bars: ['1+3+5'], gain: 0.45, reverb: 0.6 },
    { instrument: band.pluck, bars: ['1 3 4 5 6 5 4 3'], gain: 0.4, pan: -0.35 },
    { instrument: band.bass, bars: ['1 1 3 1 1 1 3 4'], octaves: -1, gain: 0.45 },
    { instrument: band.kick, bars: ['x x x x'], gain: 0.5, danger: [0.1] },
    {
      instrument: band.snare,
      bars: ['. . o o x . . . . . o o x . o o'],
      gain: 0.35,
      danger: [0.1],
      reverb: 0.5,
    },
    { instrument: band.cymbal, bars: bars('x | . | . | .'), gain: 0.4, pan: -0.3 },
  ],
};

export const NIGHT_MUSIC: Mood = {
  beatsPerMinute: [80, 126],
  chords: [Dm, Dm, Eb, Dm, Gm, Eb, A, A],
  parts: [
    { instrument: band.bell, bars: [...LULLABY, ...restFor(WAIL)], gain: 0.5, pan: -0.2, reverb: 1 },
    { instrument: band.theremin, bars: [...restFor(LULLABY), ...WAIL], gain: 0.35, pan: 0.2, reverb: 1 },
    { instrument: band.strings, bars: ['1+3+5'], gain: 0.45, reverb: 0.6 },
    // A heartbeat, until the drums take it over.
    { instrument: band.kick, bars: ['x . o . . . . . x . o . . . . .'], gain: 0.45, danger: [-1, 0.55] },
    { instrument: band.kick, bars: ['x x x x'], gain: 0.5, danger: [0.45] },
    { instrument: band.bass, bars: ['1 - - .'], octaves: -1, gain: 0.3, danger: [-1, 0.35] },
    { instrument: band.bass, bars: ['1 1 4 1 1 4 1 3'], octaves: -1, gain: 0.45, danger: [0.25] },
    {
      instrument: band.pluck,
      bars: ['4 . 6 4 . 5 4 . 6 . 4 5 . 4 3 .'],
      gain: 0.3,
      danger: [0.35],
      pan: 0.35,
    },
    { instrument: band.snare, bars: ['. x . x'], gain: 0.35, danger: [0.5], reverb: 0.7 },
    ...LAST_STAND,
  ],
};
