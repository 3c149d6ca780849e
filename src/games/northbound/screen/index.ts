import type { ScreenModule } from '../../../kit/screen.ts';
import type { Northbound } from '../protocol.ts';
import { PausePanel } from './panels/pause-panel.tsx';
import { ResultPanel } from './panels/result-panel.tsx';
import { SetupPanel } from './panels/setup-panel.tsx';
import { ValleyScreen } from './valley-screen.tsx';

export const screen: ScreenModule<Northbound> = {
  frameGapMs: 0,
  endingMs: 2600,
  async mount(stage) {
    await stage.progress(0);
    return new ValleyScreen(stage).load();
  },
  setupPanel: SetupPanel,
  pausePanel: PausePanel,
  resultPanel: ResultPanel,
};
