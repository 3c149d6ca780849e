import { AT_ONCE, type Game } from '../../sim/game.ts';
import { bots } from './bots/bots.ts';
import { career } from './content/career.ts';
import { HERO_IDS } from './content/heroes.ts';
import { MOST_PLAYERS, tables } from './content/tables.ts';
import { HOLE } from './protocol-board.ts';
import { COLOURS, type AncientRelics } from './protocol.ts';
import { create } from './rules/create.ts';
import { parseCommand, parseSetup } from './rules/parsing.ts';
import { progress, summary } from './rules/report.ts';
import { parseState, type State } from './rules/state.ts';
import { apply, step } from './rules/step.ts';
import { checkTables } from './rules/tuning.ts';
import { view } from './rules/view.ts';

const TURN_SECONDS = 0.6;

export const game: Game<AncientRelics, State> = {
  id: 'ancient-relics',
  rulesVersion: 1,
  // A tick is a move.
  ticksPerSecond: 1,
  tables,
  migrations: [],
  bots,
  boards: { survival: 1, daily: 1, duo: 1 },
  career,
  sharing: {
    mostSeats: MOST_PLAYERS,
    standIn: 'partner',
    colours: Object.keys(COLOURS),
    // The view has no entities, so any length would do.
    rowLength: 3,
    seatChoice: { key: 'hero', ids: HERO_IDS, modes: ['duo'] },
  },
  localSeats: ({ partner }) => (partner === 'friend' ? [0, 1] : [0]),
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
  progress,
  census: ({ state: { board, tomb } }) => ({
    pieces: board.kinds.filter((kind) => kind < HOLE).length,
    guardians: tomb?.guardians.length ?? 0,
  }),
  pace: ({ state }) => ({ rate: state.held ? AT_ONCE : 0, turnSeconds: TURN_SECONDS, awaySeconds: 0 }),
  outcome: ({ state: { phase } }) => (phase === 'won' || phase === 'lost' ? phase : 'running'),
};
