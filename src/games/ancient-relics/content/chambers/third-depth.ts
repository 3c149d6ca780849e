/** Chambers 31 to 45: curses and vines. */
import type { Chamber } from '../chamber-format.ts';

// prettier-ignore
export const thirdDepth: readonly Chamber[] = [
  {
    layout: ['_______', '.......', '.......', '..x.x..', '.......', '.......', '.......', '_______'],
    kinds: 6, moves: 20, goals: { curse: 5 }, spare: [6, 11], hazards: { curse: 2 },
  },
  {
    layout: ['_....._', '.......', '...x...', '.sssss.', '.sssss.', '.sssss.', '.......', '_....._'],
    kinds: 6, moves: 20, goals: { sand: 15, curse: 3 }, spare: [4, 9], hazards: { curse: 4 },
  },
  {
    layout: ['.......', '.3...3.', '.......', '...x...', '.......', '.3...3.', '.......', '__...__'],
    kinds: 6, moves: 18, goals: { rock: 12 }, spare: [4, 8], hazards: { curse: 5 },
  },
  {
    layout: ['.......', '_....._', '__...__', '__...__', '__...__', '__...__', '_....._', '.......'],
    kinds: 4, moves: 26, goals: { pair: 1, ruby: 40 }, spare: [6, 12],
  },
  {
    layout: ['..i.i..', '.......', 'x.....x', '.......', '.ccccc.', '.......', '_....._', '_....._'],
    kinds: 5, moves: 26, goals: { idol: 2, chain: 5 }, spare: [6, 13], hazards: { curse: 6 },
  },
  {
    layout: ['.......', '.......', '.......', '.......', '.......', '.......', '.vvvvv.', '_vvvvv_'],
    kinds: 6, moves: 15, goals: { vine: 10 }, spare: [4, 7],
  },
  {
    layout: ['v.....v', 'v.....v', '.......', '..sss..', '..sss..', '..sss..', 'v.....v', 'v.....v'],
    kinds: 6, moves: 15, goals: { sand: 9, vine: 8 }, spare: [3, 6],
  },
  {
    layout: ['_....._', '.......', '.......', '..vvv..', '..vhv..', '..vvv..', '.......', '_....._'],
    kinds: 5, moves: 32, goals: { chest: 1, moon: 35 }, spare: [8, 16],
  },
  {
    layout: ['...i...', '.......', '.......', '.......', 'vv...vv', '.vv.vv.', '..vvv..', '_....._'],
    kinds: 6, moves: 22, goals: { idol: 1, vine: 11 }, spare: [6, 12],
  },
  {
    layout: ['___.___', '__.@.__', '_....._', '.......', '...h...', '..V5V..', '.V5S5V.', 'sssssss'],
    kinds: 5, moves: 19, goals: { sand: 16, chest: 1 }, spare: [4, 8],
  },
  {
    layout: ['sss_sss', 's.s_s.s', 'sss.sss', '.......', '.......', 'sss.sss', 's.s_s.s', 'sss_sss'],
    kinds: 5, moves: 23, goals: { sand: 32 }, spare: [4, 9],
  },
  {
    layout: ['.......', '.22222.', '.2...2.', '.2.h.2.', '.2...2.', '.22222.', '.......', '.......'],
    kinds: 5, moves: 14, goals: { rock: 32, chest: 1 }, spare: [1, 2],
  },
  {
    layout: ['.......', '.......', '.......', '.......', '.......', '.......', '.......', '.......'],
    kinds: 6, moves: 31, goals: { bomb: 2, line: 4 }, spare: [6, 11],
  },
  {
    layout: ['i.._..i', '.......', '.......', 'c.....c', '.......', '1.....1', '.......', '2.._..2'],
    kinds: 6, moves: 20, goals: { idol: 2 }, spare: [4, 9],
  },
  {
    layout: ['_....._', '.CCCCC.', '.C...C.', '.C.x.C.', '.C...C.', '.CCCCC.', '.SSSSS.', '_SSSSS_'],
    kinds: 5, moves: 24, goals: { sand: 36 }, spare: [4, 8], hazards: { curse: 7 },
  },
];
