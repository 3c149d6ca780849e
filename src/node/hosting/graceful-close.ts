import type { Server, ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';

const POLL_MS = 20;

/** `refuse` takes no more requests, and `drain` settles once those in hand are answered. */
export function gracefulClose(server: Server): { refuse(): void; drain(): Promise<void> } {
  const inHand = new Set<ServerResponse>();
  server.on('request', (_, response) => {
    // A connection that is kept alive would otherwise bring more for ever.
    if (!server.listening) response.setHeader('Connection', 'close');
    inHand.add(response.once('close', () => inHand.delete(response)));
  });
  return {
    refuse() {
      server.close();
      for (const response of inHand) if (!response.headersSent) response.setHeader('Connection', 'close');
    },
    async drain() {
      server.close();
      while (inHand.size > 0) await sleep(POLL_MS);
    },
  };
}
