/** Every game's screen, loaded on demand. */
import { withWords } from '../kit/load-words.ts';
import type { ScreenModule } from '../kit/screen.ts';

export const screens: Record<string, () => Promise<{ screen: ScreenModule }>> = {
  'zombie-world': () => withWords(import('./zombie-world/screen/index.ts')),
  'last-wave': () => withWords(import('./last-wave/screen/index.ts')),
  northbound: () => withWords(import('./northbound/screen/index.ts')),
  gladiator: () => withWords(import('./gladiator/screen/index.ts')),
  'ascii-never-die': () => withWords(import('./ascii-never-die/screen/index.ts')),
  'ancient-relics': () => withWords(import('./ancient-relics/screen/index.ts')),
};
