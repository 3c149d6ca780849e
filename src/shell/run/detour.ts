import type { RunRecord } from '../../engine/session.ts';
import type { RunController } from './run-controller.ts';

/** Null where "Play again" starts a run at once, as it always does for one that is watched, a daily or a challenge. */
export function detourLabel({ options, screen }: RunController, record: RunRecord): string | null {
  const isOwn = !options.watching && !options.opened.daily && options.opened.challenge === null;
  return isOwn ? (screen.module.detour?.label(record) ?? null) : null;
}
