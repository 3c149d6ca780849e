import { setTimeout as sleep } from 'node:timers/promises';

/** Does a job now, and again `pauseMs` after each end. The function that it answers stops it, and waits for it. */
export function repeat(
  pauseMs: number,
  job: (signal: AbortSignal) => Promise<unknown>,
  onError: (error: unknown) => void,
): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;
  const running = (async () => {
    while (!signal.aborted) {
      await job(signal).catch(onError);
      await sleep(pauseMs, null, { signal }).catch(() => undefined);
    }
  })();
  return () => {
    stopping.abort();
    return running;
  };
}
