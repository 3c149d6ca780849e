import { lengthsOf } from '../../sim/census.ts';
import type { Game } from '../../sim/game.ts';
import { bots } from './bots/bots.ts';
import { career } from './content/career.ts';
import { tables, TICKS_PER_SECOND } from './content/tables.ts';
import { toVersion2 } from './migrations/1-to-2.ts';
import type { LastWave } from './protocol.ts';
import { checkTables } from './rules/limits.ts';
import { parseCommand, parseSetup } from './rules/parsing.ts';
import { progress, summary } from './rules/record.ts';
import { create, pack, parseState } from './rules/saving.ts';
import type { State } from './rules/state.ts';
import { apply, isWaiting, step } from './rules/step.ts';
import { view } from './rules/view.ts';

export const game: Game<LastWave, State> = {
  id: 'last-wave',
  rulesVersion: 2,
  ticksPerSecond: TICKS_PER_SECOND,
  tables,
  migrations: [toVersion2],
  bots,
  boards: { classic: 1, endless: 1, tour: 1 },
  career,
  parseSetup,
  parseState,
  parseCommand,
  checkTables,
  pack,
  create,
  apply,
  step,
  view,
  summary,
  progress,
  census: ({ state: { enemies, shots, missiles, pickups } }) =>
    lengthsOf({ enemies, shots, missiles, pickups }),
  pace: ({ state }) => ({ rate: isWaiting(state) ? 0 : 1, awaySeconds: 0 }),
  outcome: ({ state: { phase } }) => (phase === 'won' || phase === 'lost' ? phase : 'running'),
};
