/** The times at which a hero passes the first act's marks. A time attack ends at the last. */
import { LAST_SPLIT, SPLIT_IDS } from '../content/systems.ts';
import type { World } from './state.ts';
import { beginTask } from './task.ts';

export function passMark({ state, setup }: World, mark: string): void {
  const id = SPLIT_IDS.find((split) => split === mark);
  if (id) state.splits.push({ id, seconds: state.seconds });
  if (id === LAST_SPLIT && setup.mode === 'time-attack') beginTask(state, 'done', 0);
}
