/** An item's line in a list, and the window that sets it beside what is worn. */
import type { JSX } from 'preact';
import { idsOf } from '../../../../sim/ids.ts';
import type { FigureId } from '../../content/figures.ts';
import type { ItemView } from '../../protocol.ts';
import { COMMON } from '../../text/common.ts';
import { FIGURES } from '../../text/heroes.ts';
import { AFFIXES, RARITIES, SLOTS } from '../../text/items.ts';
import { say } from '../../text/lines.ts';
import { bonusValue, itemName, money, signed } from '../../text/names.ts';
import { GEAR } from '../../text/pages.ts';
import { useGame } from '../desk.ts';
import { Button, Toggle } from '../widgets/controls.tsx';
import { Window } from '../widgets/frames.tsx';
import './pages.css';

export function ItemLabel({ item, note }: { item: ItemView; note?: string | false }): JSX.Element {
  const notes = [
    say(SLOTS[item.slot]),
    say(RARITIES[item.rarity]),
    say(COMMON.level, { n: item.level }),
    item.locked && say(GEAR.locked),
    note,
  ];
  return (
    <span class="grow">
      <b class={item.rarity}>{itemName(item)}</b> <small>{notes.filter(Boolean).join(' · ')}</small>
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
        {figures.map(bonusRow)}
        {row(say(GEAR.weight), (side) => side.weight, signed, false)}
        {row(say(GEAR.score), (side) => Math.round(side.score), signed)}
      </tbody>
    </table>
  );
}

export function ItemWindow(props: { item: ItemView; close(): void }): JSX.Element {
  const { view, send } = useGame();
  const { worn, bag, heirloom } = view.gear;
  // The hero plays on behind the window, and may wear or sell the item meanwhile.
  const owned = [worn[props.item.slot], ...bag].find((each) => each?.id === props.item.id);
  const item = owned ?? props.item;
  const isWorn = worn[item.slot]?.id === item.id;
  const act = (command: Parameters<typeof send>[0]) => (): void => {
    send(command);
    props.close();
  };
  return (
    <Window title={itemName(item)} close={props.close}>
      <p class={item.rarity}>
        {[
          say(RARITIES[item.rarity]),
          say(COMMON.level, { n: item.level }),
          ...item.affixes.map((affix) => say(AFFIXES[affix])),
        ].join(' · ')}
      </p>
      <Comparison item={item} rival={isWorn ? undefined : worn[item.slot]} />
      {!owned && <p class="amber">{say(GEAR.gone)}</p>}
      {owned && (
        <Toggle
          on={item.locked}
          set={(locked) => send({ type: 'lock', item: item.id, locked })}
          label={say(GEAR.lock)}
          hint={say(GEAR.lockHint)}
        />
      )}
      {isWorn && (
        <Toggle
          on={heirloom === item.slot}
          set={() => send({ type: 'heirloom', slot: item.slot })}
          label={say(GEAR.makeHeirloom)}
          hint={say(GEAR.heirloomHint)}
        />
      )}
      {owned && !isWorn && (
        <div class="actions">
          <Button off={item.locked} press={act({ type: 'sell', items: [item.id] })}>
            {say(GEAR.sell, { gold: money(item.price) })}
          </Button>
          <Button look="main" press={act({ type: 'equip', item: item.id })}>
            {say(GEAR.equip)}
          </Button>
        </div>
      )}
    </Window>
  );
}
