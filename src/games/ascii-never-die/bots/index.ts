import type { Bot } from '../../../sim/game.ts';
import type { AsciiProtocol } from '../protocol.ts';
import { drafters, startDrafter, type Drafter } from './drafter.ts';
import { expert } from './expert.ts';
import { idler } from './idler.ts';

/** A bot that lives a life in one way, and plays a Draft in another. */
function drafting(drafter: Drafter, living = idler('bold')): Bot<AsciiProtocol> {
  return {
    ...living,
    start: (seat) =>
      seat.setup.mode === 'draft' ? startDrafter(drafter, seat.seed, seat.tables) : living.start(seat),
  };
}

export const bots: Record<string, Bot<AsciiProtocol>> = {
  idle: idler('bold'),
  expert: drafting(drafters.expert, expert),
  cautious: idler('cautious'),
  reckless: idler('reckless'),
  novice: drafting(drafters.novice),
  'random-picks': drafting(drafters['random-picks']),
  'no-rules': drafting(drafters['no-rules']),
  'all-attack': drafting(drafters['all-attack']),
};
