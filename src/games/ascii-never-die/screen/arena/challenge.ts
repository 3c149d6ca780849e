/** Arena links, as addresses and as the player is told of them. */
import { signal } from '@preact/signals';
import { explain } from '../../../../kit/explain.ts';
import { arenaText } from '../../../../locales/generated/ascii-never-die/arena.ts';
import { contentText } from '../../../../locales/generated/ascii-never-die/content.ts';
import { storyText } from '../../../../locales/generated/ascii-never-die/story.ts';
import type { Flaw } from '../../protocol-card.ts';
import { ARENA_ROUTE, readHeroLink, writeHeroCode } from '../../protocol-link.ts';
import type { Card } from '../../protocol.ts';

/** The hero of the link that was last opened. The next hero to be played takes the duel. */
export const awaitedRival = signal<Card | null>(null);

/** A refusal is worded when it is shown, so that it follows a change of language. */
export type Challenge = { rival: Card } | { refusal(): string };

export function explainFlaw(flaw: Flaw): string {
  const { flaws } = arenaText();
  if ('base' in flaw) return flaws[flaw.code]({ item: contentText().bases[flaw.base] });
  if ('skill' in flaw) return flaws[flaw.code]({ skill: contentText().skills[flaw.skill].name });
  if ('act' in flaw) return flaws[flaw.code]({ act: storyText().acts[flaw.act].title });
  return flaws[flaw.code];
}

export async function readChallenge(link: string): Promise<Challenge> {
  const reading = await readHeroLink(link);
  if (reading.ok) return { rival: reading.card };
  return {
    refusal() {
      const refusal = arenaText().linkFaults[reading.fault];
      if (reading.fault === 'damaged') return refusal;
      const cause = 'flaw' in reading ? explainFlaw(reading.flaw) : explain(reading.reason);
      return arenaText().withCause({ refusal, cause });
    },
  };
}

export async function addressOf(card: Card): Promise<string> {
  return `${location.origin}${location.pathname}${ARENA_ROUTE}${await writeHeroCode(card)}`;
}
