/** Refusals as the command line words them, for tests that name a cause. */
import { inEnglish } from '../src/node/faults.ts';
import { Refusal } from '../src/sim/refusal.ts';

/** The English for the refusal that `work` must throw. Any other error passes through. */
export function refusalFrom(work: () => unknown): string {
  try {
    work();
  } catch (error) {
    if (error instanceof Refusal) return inEnglish(error.reason);
    throw error;
  }
  throw new Error('Nothing was refused');
}
