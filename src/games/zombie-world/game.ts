import * as v from 'valibot';
import { lengthsOf } from '../../sim/census.ts';
import type { Game } from '../../sim/game.ts';
import { parse } from '../../sim/refusal.ts';
import { setupFields, twistsField } from '../../sim/schemas.ts';
import { bots } from './bots/index.ts';
import { career } from './content/career.ts';
import { FIELD_IDS, tables, TICKS_PER_SECOND, TWIST_IDS, WEAPON_IDS } from './content/tables.ts';
import { SIDEARM } from './content/weapons.ts';
import { toVersion2 } from './migrations/1-to-2.ts';
import { isWaiting, MODES, type Setup, type ZombieWorld } from './protocol.ts';
import { apply, parseCommand } from './rules/commands.ts';
import { create } from './rules/create.ts';
import { checkTables } from './rules/limits.ts';
import { outcome, progress, summary } from './rules/report.ts';
import { stateSchema, type State } from './rules/state.ts';
import { step } from './rules/step.ts';
import { view } from './rules/view.ts';

const siegeOnly = {
  field: v.optional(v.picklist(FIELD_IDS)),
  gun: v.optional(v.picklist(WEAPON_IDS.filter((weapon) => weapon !== SIDEARM))),
  twists: twistsField(TWIST_IDS),
};
const setupSchema = v.strictObject({ ...setupFields(MODES, 1), ...siegeOnly });

/** A start page may send its picks with any mode: one run has one setup, so the others drop them. */
function parseSetup(input: unknown): Setup {
  const { field, gun, twists, ...common } = parse(setupSchema, input, 'setup');
  if (common.mode !== 'siege') return common;
  return { ...common, ...(field && { field }), ...(gun && { gun }), ...(twists && { twists }) };
}

const RUNNING = { rate: 1, awaySeconds: 0 };
const CHOOSING = { rate: 0, awaySeconds: 0 };

export const game: Game<ZombieWorld, State> = {
  id: 'zombie-world',
  rulesVersion: 2,
  ticksPerSecond: TICKS_PER_SECOND,
  tables,
  migrations: [toVersion2],
  bots,
  boards: { classic: 1, fortify: 2, siege: 1, 'classic-4': 1, 'classic-7': 1 },
  career,

  parseSetup,
  parseState: (input) => parse(stateSchema, input, 'state'),
  parseCommand,
  checkTables,
  pack: (state) => state,

  create,
  apply,
  step,

  pace: ({ state }) => (isWaiting(state.phase) ? CHOOSING : RUNNING),
  view,
  summary,
  progress,
  census: ({ state: { zombies, shots, drops } }) => lengthsOf({ zombies, shots, drops }),
  outcome,
};
