/** Chambers 46 to 60: all of it together. */
import type { Chamber } from '../chamber-format.ts';

// prettier-ignore
export const fourthDepth: readonly Chamber[] = [
  {
    layout: ['h.._..h', '.......', '.......', '_..h.._', '_..h.._', '.......', '.......', 'h.._..h'],
    kinds: 5, moves: 32, goals: { chest: 6 }, spare: [7, 14],
  },
  {
    layout: ['_....._', '.......', '.......', '.......', '.......', '.......', '.......', '_....._'],
    kinds: 5, moves: 30, goals: { sun: 2, pair: 1 }, spare: [8, 15],
  },
  {
    layout: ['.......', '.......', '.......', '.......', 'VVVVVVV', '5555555', '_sssss_', '__sss__'],
    kinds: 5, moves: 30, goals: { sand: 22 }, spare: [6, 12],
  },
  {
    layout: ['_.i.i._', '.......', '.......', '.......', '..3.3..', '.v...v.', '.......', '_..h.._'],
    kinds: 6, moves: 17, goals: { idol: 2, chest: 1 }, spare: [1, 2], hazards: { rock: 5 },
  },
  {
    layout: ['__...__', '_....._', '..SSS..', '.SS_SS.', '.SS_SS.', '..SSS..', '_....._', '__...__'],
    kinds: 5, moves: 27, goals: { sand: 28, curse: 5 }, spare: [5, 10], hazards: { curse: 3 },
  },
  {
    layout: ['c.c.c.c', '.......', 'c.c.c.c', '.......', 'c.c.c.c', '.......', 'c.c.c.c', '.......'],
    kinds: 5, moves: 18, goals: { chain: 16, ruby: 40 }, spare: [1, 2],
  },
  {
    layout: ['.......', '.......', '.......', '.......', '.3.3.3.', '.......', '3.3.3.3', '_h_h_h_'],
    kinds: 5, moves: 26, goals: { rock: 21, chest: 3 }, spare: [6, 12],
  },
  {
    layout: ['_....._', '.......', '.......', '.......', '.......', '.......', '.......', '_....._'],
    kinds: 6, moves: 31, goals: { ankh: 40, eye: 40 }, spare: [3, 6], hazards: { chain: 3 },
  },
  {
    layout: ['.i.i.i.', '.......', '.......', 'v.....v', '.c.c.c.', '.......', '_2_2_2_', '_._._._'],
    kinds: 6, moves: 24, goals: { idol: 3 }, spare: [4, 9],
  },
  {
    layout: ['SSS_...', 'SSS_...', 'SSS....', '.......', '.......', '....SSS', '..._SSS', '..._SSS'],
    kinds: 5, moves: 28, goals: { sand: 36 }, spare: [5, 10],
  },
  {
    layout: ['_.._.._', '.......', '.......', '.v.x.v.', '.......', '.......', 'h.....h', '_h...h_'],
    kinds: 5, moves: 21, goals: { chest: 4, curse: 4 }, spare: [4, 8], hazards: { curse: 4 },
  },
  {
    layout: ['.......', '.5.5.5.', '.......', '...h...', '.5.5.5.', '.......', '.5.5.5.', '.......'],
    kinds: 5, moves: 15, goals: { sand: 9, chest: 1 }, spare: [1, 2], hazards: { vine: 5 },
  },
  {
    layout: ['___.___', '_....._', '.......', '.......', '.......', '.......', '.......', '__...__'],
    kinds: 5, moves: 25, goals: { pair: 2, score: 5000 }, spare: [4, 9],
  },
  {
    layout: ['i.....i', '.......', '.CCCCC.', '.......', '..VhV..', '2.sss.2', '..sss..', '_....._'],
    kinds: 5, moves: 21, goals: { idol: 2, sand: 13, chest: 1 }, spare: [4, 8],
  },
  {
    layout: ['__.i.__', '_....._', '.......', '.c.x.c.', '.sS3Ss.', 'vsShSsv', '4sSSSs4', '_h...h_'],
    kinds: 5, moves: 25, goals: { idol: 1, sand: 22, chest: 3 }, spare: [4, 7], hazards: { curse: 8 },
  },
];
