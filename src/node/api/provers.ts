/** The pool of prover threads, with a time limit on each job and a short queue before it. */
import pLimit, { type LimitFunction } from 'p-limit';
import { Piscina } from 'piscina';
import { PROVER_FILE } from '../app-files.ts';
import { ApiError, causeOf, codeOf } from '../faults.ts';
import type { Answer, InputOf, JobName, OutputOf } from '../prover.ts';

const WAITING_PER_THREAD = 32;
/** No sender holds more of the queue than this. */
const JOBS_PER_SENDER = 16;
const HEAP_MEGABYTES = 512;
const IDLE_MS = 60_000;
const RETRY_SECONDS = 10;

/** Whose a job is. `paying` hears how long it held its thread. */
export interface Account {
  sender: string;
  paying(seconds: number): void;
}

export class Provers {
  private readonly senders: string[] = [];
  private readonly jobsPerSender: number;
  private readonly pool: Piscina;
  private readonly turns: LimitFunction;

  constructor(
    private readonly threads: number,
    private readonly limitSeconds: number,
    limitsFactor: number,
  ) {
    this.jobsPerSender = JOBS_PER_SENDER * limitsFactor;
    this.turns = pLimit(threads);
    this.pool = new Piscina({
      filename: PROVER_FILE,
      minThreads: 0,
      maxThreads: threads,
      idleTimeout: IDLE_MS,
      // The rooms' thread goes first where the cores are few.
      niceIncrement: 10,
      resourceLimits: { maxOldGenerationSizeMb: HEAP_MEGABYTES },
    });
  }

  get waiting(): number {
    return this.turns.pendingCount;
  }

  /** Throws an `ApiError`. The time limit counts from the job's start, not from its place in the queue. */
  async run<Name extends JobName>(
    name: Name,
    input: InputOf<Name>,
    { sender, paying }: Account,
  ): Promise<OutputOf<Name>> {
    const { senders } = this;
    if (senders.filter((other) => other === sender).length >= this.jobsPerSender)
      throw new ApiError('too-many', 'too many runs from this address are waiting', RETRY_SECONDS);
    if (this.waiting >= WAITING_PER_THREAD * this.threads)
      throw new ApiError('busy', 'too many runs are waiting to be proven', RETRY_SECONDS);
    senders.push(sender);
    const answer = await this.turns(() => {
      const startMs = performance.now();
      return this.inThread(name, input).finally(() => {
        senders.splice(senders.indexOf(sender), 1);
        paying((performance.now() - startMs) / 1000);
      });
    });
    if ('fault' in answer) throw new ApiError(answer.fault, answer.message);
    return answer.output;
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }

  private async inThread<Name extends JobName>(
    name: Name,
    input: InputOf<Name>,
  ): Promise<Answer<OutputOf<Name>>> {
    const signal = AbortSignal.timeout(this.limitSeconds * 1000);
    try {
      return await this.pool.run({ name, input }, { signal });
    } catch (error) {
      if (signal.aborted)
        return { fault: 'too-slow', message: `playing it takes more than ${this.limitSeconds} s` };
      if (codeOf(error) === 'ERR_WORKER_OUT_OF_MEMORY')
        return { fault: 'too-large', message: 'playing it takes too much memory' };
      return { fault: 'broken', message: `a prover failed: ${causeOf(error)}` };
    }
  }
}
