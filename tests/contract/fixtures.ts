import { fileURLToPath } from 'node:url';

export const FIXTURES = fileURLToPath(new URL('../fixtures', import.meta.url));

/** With no mode, the default run's. */
export const goldenPath = ({ id, rulesVersion }, mode = undefined) =>
  `${FIXTURES}/golden/${id}${mode ? `.${mode}` : ''}.rules-${rulesVersion}.json`;

/** Of today's rules: the default run's, and that of the daily's mode. */
export const goldenPaths = (game) => [
  goldenPath(game),
  ...(game.career ? [goldenPath(game, game.career.dailyMode ?? game.career.mode)] : []),
];
