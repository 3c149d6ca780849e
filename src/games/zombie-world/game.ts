import * as v from 'valibot';
import { lengthsOf } from '../../sim/census.ts';
import type { Game } from '../../sim/game.ts';
import { parse } from '../../sim/refusal.ts';
import { setupFields } from '../../sim/schemas.ts';
import { bots } from './bots/index.ts';
import { tables, TICKS_PER_SECOND } from './content/tables.ts';
import { MODES, type ZombieWorld } from './protocol.ts';
import { apply, parseCommand } from './rules/commands.ts';
import { create } from './rules/create.ts';
import { checkTables } from './rules/limits.ts';
import { outcome, progress, summary } from './rules/report.ts';
import { stateSchema, type State } from './rules/state.ts';
import { step } from './rules/step.ts';
import { view } from './rules/view.ts';

const setupSchema = v.strictObject(setupFields(MODES, 1));

const RUNNING = { rate: 1, awaySeconds: 0 };
const CHOOSING = { rate: 0, awaySeconds: 0 };

export const game: Game<ZombieWorld, State> = {
  id: 'zombie-world',
  rulesVersion: 1,
  ticksPerSecond: TICKS_PER_SECOND,
  tables,
  migrations: [],
  bots,

  parseSetup: (input) => parse(setupSchema, input, 'setup'),
  parseState: (input) => parse(stateSchema, input, 'state'),
  parseCommand,
  checkTables,
  pack: (state) => state,

  create,
  apply,
  step,

  pace: ({ state }) => (state.phase === 'choice' ? CHOOSING : RUNNING),
  view,
  summary,
  progress,
  census: ({ state: { zombies, shots, drops } }) => lengthsOf({ zombies, shots, drops }),
  outcome,
};
