/** What is shown of an item: its line in a list, its figures beside another's, and its set. */
import type { JSX } from 'preact';
import { formatList } from '../../../../kit/i18n.ts';
import { commonText } from '../../../../locales/generated/ascii-never-die/common.ts';
import { contentText } from '../../../../locales/generated/ascii-never-die/content.ts';
import { pagesText } from '../../../../locales/generated/ascii-never-die/pages.ts';
import { idsOf } from '../../../../sim/ids.ts';
import { figures as figureRows, type FigureId } from '../../content/figures.ts';
import type { SetId } from '../../content/sets.ts';
import type { ItemView } from '../../protocol.ts';
import { bonusList, bonusValue, collected, itemName, signed } from '../../text/names.ts';
import { SLOT_SIGILS } from '../art/sigils.ts';
import { useGame } from '../desk.ts';
import { FactLine } from '../widgets/fact-line.tsx';
import './pages.css';

export function ItemLabel({
  item,
  note,
}: {
  item: ItemView;
  note?: string | false | undefined;
}): JSX.Element {
  const notes = [
    contentText().slots[item.slot],
    contentText().rarities[item.rarity],
    commonText().level({ n: item.level }),
    item.set && contentText().sets[item.set],
    item.locked && pagesText().gear.locked,
    note,
  ];
  return (
    <span class="grow item">
      <b class={`glyph-art ${item.rarity}`} aria-hidden="true">
        {SLOT_SIGILS[item.slot]}
      </b>
      <span>
        <b class={item.rarity}>{itemName(item)}</b>{' '}
        <small>
          <FactLine facts={notes} />
        </small>
      </span>
    </span>
  );
}

export function Change({
  amount,
  write = signed,
}: {
  amount: number;
  write?(amount: number): string;
}): JSX.Element {
  if (Math.abs(amount) < 1e-6) return <span class="dim">=</span>;
  return <b class={amount > 0 ? 'green' : 'red'}>{write(amount)}</b>;
}

/** With no `rival`, it is the item's own sheet. A null rival is an empty slot. */
export function Comparison({
  item,
  rival,
}: {
  item: ItemView;
  rival?: ItemView | null | undefined;
}): JSX.Element {
  const sides = rival === undefined ? [item] : [item, rival];
  const figures = idsOf(figureRows).filter((figure) => sides.some((side) => side?.bonuses[figure]));
  const row = (
    name: string,
    valueOf: (side: ItemView) => number,
    write: (amount: number) => string,
    better = true,
  ): JSX.Element => (
    <tr>
      <th scope="row">{name}</th>
      {sides.map((side) => (
        <td>{side && valueOf(side) ? write(valueOf(side)).replace(/^\+/, '') : '-'}</td>
      ))}
      {rival !== undefined && (
        <td>{better && <Change amount={valueOf(item) - (rival ? valueOf(rival) : 0)} write={write} />}</td>
      )}
    </tr>
  );
  const bonusRow = (figure: FigureId): JSX.Element =>
    row(
      contentText().figures[figure].name,
      (side) => side.bonuses[figure] ?? 0,
      (amount) => bonusValue(figure, amount),
    );
  return (
    <table class="comparison">
      {rival !== undefined && (
        <thead>
          <tr>
            <td />
            {sides.map((side, index) => (
              <th scope="col">
                <small>{index === 0 ? pagesText().gear.thisItem : pagesText().gear.worn}</small>
                <span class={side?.rarity}>{side ? itemName(side) : pagesText().gear.empty}</span>
              </th>
            ))}
            <th scope="col">
              <small>{pagesText().gear.change}</small>
            </th>
          </tr>
        </thead>
      )}
      <tbody>
        {row(pagesText().gear.score, (side) => Math.round(side.score), signed)}
        {figures.map(bonusRow)}
        {row(pagesText().gear.weight, (side) => side.weight, signed, false)}
      </tbody>
    </table>
  );
}

export function SetFacts({ set }: { set: SetId }): JSX.Element {
  const { view, tables } = useGame();
  const { region, pieces, tiers } = tables.sets[set];
  const worn = view.sets.find(({ id }) => id === set)?.pieces ?? 0;
  return (
    <div>
      <b class="green">{collected(contentText().sets[set], worn, pieces.length)}</b>
      <small>
        {pagesText().trade.setFrom({
          region: contentText().regions[region].name,
          pieces: formatList(pieces.map((base) => contentText().bases[base])),
        })}
      </small>
      {tiers.map((tier) => (
        <p class={worn >= tier.pieces ? 'amber' : 'dim'}>
          {worn >= tier.pieces ? '[x]' : '[ ]'}{' '}
          {pagesText().trade.pieces({ n: tier.pieces, bonuses: bonusList(tier.bonuses) })}
        </p>
      ))}
    </div>
  );
}
