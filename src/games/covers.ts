/** Every game's pictures for the menus, loaded on demand. Only the covers' worker imports this. */
import type { Covers } from '../kit/about.ts';

const loaders: Record<string, () => Promise<{ covers: Covers }>> = {
  'zombie-world': () => import('./zombie-world/screen/covers.ts'),
  'last-wave': () => import('./last-wave/screen/covers.ts'),
  northbound: () => import('./northbound/screen/covers.ts'),
  gladiator: () => import('./gladiator/screen/covers.ts'),
  'ascii-never-die': () => import('./ascii-never-die/screen/covers.ts'),
  'ancient-relics': () => import('./ancient-relics/screen/covers.ts'),
};

export async function loadCovers(game: string): Promise<Covers> {
  const load = loaders[game];
  if (!load) throw new Error(`${game} has no covers in src/games/covers.ts`);
  return (await load()).covers;
}
