/** What `/healthz` knows. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { Services } from '../hosting/services.ts';

const CHECK_MS = 2000;

/** Answers a function that names the parts that are away. Those who ask at once share one round of checks. */
export function healthOf(checks: Services['checks']): () => Promise<string[]> {
  let round: Promise<string[]> | null = null;
  async function check(): Promise<string[]> {
    const away = new Set(checks.keys());
    const all = Promise.allSettled([...checks].map(([name, ask]) => ask().then(() => away.delete(name))));
    await Promise.race([all, sleep(CHECK_MS, null, { ref: false })]);
    round = null;
    return [...away];
  }
  return () => (round ??= check());
}
