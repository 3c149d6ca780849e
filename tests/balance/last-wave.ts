import type { Game } from '../../src/sim/game.ts';
import { measureColosseum } from './last-wave/colosseum.ts';
import { measureTour } from './last-wave/tour.ts';
import type { Target } from './target.ts';

export function measure(game: Game): Target[] {
  return [...measureTour(game), ...measureColosseum(game)];
}
