/** The music: a march for horns, lyre and drums on E, with the flat second of the old world. */
import * as band from '../../../../kit/audio/instruments.ts';
import { bars, restFor } from '../../../../kit/audio/score.ts';
import type { Mood, Part } from '../../../../kit/audio/sequencer.ts';

const E = 'E3 G#3 B3';
const Em = 'E3 G3 B3';
const F = 'F3 A3 C4';
const G = 'G2 B2 D3';
const Am = 'A2 C3 E3';
const Bb = 'Bb2 D3 F3';
const C = 'C3 E3 G3';
const Dm = 'D3 F3 A3';

const MARCH = bars(`
  E5 - - B4 E5 F5 G#5 - | A5 - - G#5 F5 - E5 F5 | E5 - B4 - G#4 A4 B4 - | D5 - F5 - E5 - D5 -
  C5 - - A4 C5 D5 E5 -  | F5 - - E5 D5 - A4 -   | C5 D5 F5 A5 G#5 - F5 - | E5 - - .
  A5 - - - E5 - A5 B5   | B5 - - A5 G5 - D5 -   | A5 - - G5 F5 - C5 -   | E5 F5 G#5 A5 B5 - - -
  C6 - B5 A5 E5 - A5 -  | G5 - - E5 C5 - G5 -   | F5 - A5 - G#5 - F5 -  | E5 - - .
`);

const DOOM = bars(`
  E4 - - - - - E4 E4 | F4 - - - C4 - F4 - | E4 - - - G4 - B4 - | Bb4 - - - F4 - D4 -
  E4 - G4 - B4 - E5 - | F5 - - - C5 - A4 - | Bb4 - D5 - F5 - D5 - | E5 - - .
`);

export const WAR_DRUMS: Part[] = [
  {
    instrument: band.tom,
    bars: bars('E3 . . E3 . . B2 . | E3 . . E3 . . B2 . E3 . B2 . E3 E3 B2 .'),
    gain: 0.35,
    reverb: 0.4,
  },
  { instrument: band.kick, bars: ['x . x o'], gain: 0.45, danger: [0.2] },
  { instrument: band.shaker, bars: ['x . o o x . o . x . o o x o o o'], gain: 0.35, danger: [0.3], pan: 0.4 },
  {
    instrument: band.snare,
    bars: bars('. x . x | . . . . x . . . . . o o x . o o'),
    gain: 0.3,
    danger: [0.45],
    reverb: 0.4,
  },
  { instrument: band.cymbal, bars: bars('x | . | . | .'), gain: 0.4, danger: [0.65], pan: -0.3 },
];

export const WAVE_MUSIC: Mood = {
  beatsPerMinute: [112, 140],
  chords: [E, F, E, Dm, Am, Dm, F, E, Am, G, F, E, Am, C, F, E],
  parts: [
    // The pipe has the tune until the fight grows hot, and then the horns take it.
    { instrument: band.whistle, bars: MARCH, gain: 0.35, danger: [-1, 0.55], pan: 0.15, reverb: 0.7 },
    { instrument: band.brass, bars: MARCH, octaves: -1, gain: 0.55, danger: [0.45], reverb: 0.6 },
    { instrument: band.pluck, bars: ['1 3 4 1 3 4 5 4'], gain: 0.4, pan: -0.35, reverb: 0.3 },
    { instrument: band.bass, bars: ['1 - . 1 - . 3 .'], octaves: -1, gain: 0.42 },
    { instrument: band.strings, bars: ['2+3+4'], gain: 0.3, danger: [0.3], reverb: 0.5 },
    { instrument: band.bell, bars: MARCH, gain: 0.2, danger: [0.75], pan: 0.3, reverb: 0.6 },
    ...WAR_DRUMS,
  ],
};

export const KING_MUSIC: Mood = {
  beatsPerMinute: [118, 152],
  chords: [Em, F, Em, Bb, Em, F, Bb, Em],
  parts: [
    { instrument: band.brass, bars: DOOM, octaves: -1, gain: 0.55, reverb: 0.6 },
    {
      instrument: band.twang,
      bars: [...restFor(DOOM), ...DOOM],
      gain: 0.3,
      danger: [0.5],
      pan: 0.25,
      reverb: 0.6,
    },
    { instrument: band.bass, bars: ['1 1 . 1 1 . 1 4'], octaves: -1, gain: 0.45 },
    { instrument: band.strings, bars: ['1+3+5'], gain: 0.35, reverb: 0.6 },
    {
      instrument: band.pluck,
      bars: ['4 3 1 4 3 1 4 3 5 3 1 5 3 1 4 3'],
      gain: 0.28,
      danger: [0.6],
      pan: -0.35,
    },
    ...WAR_DRUMS,
  ],
};
