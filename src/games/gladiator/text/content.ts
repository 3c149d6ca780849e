/** Puts the fighters, the opponents and the perks into words. */
import { joinSentences } from '../../../kit/i18n.ts';
import { aboutText } from '../../../locales/generated/gladiator/about.ts';
import { contentText as text } from '../../../locales/generated/gladiator/content.ts';
import { fill } from '../../../locales/message.ts';
import { fighters, type FighterId } from '../content/fighters.ts';
import type { OpponentId } from '../content/opponents.ts';
import type { PerkId } from '../content/perks.ts';
import type { Tables } from '../content/tables.ts';
import { TRAIT_IDS, type Traits } from '../content/traits.ts';

export function fighterWords(id: FighterId): Record<'name' | 'role' | 'blurb', string> {
  const { role, blurb } = text().fighters[id];
  return { name: aboutText().fighters[id], role, blurb: fill(blurb, fighters[id]) };
}

export function opponentWords(id: OpponentId): Record<'name' | 'epithet' | 'rumour' | 'habit', string> {
  const { epithet, rumour, habit } = text().opponents[id];
  return { name: aboutText().opponents[id], epithet, rumour, habit };
}

const LESS_IS_BETTER: readonly (keyof Traits)[] = [
  'takenShare',
  'lightTimeShare',
  'cooldownShare',
  'breachShare',
];

/** A perk is told by its traits, so that its words follow its figures. */
export function perkWords(
  id: PerkId,
  tables: Tables,
): { name: string; blurb: string; gains: string[]; prices: string[] } {
  const gains: string[] = [];
  const prices: string[] = [];
  for (const trait of TRAIT_IDS) {
    const amount = tables.perks[id][trait];
    if (!amount) continue;
    const isGain = amount < 0 === LESS_IS_BETTER.includes(trait);
    (isGain ? gains : prices).push(text().traits[trait]({ amount }));
  }
  return { name: text().perks[id], blurb: joinSentences([...gains, ...prices]), gains, prices };
}
