import type { EntityPool } from './entity-pool.ts';
import type { Run } from './run.ts';
import { localSeatsOf } from './seats.ts';
import type { Snapshot } from './session.ts';

type OfRun = 'tick' | 'commands' | 'score' | 'outcome' | 'waiting' | 'view' | 'otherViews' | 'events';

/** Only the first view's entities come back from the page, so only they are lent. */
function localViews(run: Run, pool: EntityPool): Pick<Snapshot, 'view' | 'otherViews'> {
  const [first, ...others] = localSeatsOf(run);
  const view = run.view(first, pool.lend);
  if (others.length === 0 || run.game.hasOneView) return { view };
  return { view, otherViews: others.map((seat) => run.view(seat)) };
}

/** The part of a snapshot that follows from the run alone. It takes the run's events, and starts a new list. */
export function snapshotOf(run: Run, pool: EntityPool): Pick<Snapshot, OfRun> {
  const events = run.events ?? [];
  run.events = [];
  return {
    tick: run.tick,
    commands: run.log.length,
    score: run.score(),
    outcome: run.outcome,
    waiting: run.pace.rate === 0,
    ...localViews(run, pool),
    events,
  };
}
