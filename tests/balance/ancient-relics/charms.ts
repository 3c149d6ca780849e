import { CHARM_IDS } from '../../../src/games/ancient-relics/content/charms.ts';
import type { Game } from '../../../src/sim/game.ts';
import type { Target } from '../target.ts';
import { points, runsOf, winRate } from './runs.ts';

export function measureCharms(game: Game, ids = CHARM_IDS): Target[] {
  const withAll = winRate(runsOf(game, 'expert'));
  return ids.map((id) => {
    const cost = withAll - winRate(runsOf(game, 'expert', { locked: [id] }));
    const holds = Math.round(cost * 100) < 20;
    return {
      name: `taking out ${id} costs expert`,
      wanted: 'under 20 points',
      measured: points(cost),
      holds,
    };
  });
}
