/** What is shown of an item: its line in a list, its figures beside another's, and its set. */
import type { JSX } from 'preact';
import { idsOf } from '../../../../sim/ids.ts';
import type { FigureId } from '../../content/figures.ts';
import type { ItemView } from '../../protocol.ts';
import { COMMON } from '../../text/common.ts';
import { FIGURES } from '../../text/heroes.ts';
import { BASES, RARITIES, SLOTS } from '../../text/items.ts';
import { say } from '../../text/lines.ts';
import { bonusList, bonusValue, itemName, signed } from '../../text/names.ts';
import { GEAR } from '../../text/pages.ts';
import type { SetId } from '../../content/sets.ts';
import { SETS, TRADE } from '../../text/town.ts';
import { REGIONS } from '../../text/world.ts';
import { SLOT_SIGILS } from '../art/sigils.ts';
import { useGame } from '../desk.ts';
import './pages.css';

export function ItemLabel({
  item,
  note,
}: {
  item: ItemView;
  note?: string | false | undefined;
}): JSX.Element {
  const notes = [
    say(SLOTS[item.slot]),
    say(RARITIES[item.rarity]),
    say(COMMON.level, { n: item.level }),
    item.set && say(SETS[item.set]),
    item.locked && say(GEAR.locked),
    note,
  ];
  return (
    <span class="grow item">
      <b class={`glyph-art ${item.rarity}`} aria-hidden="true">
        {SLOT_SIGILS[item.slot]}
      </b>
      <span>
        <b class={item.rarity}>{itemName(item)}</b> <small>{notes.filter(Boolean).join(' · ')}</small>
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
  const figures = idsOf(FIGURES).filter((figure) => sides.some((side) => side?.bonuses[figure]));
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
      say(FIGURES[figure]),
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
                <small>{say(index === 0 ? GEAR.thisItem : GEAR.worn)}</small>
                <span class={side?.rarity}>{side ? itemName(side) : say(GEAR.empty)}</span>
              </th>
            ))}
            <th scope="col">
              <small>{say(GEAR.change)}</small>
            </th>
          </tr>
        </thead>
      )}
      <tbody>
        {row(say(GEAR.score), (side) => Math.round(side.score), signed)}
        {figures.map(bonusRow)}
        {row(say(GEAR.weight), (side) => side.weight, signed, false)}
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
      <b class="green">{`${say(SETS[set])} ${worn}/${pieces.length}`}</b>
      <small>
        {say(REGIONS[region])}: {pieces.map((base) => say(BASES[base])).join(', ')}
      </small>
      {tiers.map((tier) => (
        <p class={worn >= tier.pieces ? 'amber' : 'dim'}>
          {worn >= tier.pieces ? '[x]' : '[ ]'} {say(TRADE.pieces, { n: tier.pieces })}:{' '}
          {bonusList(tier.bonuses)}
        </p>
      ))}
    </div>
  );
}
