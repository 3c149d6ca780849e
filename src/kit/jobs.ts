/** Loading, cut into pieces so small that the page answers the player throughout. */

/** It may be interrupted at each `yield`. A promise that it yields is waited for. */
export type Steps = Generator<unknown, void, void>;

export type Job = () => Steps | undefined;

/** `progress` is the stage's. When it rejects, no further step is taken. */
export async function runJobs(
  jobs: readonly Job[],
  progress: (share: number) => Promise<void>,
): Promise<void> {
  for (const [done, job] of jobs.entries()) {
    await progress(done / jobs.length);
    for (const pending of job() ?? []) {
      await pending;
      await progress(done / jobs.length);
    }
  }
}

/** For what cannot wait. The steps must yield no promise. */
export function atOnce<Result>(steps: Generator<unknown, Result, void>): Result {
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}
