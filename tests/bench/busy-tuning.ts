import { game } from '../../src/games/northbound/game.ts';

const { budgets } = game.tables.waves;

/** Every room is in a late wave from its first second, so that a short look sees a busy match. */
export const BUSY_TUNING = {
  waves: { firstAtSeconds: 1, budgets: budgets.map(() => budgets.at(-3)), spawnEverySeconds: 0.1 },
};
