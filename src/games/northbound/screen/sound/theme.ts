/** The music: a walking tune in D Dorian, which turns into a battle march as the danger grows. */
import * as band from '../../../../kit/audio/instruments.ts';
import { bars } from '../../../../kit/audio/score.ts';
import type { Mood, Part } from '../../../../kit/audio/sequencer.ts';

const Dm = 'D3 F3 A3';
const C = 'C3 E3 G3';
const F = 'F3 A3 C4';
const G = 'G2 B2 D3';
const Gm = 'G2 Bb2 D3';
const Am = 'A2 C3 E3';
const A = 'A2 C#3 E3';
const Bb = 'Bb2 D3 F3';

const ROAD = bars(`
  D5 - - E5 F5 - A5 - | G5 - - E5 C5 - E5 - | D5 - - E5 F5 - A5 - | B5 - - - G5 - - .
  A5 - - G5 A5 - C6 - | G5 - - F5 E5 - C5 - | D5 - G5 - B4 - D5 - | D5 - - .
  F5 - A5 - C6 - - A5 | G5 - C6 - E6 - - C6 | D6 - - C6 A5 - F5 - | E5 - A5 - - - . .
  F5 - - G5 A5 - F5 - | G5 - - A5 B5 - G5 - | A5 - G5 - E5 - C5 - | D5 - - .
`);

const FROST = bars(`
  A5 - - - D5 - E5 F5 | F5 - - - D5 - Bb4 - | G5 - - - Bb5 - A5 G5 | A5 - - - E5 - C#5 -
  D5 - F5 - A5 - D6 - | D6 - - C6 Bb5 - F5 - | G5 - Bb5 - A5 - G5 - | A5 - - .
`);

const DRUMS: Part[] = [
  { instrument: band.tom, bars: bars('D3 . . . A2 . . A2 | D3 . . . A2 . D3 D3'), gain: 0.32, reverb: 0.4 },
  { instrument: band.shaker, bars: ['x o o o x o x o'], gain: 0.35, danger: [0.2], pan: 0.4 },
  { instrument: band.kick, bars: ['x . x .'], gain: 0.45, danger: [0.35] },
  {
    instrument: band.snare,
    bars: ['. . . . x . o o . . o . x . o o'],
    gain: 0.3,
    danger: [0.5],
    reverb: 0.4,
  },
  { instrument: band.cymbal, bars: bars('x | . | . | .'), gain: 0.4, danger: [0.7], pan: -0.3 },
];

export const ROAD_MUSIC: Mood = {
  beatsPerMinute: [96, 128],
  chords: [Dm, C, Dm, G, F, C, G, Dm, F, C, Dm, Am, F, G, Am, Dm],
  parts: [
    { instrument: band.whistle, bars: ROAD, gain: 0.38, danger: [-1, 0.6], pan: 0.15, reverb: 0.7 },
    { instrument: band.brass, bars: ROAD, octaves: -1, gain: 0.55, danger: [0.5], reverb: 0.6 },
    { instrument: band.pluck, bars: ['1 3 5 3 4 3 5 6'], gain: 0.4, pan: -0.35, reverb: 0.4 },
    { instrument: band.bass, bars: ['1 - . . 3 - . 1'], octaves: -1, gain: 0.42 },
    { instrument: band.strings, bars: ['2+3+4'], gain: 0.3, danger: [0.25], reverb: 0.5 },
    ...DRUMS,
  ],
};

/** For the last two zones. */
export const FROST_MUSIC: Mood = {
  beatsPerMinute: [100, 142],
  chords: [Dm, Bb, Gm, A],
  parts: [
    { instrument: band.bell, bars: FROST, gain: 0.32, pan: 0.2, reverb: 0.8 },
    { instrument: band.brass, bars: FROST, octaves: -1, gain: 0.55, danger: [0.45], reverb: 0.6 },
    { instrument: band.strings, bars: ['1+3+5'], gain: 0.38, reverb: 0.7 },
    { instrument: band.bass, bars: ['1 . 1 1 . 1 1 .'], octaves: -1, gain: 0.42 },
    { instrument: band.pluck, bars: ['4 3 4 5 4 3 4 6'], gain: 0.3, danger: [0.3], pan: -0.35 },
    ...DRUMS,
  ],
};
