/** Puts relics and twists into words. A line is made from its row, so a change of figures changes the words. */
import { formatNumber, joinSentences } from '../../../kit/i18n.ts';
import { cardsText } from '../../../locales/generated/last-wave/cards.ts';
import { perksText as text } from '../../../locales/generated/last-wave/perks.ts';
import { fillFromRow } from '../../../locales/message.ts';
import { idsOf, isIdOf } from '../../../sim/ids.ts';
import { DIALS, type DialId, type Perk } from '../content/perks.ts';
import type { RelicId } from '../content/relics.ts';
import type { StatId } from '../content/stats.ts';
import { STAT_IDS, type Tables } from '../content/tables.ts';
import { twistFigures, type TwistId } from '../content/twists.ts';
import { statValue } from './cards.ts';

type Figure = StatId | DialId;

interface Terms {
  readonly boons: string[];
  readonly prices: string[];
}

const FIGURES: readonly Figure[] = [...idsOf(DIALS), ...STAT_IDS];
const BETTER_LOW: readonly Figure[] = [
  'dodge-cooldown',
  'taken',
  'prices',
  'enemySpeed',
  'enemyHp',
  'numbers',
];

const signOf = (change: number): string => (change < 0 ? '−' : '+');

function added(id: Figure, amount: number): string {
  const size = isIdOf(DIALS, id) ? formatNumber(Math.abs(amount)) : statValue(id, Math.abs(amount));
  return signOf(amount) + size.replace('+', '');
}

function scaled(factor: number): string {
  return factor >= 2 ? `×${factor}` : `${signOf(factor - 1)}${Math.round(Math.abs(factor - 1) * 100)}%`;
}

function termsOf({ add = {}, scale = {}, traits = [] }: Perk, { charms }: Tables): Terms {
  const { boons, prices, dials, without, change, favourLost } = text();
  const terms: Terms = {
    boons: traits.flatMap((id) => (isIdOf(boons, id) ? fillFromRow(boons, charms, id, 'line') : [])),
    prices: traits.flatMap((id) => (isIdOf(prices, id) ? fillFromRow(prices, charms, id, 'line') : [])),
  };
  for (const id of FIGURES) {
    const name = isIdOf(dials, id) ? dials[id] : cardsText().stats[id].name;
    const side = (rises: boolean): string[] =>
      rises === BETTER_LOW.includes(id) ? terms.prices : terms.boons;
    const [amount, factor] = [add[id], scale[id]];
    if (amount) side(amount > 0).push(change({ name, change: added(id, amount) }));
    if (factor === undefined) continue;
    if (factor === 0 && isIdOf(without, id)) terms.prices.push(without[id]);
    else side(factor > 1).push(change({ name, change: scaled(factor) }));
    if (id === 'favour') side(factor < 1).push(change({ name: favourLost, change: scaled(factor) }));
  }
  return terms;
}

const asSentences = (lines: string[]): string =>
  joinSentences(lines.map((line) => text().sentence({ line })));

export interface RelicWords {
  readonly name: string;
  readonly boon: string;
  readonly price: string;
  /** Both, as one paragraph. */
  readonly blurb: string;
}

export function relicWords(id: RelicId, tables: Tables): RelicWords {
  const relic = tables.relics[id];
  const { boons, prices } = termsOf(relic, tables);
  if ((relic.add?.slots ?? 0) < 0) prices.push(text().weaponLost);
  return {
    name: text().relics[id],
    boon: boons.join(' · '),
    price: prices.join(' · '),
    blurb: asSentences([...boons, ...prices]),
  };
}

export function twistWords(id: TwistId, tables: Tables): { name: string; blurb: string } {
  const { twists } = text();
  const { giants, fickle, heirlooms, 'tight-ring': ring } = twistFigures;
  const rules: Partial<Record<TwistId, string>> = {
    giants: twists.giants.rule(giants.figures.tour),
    fickle: twists.fickle.rule(fickle.figures.crowd),
    heirlooms: twists.heirlooms.rule(heirlooms.figures.market),
    'tight-ring': twists['tight-ring'].rule({
      narrower: Math.round(100 - (100 * ring.figures.arena.radiusMetres) / tables.arena.radiusMetres) / 100,
    }),
    'fire-pots': twists['fire-pots'].rule,
    'hard-road': twists['hard-road'].rule,
  };
  const { boons, prices } = termsOf(isIdOf(tables.edicts, id) ? tables.edicts[id] : {}, tables);
  const rule = rules[id];
  return { name: twists[id].name, blurb: asSentences([...(rule ? [rule] : []), ...prices, ...boons]) };
}
