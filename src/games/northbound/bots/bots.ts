import type { Bot } from '../../../sim/game.ts';
import { TICKS_PER_SECOND } from '../content/tables.ts';
import type { Northbound } from '../protocol.ts';
import { botOf } from './player.ts';
import type { Style } from './scene.ts';

const EXPERT: Style = {
  fights: true,
  march: 'steady',
  rebuilds: true,
  specials: true,
  crystals: true,
  follows: false,
};

export const bots: Record<string, Bot<Northbound>> = {
  idle: { lookEveryTicks: TICKS_PER_SECOND * 60, start: () => ({ look: () => [] }) },
  expert: botOf(EXPERT),
  ally: botOf({ ...EXPERT, follows: true }),
  turtle: botOf({ ...EXPERT, march: 'never' }),
  towers: botOf({ ...EXPERT, march: 'never', fights: false, specials: false }),
  rusher: botOf({ ...EXPERT, march: 'rush' }),
  'no-rebuild': botOf({ ...EXPERT, rebuilds: false }),
  'no-special': botOf({ ...EXPERT, specials: false }),
  'no-crystals': botOf({ ...EXPERT, crystals: false }),
};
