/** Why a run did not open, or cannot go on. */
import type { OpenFailure } from '../../engine/session.ts';
import { explain } from '../../kit/explain.ts';
import { Refusal } from '../../sim/refusal.ts';
import { ScreenNotLoaded } from '../screen/screen-host.ts';
import { WorkerNotLoaded } from '../worker/connection.ts';

export type Trouble =
  | Exclude<OpenFailure, 'no-save'>
  /** The address asks for another run than the saved one. */
  | 'other-run'
  /** It asks for one day's run, and another day's is saved. */
  | 'other-daily'
  | 'taken'
  | 'crashed'
  | 'not-loaded'
  /** This device cannot show the game. */
  | 'unsupported';

/** Names a fault of a screen or of its worker. */
export function troubleOf(error: unknown): { name: Trouble; detail?: string } {
  if (error instanceof Refusal) return { name: 'unsupported', detail: explain(error.reason) };
  if (error instanceof WorkerNotLoaded || error instanceof ScreenNotLoaded) return { name: 'not-loaded' };
  return { name: 'crashed', detail: error instanceof Error ? error.message : String(error) };
}
