import type { RunRecord } from '../engine/session.ts';
import { BORROWED, lineageOf } from '../engine/whole-run.ts';
import type { Progress } from '../sim/game.ts';

function keepLargest(totals: Map<string, number>, figures: Progress['counts']): void {
  for (const [id, value] of Object.entries(figures)) totals.set(id, Math.max(totals.get(id) ?? value, value));
}

/** A copy adds only the time that it has played itself. */
export function secondsPlayed(runs: readonly Pick<RunRecord, 'seconds' | 'inheritedSeconds'>[]): number {
  return runs.reduce(
    (total, { seconds, inheritedSeconds }) => total + Math.max(0, seconds - inheritedSeconds),
    0,
  );
}

/** A run and its copies count as one: the furthest that any of them has come. */
export function sumProgress(all: readonly { id: string; progress: Progress }[]): Progress {
  const runs = all.filter(({ id }) => lineageOf(id) !== BORROWED);
  const lineages = new Map<string, Map<string, number>>();
  const bests = new Map<string, number>();
  for (const { id, progress } of runs) {
    const furthest = lineages.get(lineageOf(id)) ?? new Map<string, number>();
    lineages.set(lineageOf(id), furthest);
    keepLargest(furthest, progress.counts);
    keepLargest(bests, progress.bests);
  }
  const counts = new Map<string, number>();
  for (const furthest of lineages.values()) {
    for (const [id, value] of furthest) counts.set(id, (counts.get(id) ?? 0) + value);
  }
  const unlocks = new Set(runs.flatMap(({ progress }) => progress.unlocks));
  return { counts: Object.fromEntries(counts), bests: Object.fromEntries(bests), unlocks: [...unlocks] };
}
