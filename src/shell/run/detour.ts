import type { RunRecord } from '../../engine/session.ts';
import type { RunController } from './run-controller.ts';

/** A run that is watched, a daily or a challenge is always played again as it was. */
const leadsOn = ({ options }: RunController): boolean =>
  !options.watching && !options.opened.daily && options.opened.challenge === null;

/** Null where "Play again" starts a run at once. */
export function detourLabel(run: RunController, record: RunRecord): string | null {
  return leadsOn(run) ? (run.screen.module.detour?.label(record) ?? null) : null;
}

/** What the game calls "Play again" after this run, if it has a word of its own. */
export function againLabel(run: RunController, record: RunRecord): string | null {
  return detourLabel(run, record) ?? (leadsOn(run) ? (run.screen.module.againLabel?.(record) ?? null) : null);
}
