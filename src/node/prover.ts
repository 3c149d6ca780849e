/** A prover's thread: all that plays a game's rules for a request, so that no room waits for it. */
import type { Fault } from '../net/api.ts';
import { Refusal } from '../sim/refusal.ts';
import { admit, duel } from './arena/referee.ts';
import { judge } from './boards/judge.ts';
import { inEnglish, ApiError } from './faults.ts';

const jobs = { judge, admit, duel };

export type JobName = keyof typeof jobs;
export type InputOf<Name extends JobName> = Parameters<(typeof jobs)[Name]>[0];
export type OutputOf<Name extends JobName> = Awaited<ReturnType<(typeof jobs)[Name]>>;

/** An error loses its class between threads. */
export type Answer<Output> = { output: Output } | { fault: Fault; message: string };

export default async function work({
  name,
  input,
}: {
  name: JobName;
  input: never;
}): Promise<Answer<unknown>> {
  try {
    return { output: await jobs[name](input) };
  } catch (error) {
    if (error instanceof ApiError) return { fault: error.fault, message: error.message };
    if (!(error instanceof Refusal)) throw error;
    const fault =
      error.fault === 'too-large' ? 'too-large' : error.fault === 'newer' ? 'other-rules' : 'unreadable';
    return { fault, message: inEnglish(error.reason) };
  }
}
