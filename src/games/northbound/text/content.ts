/** Puts heroes, traits and boons into words, from the figures that their rules use. */
import { formatList, percent } from '../../../kit/i18n.ts';
import { boonsText } from '../../../locales/generated/northbound/boons.ts';
import { contentText } from '../../../locales/generated/northbound/content.ts';
import { fill } from '../../../locales/message.ts';
import { idsOf } from '../../../sim/ids.ts';
import type { BoonId } from '../content/boons.ts';
import type { HeroId } from '../content/hero.ts';
import type { Perks } from '../content/perks.ts';
import type { Tables } from '../content/tables.ts';
import type { TraitId } from '../content/traits.ts';

/** More of any other perk is a gain. */
const COSTS: readonly (keyof Perks)[] = ['specialPrice', 'buildingPrice'];

export function heroWords(id: HeroId): { name: string; role: string; blurb: string } {
  return contentText().heroes[id];
}

export function traitWords(id: TraitId, { traits }: Tables): { name: string; blurb: string; advice: string } {
  const { name, blurb, advice } = contentText().traits[id];
  return { name, blurb: fill(blurb, traits[id]), advice };
}

interface BoonWords {
  name: string;
  /** One phrase for each of its perks. */
  gains: string[];
  prices: string[];
  /** Both, as sentences. */
  blurb: string;
}

export function boonWords(id: BoonId, { boons, perking }: Tables): BoonWords {
  const text = boonsText();
  const row: Partial<Perks> = boons[id];
  const gains: string[] = [];
  const prices: string[] = [];
  for (const perk of idsOf(row)) {
    const amount = row[perk] ?? 0;
    if (amount === 0) continue;
    const share = percent(Math.abs(amount));
    const phrase = fill(text.perks[perk], {
      ...perking,
      amount,
      share,
      signed: (amount > 0 ? '+' : '−') + share,
    });
    (amount > 0 === COSTS.includes(perk) ? prices : gains).push(phrase);
  }
  const blurb = text.blurb({ gains: formatList(gains), prices: formatList(prices) });
  return { name: text.names[id], gains, prices, blurb };
}
