/** The music: a slow arpeggio in A minor, as from a machine left on overnight. Drums join it for a boss. */
import * as band from '../../../../kit/audio/instruments.ts';
import { restFor } from '../../../../kit/audio/score.ts';
import type { Mood } from '../../../../kit/audio/sequencer.ts';
import { chip } from './effects.ts';

const [Am, F, C, G, Dm, E] = ['A3 C4 E4', 'F3 A3 C4', 'G3 C4 E4', 'G3 B3 D4', 'F3 A3 D4', 'E3 G#3 B3'];

const TUNE = [
  'E5 - - - A5 - G5 E5',
  'F5 - - E5 C5 - - .',
  'E5 - G5 - C6 - B5 G5',
  'D5 - - .',
  'F5 - - - A5 - G5 F5',
  'E5 - - D5 C5 - A4 -',
  'C5 - A4 - F5 - E5 D5',
  'B4 - - .',
];
const SILENCE = restFor(TUNE);

export const THEME: Mood = {
  beatsPerMinute: [76, 118],
  chords: [Am, F, C, G, Dm, Am, F, E],
  parts: [
    { instrument: chip, bars: ['1 3 4 5 6 5 4 3'], gain: 0.64, pan: -0.25, reverb: 0.7 },
    { instrument: band.strings, bars: ['1+2+3'], gain: 0.48, reverb: 0.6 },
    { instrument: band.bell, bars: [...SILENCE, ...TUNE], gain: 0.48, pan: 0.2, reverb: 1 },
    { instrument: chip, bars: [...TUNE, ...SILENCE], gain: 0.96, reverb: 0.5, danger: [0.5] },
    { instrument: band.bass, bars: ['1 . 1 4 1 . 3 1'], octaves: -1, gain: 0.48, danger: [0.3] },
    { instrument: band.shaker, bars: ['. o . x . o o x'], gain: 0.48, danger: [0.15], pan: 0.3 },
    { instrument: band.kick, bars: ['x . . o x . . .'], gain: 0.56, danger: [0.55] },
    { instrument: band.snare, bars: ['. x . x'], gain: 0.35, danger: [0.7] },
  ],
};
