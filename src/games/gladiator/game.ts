import type { Game } from '../../sim/game.ts';
import { bots } from './bots/bots.ts';
import { career } from './content/career.ts';
import { FIGHTER_IDS } from './content/fighters.ts';
import { tables, TICKS_PER_SECOND } from './content/tables.ts';
import { VIEW_IDS } from './protocol-floor.ts';
import { checkTables } from './protocol-tuning.ts';
import { ROW_LENGTH, SIDES } from './protocol-view.ts';
import { COLOURS, type Gladiator } from './protocol.ts';
import { parseCommand, parseSetup } from './rules/parsing.ts';
import { progress } from './rules/progress.ts';
import { outcome, summary } from './rules/report.ts';
import { create, parseState } from './rules/saving.ts';
import { scoreOf } from './rules/score.ts';
import type { State } from './rules/state.ts';
import { apply, step } from './rules/step.ts';
import { view } from './rules/view.ts';

export const game: Game<Gladiator, State> = {
  id: 'gladiator',
  rulesVersion: 1,
  ticksPerSecond: TICKS_PER_SECOND,
  tables,
  migrations: [],
  bots,
  boards: { bout: 1, duel: 1, ladder: 1 },
  career,
  sharing: {
    mostSeats: SIDES.length,
    standIn: 'stand-in',
    colours: Object.keys(COLOURS),
    rowLength: ROW_LENGTH,
    seatChoice: { key: 'fighter', ids: FIGHTER_IDS, modes: VIEW_IDS },
  },
  localSeats: ({ players }) => (players > 1 ? SIDES : [0]),
  hasOneView: true,
  parseSetup,
  parseState,
  parseCommand,
  checkTables,
  pack: (state) => state,
  create,
  apply,
  step,
  view,
  summary,
  score: scoreOf,
  progress,
  outcome,
  census: ({ state }) => ({ fighters: state.fighters.length }),
  pace: ({ state }) => ({ rate: state.phase === 'choosing' ? 0 : 1, awaySeconds: 0 }),
};
