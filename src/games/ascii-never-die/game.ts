import { checkFigures } from '../../sim/figures.ts';
import { lengthsOf } from '../../sim/census.ts';
import type { Game, Pace } from '../../sim/game.ts';
import { parse } from '../../sim/refusal.ts';
import { bots } from './bots/index.ts';
import { career } from './content/career.ts';
import { MOST_AWAY_SECONDS, tables, TICKS_PER_SECOND } from './content/tables.ts';
import { toVersion3 } from './migrations/2-to-3.ts';
import { setupSchema, type AsciiProtocol } from './protocol.ts';
import { figuresOf } from './rules/boot.ts';
import { apply, parseCommand } from './rules/commands.ts';
import { create } from './rules/create.ts';
import { draftOutcome, draftPace, draftProgress, draftSummary } from './rules/draft-report.ts';
import { applyToDraft, stepDraft } from './rules/draft.ts';
import { LIMITS } from './rules/limits.ts';
import { arena } from './rules/online-arena.ts';
import { outcome, progress, summary } from './rules/report.ts';
import { pack, parseState } from './rules/saving.ts';
import type { Draft } from './rules/state-tactics.ts';
import type { State, World } from './rules/state.ts';
import { step } from './rules/step.ts';
import { view } from './rules/view.ts';

const LIVING = { rate: 1, awaySeconds: MOST_AWAY_SECONDS };

function pace({ setup, tables }: World): Pace {
  return setup.mode === 'story' ? LIVING : { rate: tables.timeAttack.speed, awaySeconds: 0 };
}

function byMode<Result>(
  inLife: (world: World) => Result,
  inDraft: (world: World, draft: Draft) => Result,
): (world: World) => Result {
  return (world) => (world.state.draft ? inDraft(world, world.state.draft) : inLife(world));
}

export const game: Game<AsciiProtocol, State> = {
  id: 'ascii-never-die',
  rulesVersion: 3,
  ticksPerSecond: TICKS_PER_SECOND,
  tables,
  migrations: [toVersion3],
  bots,
  boards: { draft: 1 },
  arena,
  figuresOf,
  career,

  parseSetup: (input) => parse(setupSchema, input, 'setup'),
  parseState,
  parseCommand,
  attendance: ['away', 'back', 'seen'],
  checkTables: (tuned) => checkFigures(tuned, LIMITS),
  pack,

  create,
  apply: (world, seat, command) =>
    world.state.draft ? applyToDraft(world, world.state.draft, command) : apply(world, seat, command),
  step: byMode(step, stepDraft),

  pace: byMode(pace, draftPace),
  view,
  summary: byMode(summary, draftSummary),
  progress: byMode(progress, draftProgress),
  census: ({ state: { bag, log } }) => lengthsOf({ bag, log }),
  outcome: byMode(outcome, draftOutcome),
};
