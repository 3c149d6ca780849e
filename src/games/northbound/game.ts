import { lengthsOf } from '../../sim/census.ts';
import type { Game } from '../../sim/game.ts';
import { bots } from './bots/bots.ts';
import { career } from './content/career.ts';
import { HERO_IDS } from './content/hero.ts';
import { MOST_PLAYERS, tables, TICKS_PER_SECOND } from './content/tables.ts';
import { toVersion2 } from './migrations/1-to-2.ts';
import { ROW_LENGTH } from './protocol-field.ts';
import { checkTables } from './protocol-tuning.ts';
import { COLOURS } from './protocol-colours.ts';
import type { Northbound } from './protocol.ts';
import { parseCommand, parseSetup } from './rules/parsing.ts';
import { progress } from './rules/progress.ts';
import { summary } from './rules/report.ts';
import { create, pack, parseState } from './rules/saving.ts';
import type { State } from './rules/state.ts';
import { apply, step } from './rules/step.ts';
import { view } from './rules/view.ts';

export const game: Game<Northbound, State> = {
  id: 'northbound',
  rulesVersion: 2,
  ticksPerSecond: TICKS_PER_SECOND,
  tables,
  migrations: [toVersion2],
  bots,
  boards: { march: 2, expedition: 1 },
  career,
  sharing: {
    mostSeats: MOST_PLAYERS,
    standIn: 'ally',
    colours: Object.keys(COLOURS),
    rowLength: ROW_LENGTH,
    seatChoice: { key: 'hero', ids: HERO_IDS, modes: ['expedition'] },
  },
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
  census: ({ state: { enemies, shots } }) => lengthsOf({ enemies, shots }),
  pace: () => ({ rate: 1, awaySeconds: 0 }),
  outcome: ({ state: { phase } }) => (phase === 'playing' ? 'running' : phase),
};
