/** Names and figures, put into words. The catalogues decide the order of their parts. */
import { computed } from '@preact/signals';
import { formatList, formatNumber, language } from '../../../kit/i18n.ts';
import { contentText, type ContentText } from '../../../locales/generated/ascii-never-die/content.ts';
import { foesText } from '../../../locales/generated/ascii-never-die/foes.ts';
import { honoursText } from '../../../locales/generated/ascii-never-die/honours.ts';
import type { Toned } from '../../../locales/message.ts';
import { idsOf, isIdOf } from '../../../sim/ids.ts';
import { RULE_ROUNDS } from '../content/conditions.ts';
import { figures, type Bonuses, type FigureId } from '../content/figures.ts';
import type { Achievement } from '../content/honours.ts';
import type { Heirloom, HeroView, Quest, SkillRule } from '../protocol.ts';

export function labelled(label: string, value: string): string {
  return contentText().names.labelled({ label, value });
}

/** A phrase, closed as a sentence. Nothing stays nothing. */
export function sentence(words: string): string {
  return words && contentText().names.sentence({ words });
}

export function heroKind(hero: Pick<HeroView, 'race' | 'class'>): string {
  const { names, races, classes } = contentText();
  return names.kind({ race: races[hero.race].name, class: classes[hero.class].name });
}

/** An item is named by its plus, its first affix and its base. */
export function itemName({ base, affixes: [affix], plus }: Heirloom & { plus?: number }): string {
  const { names, affixes, bases } = contentText();
  const item = affix ? names.affixed({ affix: affixes[affix], base: bases[base] }) : bases[base];
  return plus ? names.enhanced({ plus, item }) : item;
}

/** An affix with no base after it. */
export function affixName(affix: Heirloom['affixes'][number]): string {
  return contentText().names.affix({ affix: contentText().affixes[affix] });
}

export function tonedItem(item: Heirloom): Toned {
  return { text: `[${itemName(item)}]`, tone: item.rarity };
}

/** A line breaks between two, and not within one. */
export function tonedItems(items: readonly Heirloom[]): Toned[] {
  return items.map(tonedItem).flatMap(({ text, tone }) => [{ text, tone: `${tone} whole` }, { text: ' ' }]);
}

/** "Titles 3/20". */
export function collected(name: string, n: number, of: number): string {
  return contentText().names.collected({ name, n, of });
}

export function money(gold: number): string {
  return contentText().amounts.gold({ n: formatNumber(gold) });
}

export function percent(share: number): string {
  return contentText().amounts.percent({ n: formatNumber(share * 100) });
}

const compact = computed(
  () => new Intl.NumberFormat(language.value, { notation: 'compact', maximumSignificantDigits: 3 }),
);

/** Five characters at most, for the end of a bar: "123K", or "12.3万". */
export function brief(value: number): string {
  return value < 100_000 ? String(Math.ceil(value)) : compact.value.format(value);
}

export function signed(amount: number, write: (size: number) => string = formatNumber): string {
  return (amount < 0 ? '-' : '+') + write(Math.abs(amount));
}

export function figureValue(figure: FigureId, value: number): string {
  return figures[figure].unit === 'share' ? percent(value) : formatNumber(value);
}

export function namedFigure(figure: FigureId, amount: string): string {
  const words = contentText();
  return words.names.figure({ figure: words.figures[figure].name, amount });
}

/** A bonus to a pool is a share of it, where the pool itself is a number. */
export function bonusValue(figure: FigureId, amount: number): string {
  return signed(amount, figures[figure].unit === 'points' ? formatNumber : percent);
}

export function eachBonus(bonuses: Bonuses): string[] {
  return idsOf(bonuses).map((figure) => namedFigure(figure, bonusValue(figure, bonuses[figure] ?? 0)));
}

export function bonusList(bonuses: Bonuses): string {
  return formatList(eachBonus(bonuses));
}

export function questName({ goal, needed }: Quest): string {
  const { quests, families, rarities } = contentText();
  switch (goal.type) {
    case 'level':
      return quests.level({ n: needed });
    case 'boss':
      return quests.boss({ foe: foesText()[goal.boss].name });
    case 'slay':
    case 'wanted':
      return quests[goal.type]({ foe: foesText()[goal.foe].name });
    case 'cull':
      return quests.cull({ family: families[goal.family] });
    case 'collect':
      return quests.collect({ rarity: rarities[goal.rarity] });
    default:
      return quests[goal.type];
  }
}

export function goalOf({ measure, atLeast }: Achievement): string {
  return honoursText().goals[measure]({ n: atLeast });
}

export function conditionOf({
  when,
  percent: n,
  round = RULE_ROUNDS.usual,
}: Omit<SkillRule, 'skill'>): string {
  const { conditions, thresholds, timings } = contentText();
  if (hasRound(when)) return timings[when]({ n: round });
  return hasThreshold(when) ? thresholds[when]({ n }) : conditions[when];
}

export function hasThreshold(when: SkillRule['when']): when is keyof ContentText['thresholds'] {
  return isIdOf(contentText().thresholds, when);
}

export function hasRound(when: SkillRule['when']): when is keyof ContentText['timings'] {
  return isIdOf(contentText().timings, when);
}
