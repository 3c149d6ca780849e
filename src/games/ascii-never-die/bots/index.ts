import type { Bot } from '../../../sim/game.ts';
import type { AsciiProtocol } from '../protocol.ts';
import { expert } from './expert.ts';
import { idler } from './idler.ts';

export const bots: Record<string, Bot<AsciiProtocol>> = {
  idle: idler('bold'),
  expert,
  cautious: idler('cautious'),
  reckless: idler('reckless'),
};
