import type { JsonObject } from '../../../sim/game.ts';
import { arena } from './arena.ts';

const entries: JsonObject[] = [{}, { count: 50, everySeconds: 1 }, { count: 100, everySeconds: 4 }];

/** The profiler's stress test: a first wave that goes on and on, whose sandrunners neither hurt nor fall. */
export const stress = {
  counted: 'enemies',
  most: arena.mostEnemies,
  setup: {
    tuning: {
      enemies: { sandrunner: { hp: 1e6, attack: { damage: 0 } } },
      waves: { roar: { seconds: 600, entries } },
    },
  },
};
