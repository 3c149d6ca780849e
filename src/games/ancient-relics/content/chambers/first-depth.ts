/** Chambers 1 to 15: the five lessons, then sand, shapes and rock. */
import type { Chamber } from '../chamber-format.ts';

// prettier-ignore
export const firstDepth: readonly Chamber[] = [
  {
    layout: ['_______', '_______', '_....._', '_....._', '_..R.._', '_RRM.._', '_....._', '_______'],
    kinds: 4, moves: 15, goals: { ruby: 15 }, spare: [4, 9], lesson: 'swap', firstSwap: [31, 38],
  },
  {
    layout: ['_______', '.......', '.......', '...E...', 'REEMER.', '...R...', '.......', '_______'],
    kinds: 4, moves: 25, goals: { line: 3 }, spare: [10, 20], lesson: 'line', firstSwap: [24, 31],
  },
  {
    layout: ['_______', '.......', '...B...', '...B...', '.BBMR..', '...B...', '.......', '_______'],
    kinds: 4, moves: 22, goals: { bomb: 1, scarab: 24 }, spare: [8, 17], lesson: 'bomb', firstSwap: [38, 31],
  },
  {
    layout: ['_______', '.......', '.......', '...R...', '.RRMRR.', '.......', '.......', '.......'],
    kinds: 5, moves: 25, goals: { sun: 1, moon: 20 }, spare: [8, 16], lesson: 'sun', firstSwap: [24, 31],
  },
  {
    layout: ['.......', '.......', '.......', '..-*...', '.......', '.......', '...@|..', '.......'],
    kinds: 5, moves: 20, goals: { pair: 1, eye: 28 }, spare: [8, 15], lesson: 'pair', firstSwap: [23, 24],
  },
  {
    layout: ['_______', '.......', '.sssss.', '.sssss.', '.sssss.', '.......', '.......', '_______'],
    kinds: 5, moves: 18, goals: { sand: 15 }, spare: [4, 9],
  },
  {
    layout: ['.......', '.......', '.......', '.......', '..sss..', '.sssss.', 'sssssss', '.......'],
    kinds: 5, moves: 17, goals: { sand: 15 }, spare: [6, 11],
  },
  {
    layout: ['___.___', '__...__', '_....._', '.......', '.......', '_....._', '__...__', '___.___'],
    kinds: 4, moves: 25, goals: { ruby: 35, moon: 35 }, spare: [6, 13],
  },
  {
    layout: ['_....._', '..sss..', '.sSSSs.', '.sS_Ss.', '.sSSSs.', '..sss..', '.......', '_....._'],
    kinds: 5, moves: 25, goals: { sand: 28 }, spare: [7, 14],
  },
  {
    layout: ['._____.', '..___..', '.......', '.......', '.......', '.......', '..___..', '._____.'],
    kinds: 4, moves: 32, goals: { line: 5, bomb: 2 }, spare: [8, 17],
  },
  {
    layout: ['.......', '.......', '.......', '.......', '.......', '.1.1.1.', '1.1.1.1', '_______'],
    kinds: 6, moves: 22, goals: { rock: 7 }, spare: [6, 13],
  },
  {
    layout: ['.......', '.......', '...2...', '..212..', '..212..', '...2...', '.......', '.......'],
    kinds: 6, moves: 22, goals: { rock: 14 }, spare: [6, 11],
  },
  {
    layout: ['_....._', '.......', '.......', '.......', '.......', '1111111', 'sssssss', '_sssss_'],
    kinds: 6, moves: 32, goals: { rock: 7, sand: 12 }, spare: [8, 16],
  },
  {
    layout: ['.......', '.2...2.', '.......', '..._...', '..._...', '.......', '.2...2.', '.......'],
    kinds: 5, moves: 32, goals: { rock: 8, coin: 35 }, spare: [8, 16],
  },
  {
    layout: ['___.___', '__...__', '_....._', '.......', '...4...', '..454..', '.45554.', '4444444'],
    kinds: 5, moves: 32, goals: { rock: 20, sand: 16 }, spare: [7, 14],
  },
];
