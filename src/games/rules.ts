/** Every game's rules, loaded on demand. Only the worker and Node import this. */
import type { Game } from '../sim/game.ts';
import { quote, Refusal } from '../sim/refusal.ts';

const loaders: Record<string, () => Promise<{ game: Game }>> = {
  'zombie-world': () => import('./zombie-world/game.ts'),
  'last-wave': () => import('./last-wave/game.ts'),
  northbound: () => import('./northbound/game.ts'),
  'ascii-never-die': () => import('./ascii-never-die/game.ts'),
  gladiator: () => import('./gladiator/game.ts'),
  'ancient-relics': () => import('./ancient-relics/game.ts'),
};

export const GAME_IDS = Object.keys(loaders);

export async function loadGame(id: string): Promise<Game> {
  const load = Object.hasOwn(loaders, id) ? loaders[id] : undefined;
  if (!load) throw new Refusal({ code: 'unknownGame', game: quote(id), known: GAME_IDS.join(', ') });
  return (await load()).game;
}
