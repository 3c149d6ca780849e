import { GOLD_TRIES, type Gold } from '../../src/engine/daily-schemas.ts';
import { betterOf, ExpertTry } from '../../src/engine/gold.ts';
import type { Game } from '../../src/sim/game.ts';

/** A day's whole search at once, which the app makes a slice at a time. */
export function findGold(game: Game, day: number): Gold {
  const tries = Array.from({ length: GOLD_TRIES }, (_, attempt) => {
    const expert = new ExpertTry(game, day, attempt);
    expert.play();
    return expert.result();
  });
  return tries.reduce(betterOf);
}
