/** Arena links, as addresses and as the player is told of them. */
import { signal } from '@preact/signals';
import { arenaText } from '../../../../locales/generated/ascii-never-die/arena.ts';
import { ARENA_ROUTE, readHeroLink, writeHeroCode } from '../../protocol-link.ts';
import type { Card } from '../../protocol.ts';

/** The hero of the link that was last opened. The next hero to be played takes the duel. */
export const awaitedRival = signal<Card | null>(null);

export type Challenge = { rival: Card } | { refusal: string };

export async function readChallenge(link: string): Promise<Challenge> {
  const reading = await readHeroLink(link);
  if (reading.ok) return { rival: reading.card };
  const refusal = arenaText().linkFaults[reading.fault];
  return { refusal: reading.fault === 'damaged' ? refusal : `${refusal} (${reading.detail})` };
}

export async function addressOf(card: Card): Promise<string> {
  return `${location.origin}${location.pathname}${ARENA_ROUTE}${await writeHeroCode(card)}`;
}
