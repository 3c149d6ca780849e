/** The faults that the command line tells in one line of English, with no stack. */
import { refusalsEnglish } from '../locales/generated/refusals.english.ts';
import { wordReason } from '../locales/reason.ts';
import type { Reason } from '../sim/reasons.ts';

/** A fault of a flag, a path or a port. No player meets one, so it has no code. */
export class CommandError extends Error {}

export function inEnglish(reason: Reason): string {
  return wordReason(refusalsEnglish, reason);
}
