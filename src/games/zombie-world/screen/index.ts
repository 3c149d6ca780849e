import { h } from 'preact';
import { loadFonts } from '../../../kit/fonts.ts';
import type { ScreenModule } from '../../../kit/screen.ts';
import type { ZombieWorld } from '../protocol.ts';
import './hud/hud.css';
import './hud/controls.css';
import './hud/messages.css';
import './hud/night-status.css';
import './hud/cards.css';
import './hud/panels.css';
import './hud/setup-panel.css';
import './day/sheet.css';
import './day/places.css';
import './day/jobs.css';
import './day/dusk.css';
import './day/desktop.css';
import { PausePanel } from './hud/pause-panel.tsx';
import { ResultPanel } from './hud/result-panel.tsx';
import { SetupPanel } from './hud/setup-panel.tsx';
import { PlayScreen } from './play-screen.tsx';

export const screen: ScreenModule<ZombieWorld> = {
  frameGapMs: 0,
  endingMs: 2200,
  async mount(stage) {
    await loadFonts();
    return new PlayScreen(stage).load();
  },
  setupPanel: (props) => h(SetupPanel, props),
  pausePanel: (props) => h(PausePanel, props),
  resultPanel: (props) => h(ResultPanel, props),
};
