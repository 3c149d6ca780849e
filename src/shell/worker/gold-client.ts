import type { Gold } from '../../engine/daily-schemas.ts';
import type { GoldApi } from '../../engine/gold-api.ts';
import { WorkerConnection } from './connection.ts';

/** Is told how far the work has come after each slice. The next slice waits for it, and none follows a rejection. */
export type BetweenSlices = (share: number) => Promise<void>;

/** Asks a worker of its own for slice after slice, and then ends it. */
async function inSlices<Answer extends object>(
  ask: (api: WorkerConnection['remote']['gold']) => Promise<Answer | { share: number }>,
  between: BetweenSlices,
): Promise<Answer> {
  const connection = new WorkerConnection();
  const api = connection.remote.gold;
  try {
    for (;;) {
      const answer = await connection.call(() => ask(api));
      if (!('share' in answer)) return answer;
      await between(answer.share);
    }
  } finally {
    connection.end();
  }
}

/** `GoldApi` says what these do. */
export async function searchForGold(
  wanted: Parameters<GoldApi['find']>[0],
  between: BetweenSlices,
): Promise<Gold | null> {
  return (await inSlices<{ gold: Gold | null }>((api) => api.find(wanted), between)).gold;
}

export async function fetchGoldReplay(gold: Gold, between: BetweenSlices): Promise<string | null> {
  return (await inSlices<{ replay: string | null }>((api) => api.replay(gold), between)).replay;
}
