import { refusalsText } from '../locales/generated/refusals.ts';
import { wordReason } from '../locales/reason.ts';
import type { Reason } from '../sim/reasons.ts';

/** The reason for a refusal, as one line in the player's language. */
export function explain(reason: Reason): string {
  return wordReason(refusalsText(), reason);
}
