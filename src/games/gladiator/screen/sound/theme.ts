/** The music: two circling each other, on D. It is drums and a lyre at first, and the horns come with the wounds. */
import * as band from '../../../../kit/audio/instruments.ts';
import { bars } from '../../../../kit/audio/score.ts';
import type { Mood, Part } from '../../../../kit/audio/sequencer.ts';

const Dm = 'D3 F3 A3';
const Eb = 'Eb3 G3 Bb3';
const F = 'F3 A3 C4';
const Gm = 'G2 Bb2 D3';
const A = 'A2 C#3 E3';
const Bb = 'Bb2 D3 F3';
const C = 'C3 E3 G3';

const CHALLENGE = bars(`
  D5 - - A4 - - D5 E5  | F5 - - E5 - - D5 -   | Eb5 - - Bb4 - - G5 -  | F5 Eb5 D5 - - - . .
  G5 - - D5 - - G5 A5  | Bb5 - - A5 - - F5 -  | E5 - - C#5 - - E5 G5  | A5 - - - - - . .
  F5 - - Bb5 - - D6 -  | C6 - - G5 - - E5 -   | F5 - - A5 - - C6 -    | Bb5 A5 G5 - - - D5 -
  F5 - - D5 - - Bb4 -  | Eb5 - - G5 - - Bb5 - | A5 - G5 - E5 - C#5 -  | D5 - - - - - . .
`);

const CHAMPION = bars(`
  D4 - - D4 - - A4 - | Bb4 - - G4 - - Eb4 - | D4 - - F4 - - A4 - | C#5 - - - A4 - - -
  D5 - - Bb4 - - F4 - | G4 - - Bb4 - - D5 - | Eb5 - D5 - Bb4 - G4 - | A4 - - - - - . .
`);

const DRUMS: Part[] = [
  { instrument: band.tom, bars: bars('D3 . . A2 . . D3 . | D3 . . A2 . . D3 A2'), gain: 0.36, reverb: 0.4 },
  { instrument: band.kick, bars: ['x . . x . . o .'], gain: 0.42, danger: [0.25] },
  { instrument: band.shaker, bars: ['x o o x o o x o'], gain: 0.32, danger: [0.35], pan: 0.4 },
  {
    instrument: band.snare,
    bars: bars('. . . x . . x . | . . . . . . x . . . o o x . o o'),
    gain: 0.26,
    danger: [0.6],
    reverb: 0.4,
  },
  { instrument: band.cymbal, bars: bars('x | . | . | .'), gain: 0.35, danger: [0.75], pan: -0.3 },
];

const LYRE: Part = { instrument: band.pluck, bars: ['1 3 4 1 3 5 4 3'], gain: 0.42, pan: -0.35, reverb: 0.3 };
const BASS: Part = { instrument: band.bass, bars: ['1 - . 1 - . 3 .'], octaves: -1, gain: 0.42 };
const CHORDS = [Dm, Dm, Eb, Dm, Gm, Bb, A, A, Bb, C, F, Gm, Bb, Eb, A, Dm];

export const FIGHT_MUSIC: Mood = {
  beatsPerMinute: [108, 144],
  chords: CHORDS,
  parts: [
    {
      instrument: band.twang,
      bars: CHALLENGE,
      octaves: -1,
      gain: 0.4,
      danger: [-1, 0.55],
      pan: 0.2,
      reverb: 0.6,
    },
    { instrument: band.brass, bars: CHALLENGE, octaves: -1, gain: 0.52, danger: [0.45], reverb: 0.6 },
    { instrument: band.strings, bars: ['2+3+4'], gain: 0.3, danger: [0.3], reverb: 0.5 },
    { instrument: band.whistle, bars: CHALLENGE, gain: 0.22, danger: [0.8], pan: 0.3, reverb: 0.6 },
    LYRE,
    BASS,
    ...DRUMS,
  ],
};

/** For a match's deciding round, and the Ladder's last rung. */
export const FINAL_MUSIC: Mood = {
  beatsPerMinute: [120, 156],
  chords: [Dm, Eb, Dm, A, Bb, Gm, Eb, A],
  parts: [
    { instrument: band.brass, bars: CHAMPION, gain: 0.5, reverb: 0.6 },
    { instrument: band.strings, bars: ['1+3+5'], gain: 0.34, reverb: 0.6 },
    { instrument: band.bell, bars: CHAMPION, octaves: 1, gain: 0.18, danger: [0.7], pan: 0.3, reverb: 0.6 },
    { ...LYRE, gain: 0.3, danger: [0.5] },
    { ...BASS, bars: ['1 1 . 1 1 . 1 3'] },
    ...DRUMS,
  ],
};

/** For the Drill, and for choosing a perk. */
export const YARD_MUSIC: Mood = {
  beatsPerMinute: [92, 110],
  chords: CHORDS,
  parts: [
    { instrument: band.whistle, bars: CHALLENGE, gain: 0.32, pan: 0.15, reverb: 0.7 },
    LYRE,
    BASS,
    ...DRUMS.slice(0, 3),
  ],
};
