/**
 * The music. A player may think for as long as they like, so a tune is played by the flute, then by the harp, and then not
 * at all, and comes round only after two minutes. Drums and a reed come in with the danger.
 */
import * as band from '../../../../kit/audio/instruments.ts';
import { bars, restFor } from '../../../../kit/audio/score.ts';
import type { Mood, Part } from '../../../../kit/audio/sequencer.ts';
import { choir, harp, shawm, tek } from './timbres.ts';

const Dm = 'D3 F3 A3';
const C = 'C3 E3 G3';
const F = 'F3 A3 C4';
const Gm = 'G2 Bb2 D3';
const Am = 'A2 C3 E3';
const Bb = 'Bb2 D3 F3';
const Eb = 'Eb3 G3 Bb3';
const Cm = 'C3 Eb3 G3';

const TORCHLIGHT = bars(`
  A4 - D5 - - E5 F5 E5 | D5 - - . | G5 - F5 E5 - C5 E5 - | D5 - A4 .
  Bb4 - D5 - G5 - F5 G5 | A5 - - F5 D5 - . . | G5 F5 Eb5 - Bb4 - C5 Eb5 | D5 - - .
  A5 - - G5 A5 - C6 - | G5 - E5 . | F5 - - E5 F5 - A5 - | E5 - - .
  D5 - F5 - Bb5 - A5 G5 | G5 - D5 . | Eb5 - G5 - F5 Eb5 D5 C5 | D5 - - .
`);

const STILL_WATER = bars(`
  . . F5 G5 A5 - - - | . . F5 D5 F5 - - - | . . C5 F5 A5 - G5 F5 | G5 - - .
  . . F5 G5 A5 - D6 - | Bb5 - - A5 G5 - D5 - | E5 - G5 - E5 - C5 - | D5 - - .
  D5 - G5 A5 Bb5 - - - | A5 - F5 . | F5 - D5 F5 Bb5 - A5 - | A5 - - .
  G5 - Bb5 - D6 - C6 Bb5 | A5 - F5 D5 | C5 - Eb5 - G5 - Eb5 - | D5 - - .
`);

const LAIR = bars(`
  D5 - - Eb5 D5 - A4 - | Bb4 - Eb5 - G5 - F5 Eb5 | D5 - - F5 A5 - G5 F5 | G5 - Eb5 - C5 - - .
  D5 Eb5 F5 G5 A5 - - - | Bb5 - A5 G5 D5 - G5 - | G5 F5 Eb5 - Bb4 - Eb5 - | D5 - - .
`);

const DRUMS: Part[] = [
  { instrument: band.tom, bars: bars('D3 . . . . . A2 . | D3 . . D3 . . A2 .'), gain: 0.26, reverb: 0.5 },
  {
    instrument: tek,
    bars: bars('. o . o . . x . | . o . x . . x o | . o . o . . x . | . x . o . o x o'),
    gain: 0.4,
    danger: [0.2],
    pan: 0.3,
  },
  { instrument: band.shaker, bars: ['x o o x o o x o'], gain: 0.3, danger: [0.4], pan: -0.4 },
  { instrument: band.kick, bars: ['x . . x x . . .'], gain: 0.4, danger: [0.6] },
];

function wandering(tune: string[], chords: string[], ripple: string): Mood {
  const rest = restFor(tune);
  return {
    beatsPerMinute: [82, 108],
    chords,
    parts: [
      {
        instrument: band.whistle,
        bars: [...tune, ...rest, ...rest],
        gain: 0.3,
        danger: [-1, 0.7],
        pan: 0.15,
        reverb: 0.9,
      },
      {
        instrument: harp,
        bars: [...rest, ...tune, ...rest],
        gain: 0.4,
        danger: [-1, 0.7],
        pan: 0.2,
        reverb: 0.8,
      },
      { instrument: shawm, bars: [...tune, ...tune, ...rest], gain: 0.5, danger: [0.6], reverb: 0.7 },
      { instrument: harp, bars: bars(ripple), octaves: 1, gain: 0.26, pan: -0.3, reverb: 0.7 },
      { instrument: band.strings, bars: ['1+3'], gain: 0.3, reverb: 0.7 },
      { instrument: band.bass, bars: ['1 . . 1 3 . 1 .'], octaves: -1, gain: 0.36, danger: [0.35] },
      ...DRUMS,
    ],
  };
}

/** Rooms and chambers take these by turns. */
export const TOMB_MUSIC = [
  wandering(
    TORCHLIGHT,
    [Dm, Dm, C, Dm, Gm, Dm, Eb, Dm, F, C, Dm, Am, Bb, Gm, Cm, Dm],
    '1 . 3 4 . 3 5 . | 1 . 3 . 4 . . . | 1 3 4 . 5 . 4 3',
  ),
  wandering(
    STILL_WATER,
    [Dm, Bb, F, C, Dm, Gm, C, Dm, Gm, Dm, Bb, F, Gm, Dm, Cm, Dm],
    '1 3 . 5 . . 4 . | 1 . . 3 . . 4 . | 4 . 3 . 2 . 3 .',
  ),
];

export const LAIR_MUSIC: Mood = {
  beatsPerMinute: [100, 126],
  chords: [Dm, Eb, Dm, Cm, Dm, Gm, Eb, Dm],
  parts: [
    { instrument: shawm, bars: [...LAIR, ...restFor(LAIR), ...restFor(LAIR)], gain: 0.5, reverb: 0.7 },
    {
      instrument: band.brass,
      bars: [...restFor(LAIR), ...LAIR, ...restFor(LAIR)],
      octaves: -1,
      gain: 0.45,
      reverb: 0.6,
    },
    { instrument: choir, bars: ['4+6'], gain: 0.25, danger: [0.5], reverb: 0.9 },
    { instrument: band.pluck, bars: ['4 4 . 4 5 4 3 .'], gain: 0.4, pan: -0.3, reverb: 0.4 },
    { instrument: band.bass, bars: ['1 . 1 1 . 1 3 .'], octaves: -1, gain: 0.4 },
    ...DRUMS,
  ],
};
