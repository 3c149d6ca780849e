/** The faults that the command line and the server tell in one line of English, with no stack. */
import { getSystemErrorMap } from 'node:util';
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
export class ApiError extends Error {
  constructor(
    readonly fault: Fault,
    message: string,
    readonly retrySeconds?: number,
  ) {
    super(message);
  }
}

/** The code of a system error, such as `ENOENT`. */
export function codeOf(error: unknown): unknown {
  return error instanceof Error && 'code' in error ? error.code : undefined;
}

/** The system's own words for an error, without the call and the path that Node adds. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const known = 'errno' in error ? getSystemErrorMap().get(Number(error.errno)) : undefined;
  return known?.[1] ?? error.message;
}
