import type { ScreenModule } from '../../../kit/screen.ts';
import type { Gladiator } from '../protocol.ts';
import { FightScreen } from './fight-screen.tsx';
import { PausePanel } from './panels/pause-panel.tsx';
import { ResultPanel } from './panels/result-panel.tsx';
import { SetupPanel } from './panels/setup-panel.tsx';

export const screen: ScreenModule<Gladiator> = {
  frameGapMs: 0,
  endingMs: 1600,
  async mount(stage) {
    await stage.progress(0);
    return new FightScreen(stage).load();
  },
  setupPanel: SetupPanel,
  pausePanel: PausePanel,
  resultPanel: ResultPanel,
};
