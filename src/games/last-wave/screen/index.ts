import type { ScreenModule } from '../../../kit/screen.ts';
import type { LastWave } from '../protocol.ts';
import { ArenaScreen } from './arena-screen.tsx';
import { PausePanel } from './panels/pause-panel.tsx';
import { ResultPanel } from './panels/result-panel.tsx';
import { SetupPanel } from './panels/setup-panel.tsx';

export const screen: ScreenModule<LastWave> = {
  frameGapMs: 0,
  endingMs: 2400,
  async mount(stage) {
    await stage.progress(0);
    return new ArenaScreen(stage).load();
  },
  setupPanel: SetupPanel,
  pausePanel: PausePanel,
  resultPanel: ResultPanel,
};
