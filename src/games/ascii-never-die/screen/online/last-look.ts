/** When this device last saw its heroes' duels on a server, by that server's clock. No backup holds it. */
import { identityAt } from '../../../../net/identity.ts';
import type { Page } from './client.ts';

const itemOf = (server: URL): string => `arena-look.${server.href}`;

/** 0 for a player with no hero there. */
export function lastLookMs(server: URL): number {
  return (identityAt(server) && Number(localStorage.getItem(itemOf(server)))) || 0;
}

export function noteLook(server: URL, { heroes, nowMs }: Page): void {
  try {
    if (heroes.length > 0) localStorage.setItem(itemOf(server), String(nowMs));
    else localStorage.removeItem(itemOf(server));
  } catch {
    // The same duels are marked as new next time.
  }
}
