/** Names and figures, put into words. */
import { formatNumber } from '../../../kit/i18n.ts';
import { idsOf, isIdOf } from '../../../sim/ids.ts';
import { figures, type Bonuses, type FigureId } from '../content/figures.ts';
import type { FoeId, Heirloom, Quest, SkillRule } from '../protocol.ts';
import { FIGURES } from './heroes.ts';
import { AFFIXES, BASES, RARITIES } from './items.ts';
import { say, type Entry, type Toned } from './lines.ts';
import { CONDITIONS } from './log.ts';
import { MONSTERS } from './monsters.ts';
import { QUESTS } from './town.ts';
import { BOSSES, FAMILIES } from './world.ts';

export function foeEntry(foe: FoeId): Entry {
  return isIdOf(BOSSES, foe) ? BOSSES[foe] : MONSTERS[foe];
}

export function itemName({ base, affixes: [affix], plus }: Heirloom & { plus?: number }): string {
  return [plus && `+${plus}`, affix && say(AFFIXES[affix]), say(BASES[base])].filter(Boolean).join(' ');
}

export function tonedItem(item: Heirloom): Toned {
  return { text: `[${itemName(item)}]`, tone: item.rarity };
}

export function money(gold: number): string {
  return `$${formatNumber(gold)}`;
}

export function percent(share: number): string {
  return `${formatNumber(share * 100)}%`;
}

/** Five characters at most, for the end of a bar. */
export function brief(value: number): string {
  return value < 100_000 ? String(Math.ceil(value)) : `${Math.round(value / 1000)}k`;
}

export function signed(amount: number, write: (size: number) => string = formatNumber): string {
  return (amount < 0 ? '-' : '+') + write(Math.abs(amount));
}

export function figureValue(figure: FigureId, value: number): string {
  return figures[figure].unit === 'share' ? percent(value) : formatNumber(value);
}

/** A bonus to a pool is a share of it, where the pool itself is a number. */
export function bonusValue(figure: FigureId, amount: number): string {
  return signed(amount, figures[figure].unit === 'points' ? formatNumber : percent);
}

export function bonusList(bonuses: Bonuses): string {
  return idsOf(bonuses)
    .map((figure) => `${say(FIGURES[figure])} ${bonusValue(figure, bonuses[figure] ?? 0)}`)
    .join(', ');
}

export function questName({ goal, needed }: Quest): string {
  return say(QUESTS[goal.type], {
    n: needed,
    foe: 'foe' in goal ? say(foeEntry(goal.foe)) : 'boss' in goal ? say(BOSSES[goal.boss]) : '',
    family: 'family' in goal ? say(FAMILIES[goal.family]) : '',
    rarity: 'rarity' in goal ? say(RARITIES[goal.rarity]) : '',
  });
}

export function conditionOf({ when, percent: n }: Omit<SkillRule, 'skill'>): string {
  const [plain, figured] = CONDITIONS[when];
  return say(figured ?? plain, { n });
}
