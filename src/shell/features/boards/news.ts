/** A server's faults, and what has become of a run in the outbox, in the player's words. */
import { explainFault } from '../../../kit/server.ts';
import { serverFaultsText } from '../../../locales/generated/kit/server-faults.ts';
import { boardsText } from '../../../locales/generated/shell/boards.ts';
import { ServerError } from '../../../net/http.ts';
import { isIdOf } from '../../../sim/ids.ts';
import type { OutboxState } from '../../../storage/outbox-rows.ts';
import { ExplainedError } from '../../ui/use-task.tsx';

/** Does `work`, so that a `FaultNotice` can show the fault of any request in it. */
export async function worded<Answer>(work: () => Promise<Answer>): Promise<Answer> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof ServerError ? new ExplainedError(explainFault(error.fault)) : error;
  }
}

/** A newer version of the app may have stored a fault that this one does not know. */
export function explainStored(fault: string): string {
  return explainFault(isIdOf(serverFaultsText(), fault) ? fault : 'broken');
}

export function whyNotPlaced(state: Extract<OutboxState, { kind: 'refused' | 'withheld' }>): string {
  if (state.kind === 'refused') return boardsText().refused({ cause: explainStored(state.fault) });
  const { cause } = state;
  const isOwn = cause === 'late' || cause === 'outdone' || cause === 'gone';
  return isOwn ? boardsText().withheld[cause] : explainFault(cause);
}
