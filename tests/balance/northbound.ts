import type { Game } from '../../src/sim/game.ts';
import { measureCareer } from './northbound/career.ts';
import { measureExpedition } from './northbound/expedition.ts';
import { measureMarch } from './northbound/march.ts';
import { under, type Target } from './target.ts';

export function measure(game: Game): Target[] {
  return [
    ...under('March', measureMarch(game)),
    ...under('Expedition', [...measureExpedition(game), ...measureCareer(game)]),
  ];
}
