import { fileURLToPath } from 'node:url';

export const FIXTURES = fileURLToPath(new URL('../fixtures', import.meta.url));

/** With no mode, the default run's. */
export const goldenPath = ({ id, rulesVersion }, mode = undefined) =>
  `${FIXTURES}/golden/${id}${mode ? `.${mode}` : ''}.rules-${rulesVersion}.json`;

export async function modesOf({ id }): Promise<string[]> {
  return (await import(`../../src/games/${id}/protocol.ts`)).MODES;
}

/** Of today's rules: one for each mode. */
export async function goldensOf(game) {
  const usual = game.parseSetup({}).mode;
  return (await modesOf(game)).map((mode) => ({
    mode,
    path: goldenPath(game, mode === usual ? undefined : mode),
  }));
}
