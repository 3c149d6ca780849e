/** Every game's screen, loaded on demand. */
import type { ScreenModule } from '../kit/screen.ts';

export const screens: Record<string, () => Promise<{ screen: ScreenModule }>> = {
  'zombie-world': () => import('./zombie-world/screen/index.ts'),
  'last-wave': () => import('./last-wave/screen/index.ts'),
  northbound: () => import('./northbound/screen/index.ts'),
  'ascii-never-die': () => import('./ascii-never-die/screen/index.ts'),
};
