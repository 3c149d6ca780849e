import type { Game } from '../../src/sim/game.ts';
import { measureCareer } from './ancient-relics/career.ts';
import { measureCharms } from './ancient-relics/charms.ts';
import { measureDaily } from './ancient-relics/daily.ts';
import { measureDig } from './ancient-relics/dig.ts';
import { measureDuo } from './ancient-relics/duo.ts';
import { measureSurvival } from './ancient-relics/survival.ts';
import { under, type Target } from './target.ts';

export function measure(game: Game): Target[] {
  return [
    ...under('Survival', [...measureSurvival(game), ...measureCharms(game), ...measureCareer(game)]),
    ...under('Dig', measureDig(game)),
    ...under('Daily', measureDaily(game)),
    ...under('Duo', measureDuo(game)),
  ];
}
