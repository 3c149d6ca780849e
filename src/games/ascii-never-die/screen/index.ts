import { formatNumber } from '../../../kit/i18n.ts';
import type { ScreenModule, Stage } from '../../../kit/screen.ts';
import type { AsciiProtocol } from '../protocol.ts';
import { Challenger } from './arena/challenger.tsx';
import { loadTypeface } from './ascii/figure.ts';
import { Creation } from './creation/creation.tsx';
import { nextHero } from './creation/draft.ts';
import { BEAT_MS } from './desk.ts';
import { REBOOT } from './reboot/next-life.tsx';
import { Epilogue } from './reports/epilogue.tsx';
import { TerminalScreen } from './terminal-screen.tsx';

/** What the first picture would otherwise wait for is done beforehand, each in a task of its own. */
async function mount(stage: Stage<AsciiProtocol>): Promise<TerminalScreen> {
  await loadTypeface();
  await stage.progress(0.5);
  // The first number that is written loads the language's rules for them.
  formatNumber(0);
  await stage.progress(1);
  return new TerminalScreen(stage);
}

export const screen: ScreenModule<AsciiProtocol> = {
  frameGapMs: BEAT_MS,
  endingMs: 2500,
  mount,
  setupPanel: Creation,
  nextSetup: nextHero,
  detour: REBOOT,
  linkPanel: Challenger,
  resultPanel: Epilogue,
};
