import type { PlayerInput, Saving, Snapshot } from '../../engine/session.ts';

/** What feeds a screen: a run on this device, a shared match or a replay. Each has a worker, and starts paused. */
export interface SnapshotSource {
  /**
   * Sends the inputs, and answers with what to show now. `spare` hands back the buffer of an earlier snapshot's
   * entities. `timed` asks for the profiler's figures.
   */
  frame(inputs: readonly PlayerInput[], spare: ArrayBuffer | null, timed?: boolean): Promise<Snapshot>;
  resume(): Promise<void>;
  /** Stops the clock, and settles once all that will be stored is. */
  pause(): Promise<Saving>;
  /** How far the screen's animations move in a frame of this length, where play is not shown at its own speed. */
  shownSeconds?(realSeconds: number): number;
}
