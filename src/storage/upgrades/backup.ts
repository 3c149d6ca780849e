/** The steps from a backup's format to today's. The heads and records in it have formats and steps of their own. */
import type { WholeRun } from '../../engine/whole-run.ts';
import { slimRun } from '../slim-run.ts';

/** Format 1 had every keyframe, and a game's last deleted save in a slot named `deleted`. */
function to2(run: WholeRun): WholeRun {
  return slimRun(run.slot === 'deleted' ? { ...run, slot: null, deletedAt: Date.now() } : run);
}

const STEPS = [to2];

export function upgradeBackupRun(run: WholeRun, format: number): WholeRun {
  return STEPS.slice(format - 1).reduce((older, step) => step(older), run);
}
