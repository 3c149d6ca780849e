import type { Game } from '../../src/sim/game.ts';
import { measureBouts } from './gladiator/bouts.ts';
import { measureLadder } from './gladiator/ladder.ts';
import { under, type Target } from './target.ts';

export function measure(game: Game): Target[] {
  return [
    ...under('Bout', measureBouts(game, 'bout')),
    ...under('Duel', measureBouts(game, 'duel')),
    ...under('Ladder', measureLadder(game)),
  ];
}
