import type { ScreenModule } from '../../../kit/screen.ts';
import type { AncientRelics } from '../protocol.ts';
import { panels } from './panels/index.ts';
import { TombScreen } from './tomb-screen.ts';

export const screen: ScreenModule<AncientRelics> = {
  frameGapMs: 0,
  endingMs: 900,
  async mount(stage) {
    await stage.progress(0);
    return new TombScreen(stage).load();
  },
  ...panels,
};
