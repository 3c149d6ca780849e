import type { ScreenModule } from '../../../kit/screen.ts';
import type { AsciiProtocol } from '../protocol.ts';
import { Challenger } from './arena/challenger.tsx';
import { Creation } from './creation/creation.tsx';
import { nextHero } from './creation/draft.ts';
import { BEAT_MS } from './desk.ts';
import { Epilogue } from './reports/epilogue.tsx';
import { TerminalScreen } from './terminal-screen.tsx';

export const screen: ScreenModule<AsciiProtocol> = {
  frameGapMs: BEAT_MS,
  endingMs: 2500,
  mount: (stage) => Promise.resolve(new TerminalScreen(stage)),
  setupPanel: Creation,
  nextSetup: nextHero,
  linkPanel: Challenger,
  resultPanel: Epilogue,
};
