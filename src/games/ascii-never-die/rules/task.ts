import type { TaskId } from '../protocol.ts';
import type { State } from './state.ts';

export function beginTask({ task }: State, id: TaskId, totalSeconds: number): void {
  task.id = id;
  task.seconds = 0;
  task.totalSeconds = Math.round(totalSeconds);
}

export function secondsUntil(state: State, moment: number): number {
  return Math.max(0, moment - state.seconds);
}
