/** The faults that the command line and the server tell in one line of English, with no stack. */
import { refusalsEnglish } from '../locales/generated/refusals.english.ts';
import { wordReason } from '../locales/reason.ts';
import type { Fault } from '../net/api.ts';
import type { Reason } from '../sim/reasons.ts';

/** A fault of a flag, a path or a port. No player meets one, so it has no code. */
export class CommandError extends Error {}

export function inEnglish(reason: Reason): string {
  return wordReason(refusalsEnglish, reason);
}

/** A request that the server turns down. The app words the `fault`; the message is for a script's author. */
export class Refused extends Error {
  constructor(
    readonly fault: Fault,
    message: string,
    readonly retrySeconds?: number,
  ) {
    super(message);
  }
}
