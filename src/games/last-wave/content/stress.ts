import type { JsonObject } from '../../../sim/game.ts';

/** Five times the enemies on five times the sand, so that they stand as thick as in an ordinary full arena. */
export const stressArena = { mostEnemies: 10_000, radiusMetres: 45 };

/** Half rise around the hero, so that the screen fills as the count grows. The rest come through the gates. */
const entries: JsonObject[] = [
  { count: 150, everySeconds: 1 },
  { count: 150, everySeconds: 1 },
];

/** The profiler's stress test: a first wave that goes on and on, whose sandrunners neither hurt nor fall. */
export const stress = {
  counted: 'enemies',
  most: stressArena.mostEnemies,
  setup: {
    tuning: {
      arena: stressArena,
      enemies: { sandrunner: { hp: 1e6, attack: { damage: 0 } } },
      waves: { roar: { seconds: 600, entries } },
    },
  },
};
