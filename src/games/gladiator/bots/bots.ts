import type { Bot } from '../../../sim/game.ts';
import type { Temper } from '../content/minds.ts';
import { TICKS_PER_SECOND } from '../content/tables.ts';
import { otherSide, type View } from '../protocol-view.ts';
import type { Gladiator } from '../protocol.ts';
import { knowingHabits } from './counters.ts';
import { botOf } from './player.ts';
import { EXPERT, NOVICE, only, REGULAR } from './tempers.ts';

const WATCHFUL: Partial<Temper> = { answerShare: 1 };
const PUNISHING: Partial<Temper> = { punishShare: 1 };

const MASHER = only({ attack: 1 });
const FLEEING = only({ 'back-off': 1, ward: 1, block: 0.1, 'step-out': 1, dodge: 1 }, WATCHFUL);

function isAhead({ fighters, side }: View): boolean {
  const [me, foe] = [fighters[side], fighters[otherSide(side)]];
  return me.hp / me.mostHp > foe.hp / foe.mostHp;
}

export const bots: Record<string, Bot<Gladiator>> = {
  idle: { lookEveryTicks: TICKS_PER_SECOND * 60, start: () => ({ look: () => [] }) },
  expert: botOf(knowingHabits(EXPERT)),
  'random-picks': botOf(knowingHabits(EXPERT), 'random'),
  regular: botOf(REGULAR),
  novice: botOf(NOVICE, 'random'),
  'level-1': botOf((_, { minds }) => minds.levels[1]),
  'level-2': botOf((_, { minds }) => minds.levels[2]),
  'level-3': botOf((_, { minds }) => minds.levels[3]),
  'stand-in': botOf((_, { minds }) => minds.levels[2]),

  masher: botOf(MASHER),
  turtle: botOf(only({ ward: 1 }, PUNISHING)),
  spammer: botOf(only({ own: 1000, hover: 1 })),
  poker: botOf(only({ poke: 1 })),
  dodger: botOf(only({ roll: 1000, hover: 1 }, PUNISHING)),
  feinter: botOf(only({ feint: 1000, hover: 1 }, PUNISHING)),
  sentry: botOf(only({ ward: 1, block: 0.01, 'cut-in': 1 }, { ...WATCHFUL, ...PUNISHING })),
  runner: botOf((view) => (isAhead(view) ? FLEEING : MASHER)),
};
