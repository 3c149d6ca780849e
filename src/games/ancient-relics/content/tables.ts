import { feats } from './career.ts';
import { chambers } from './chambers.ts';
import { charms } from './charms.ts';
import { guardians } from './guardians.ts';
import { heroes, powers } from './heroes.ts';
import { board, drifts, hazards, relics, scoring, worth } from './relics.ts';
import { doors, tomb, wares } from './tomb.ts';
import { twists } from './twists.ts';

export const tables = {
  relics,
  board,
  hazards,
  drifts,
  worth,
  scoring,
  heroes,
  powers,
  guardians,
  tomb,
  doors,
  wares,
  charms,
  chambers,
  /** `curseMoves` are the moves that a curse takes when it runs out. */
  dig: { curseMoves: 2 },
  daily: { moves: 30 },
  /** `turns` are each player's. One turn is at most `longestTurn` moves. The second player starts with some charge. */
  versus: { turns: 10, longestTurn: 8, secondChargeShare: 1 },
  twists,
  feats,
};

export type Tables = typeof tables;

export const MOST_PLAYERS = 2;
