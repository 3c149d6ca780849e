import { formatList, formatNumber } from '../../../kit/i18n.ts';
import { commonText } from '../../../locales/generated/ascii-never-die/common.ts';
import { contentText } from '../../../locales/generated/ascii-never-die/content.ts';
import { pagesText } from '../../../locales/generated/ascii-never-die/pages.ts';
import type { Result } from '../content/events.ts';
import type { Reward } from '../protocol.ts';
import { money, percent, signed } from './names.ts';

/** What a quest pays, or what comes of a road event. */
export function describeReward({ xp, gold, item, potion, harm, ambush }: Reward & Partial<Result>): string {
  const parts = [
    xp && contentText().amounts.xp({ n: formatNumber(xp) }),
    gold && signed(gold, money),
    item && pagesText().quests.item({ rarity: contentText().rarities[item] }),
    potion && contentText().potions[potion],
    harm && pagesText().road.harm({ share: percent(harm) }),
    ambush && pagesText().road.ambush,
  ];
  return formatList(parts.flatMap((part) => part || [])) || commonText().none;
}
