/** Chambers 16 to 30: chains, idols and chests. */
import type { Chamber } from '../chamber-format.ts';

// prettier-ignore
export const secondDepth: readonly Chamber[] = [
  {
    layout: ['.......', '.......', '.c.c.c.', '.......', '.c.c.c.', '.......', '.......', '_______'],
    kinds: 6, moves: 23, goals: { chain: 6 }, spare: [6, 12],
  },
  {
    layout: ['_....._', '.......', '.......', 'ccccccc', '.......', '..sss..', '..sss..', '_....._'],
    kinds: 6, moves: 23, goals: { chain: 7, sand: 6 }, spare: [6, 13],
  },
  {
    layout: ['..._...', '..._...', '.......', '.-...|.', '.......', '.......', '..._...', '..._...'],
    kinds: 5, moves: 32, goals: { score: 4500 }, spare: [7, 14],
  },
  {
    layout: ['.......', '.ccccc.', '.c...c.', '.c.@.c.', '.c...c.', '.ccccc.', '.......', '.......'],
    kinds: 6, moves: 28, goals: { chain: 16 }, spare: [9, 18],
  },
  {
    layout: ['_.._.._', '.......', '.CsssC.', '.s222s.', '_sssss_', '_.CsC._', '__...__', '___.___'],
    kinds: 5, moves: 30, goals: { chain: 4, rock: 6, sand: 15 }, spare: [10, 19],
  },
  {
    layout: ['_..i.._', '.......', '.......', '.......', '.......', '.......', '_______', '_______'],
    kinds: 5, moves: 12, goals: { idol: 1 }, spare: [4, 8],
  },
  {
    layout: ['.i...i.', '.......', '.......', '.......', '.......', '.1...1.', '.......', '_....._'],
    kinds: 6, moves: 22, goals: { idol: 2 }, spare: [6, 13],
  },
  {
    layout: ['_.i.i._', '.......', '.......', '..c.c..', '.......', '_....._', '__...__', '__...__'],
    kinds: 5, moves: 31, goals: { idol: 2, scarab: 25 }, spare: [8, 17],
  },
  {
    layout: ['SS...SS', 'S.....S', '.......', '..._...', '..._...', '.......', 'S.....S', 'SS...SS'],
    kinds: 5, moves: 32, goals: { sand: 24 }, spare: [8, 16],
  },
  {
    layout: ['..iii..', '.......', '.......', '.11111.', '.......', '_....._', '__222__', '__...__'],
    kinds: 5, moves: 27, goals: { idol: 3 }, spare: [6, 13],
  },
  {
    layout: ['.......', '.......', '..|....', '...h...', '.....-.', '.h...h.', '.......', '...h...'],
    kinds: 5, moves: 13, goals: { chest: 4 }, spare: [3, 6],
  },
  {
    layout: ['_....._', '.......', '.......', 'h.....h', 'h.....h', '.......', '.......', '_..h.._'],
    kinds: 6, moves: 26, goals: { chest: 5 }, spare: [7, 14],
  },
  {
    layout: ['.......', '.......', '.......', '.......', '.......', '..111..', '.11h11.', '_1hhh1_'],
    kinds: 6, moves: 30, goals: { chest: 4 }, spare: [8, 17],
  },
  {
    layout: ['...._..', '...._..', '...._..', '...._..', '....c..', '...._ss', '...._ss', '...._ss'],
    kinds: 5, moves: 32, goals: { sand: 6 }, spare: [8, 17],
  },
  {
    layout: ['_..i.._', '.......', '.c...c.', '.......', '.ss2ss.', '.sShSs.', '.sssss.', '_....._'],
    kinds: 6, moves: 26, goals: { idol: 1, chest: 1, sand: 15 }, spare: [7, 14],
  },
];
