import type { Game } from '../../src/sim/game.ts';
import { measureCareer } from './northbound/career.ts';
import { measureExpedition } from './northbound/expedition.ts';
import { measureMarch } from './northbound/march.ts';
import type { Target } from './target.ts';

const under = (heading: string, targets: Target[]): Target[] =>
  targets.map((target) => ({ ...target, name: `${heading}: ${target.name}` }));

export function measure(game: Game): Target[] {
  return [
    ...under('March', measureMarch(game)),
    ...under('Expedition', [...measureExpedition(game), ...measureCareer(game)]),
  ];
}
