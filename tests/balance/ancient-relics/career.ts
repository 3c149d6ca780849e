import { playCareer } from '../../../src/engine/career.ts';
import type { Game } from '../../../src/sim/game.ts';
import { between, type Target } from '../target.ts';

const RUNS = 20;

export function measureCareer(game: Game): Target[] {
  const unlocksOf = (bot: string) =>
    [...playCareer(game, { bot, seed: 1, runs: RUNS })].map(({ unlocked }) => unlocked);
  const feats = Object.keys(game.career.feats).length;
  return [
    between(
      `novice's first ${RUNS} runs that unlock something`,
      unlocksOf('novice').filter((ids) => ids.length > 0).length,
      10,
      RUNS,
    ),
    between(
      `feats that expert has left after ${RUNS} runs`,
      feats - unlocksOf('expert').flat().length,
      1,
      feats,
    ),
  ];
}
