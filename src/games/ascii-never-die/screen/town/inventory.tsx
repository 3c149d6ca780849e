/** The bag and the stash. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { commonText } from '../../../../locales/generated/ascii-never-die/common.ts';
import { contentText } from '../../../../locales/generated/ascii-never-die/content.ts';
import { pagesText } from '../../../../locales/generated/ascii-never-die/pages.ts';
import { idsOf } from '../../../../sim/ids.ts';
import { RARITY_IDS } from '../../content/tables.ts';
import type { ItemView } from '../../protocol.ts';
import { money, tonedItems } from '../../text/names.ts';
import { useDesk, useGame } from '../desk.ts';
import { Change, ItemLabel } from '../pages/item-facts.tsx';
import { Primer } from '../pages/parts.tsx';
import { Button, Choice, Toggle } from '../widgets/controls.tsx';
import { Bar, Panel, Window, Words } from '../widgets/frames.tsx';
import { FILTERS, SORTS } from './sorting.ts';

export function ItemRow({ item, note }: { item: ItemView; note?: string }): JSX.Element {
  const { inspected } = useDesk();
  return (
    <li>
      <Button look="row" press={() => (inspected.value = item)}>
        <ItemLabel item={item} note={note} />
        <span class="score">
          <Change amount={Math.round(item.scoreChange)} /> <small>{pagesText().gear.score}</small>
        </span>
      </Button>
    </li>
  );
}

function saleOf(items: readonly ItemView[]): string {
  return pagesText().trade.sellAll({
    n: items.length,
    gold: money(items.reduce((sum, { price }) => sum + price, 0)),
  });
}

function BulkSale({ items }: { items: readonly ItemView[] }): JSX.Element {
  const { send } = useGame();
  // Only what the player has seen listed is sold, whatever has dropped since.
  const [listed, setListed] = useState<readonly ItemView[] | null>(null);
  const sell = (): void => {
    send({ type: 'sell', items: listed?.map(({ id }) => id) ?? [] });
    setListed(null);
  };
  return (
    <>
      {items.length > 1 && <Button press={() => setListed(items)}>{saleOf(items)}</Button>}
      {listed && (
        <Window title={pagesText().trade.sure} close={() => setListed(null)}>
          <p>
            <Words words={tonedItems(listed)} />
          </p>
          <small>{pagesText().trade.sellNote}</small>
          <Button look="danger" press={sell}>
            {saleOf(listed)}
          </Button>
        </Window>
      )}
    </>
  );
}

function ItemList({ label, items }: { label: string; items: readonly ItemView[] }): JSX.Element {
  const { open } = useGame().view;
  const [sort, setSort] = useState<keyof typeof SORTS>('best');
  const [filter, setFilter] = useState<keyof typeof FILTERS>('all');
  const shown = items.filter(FILTERS[filter]).sort(SORTS[sort]);
  const managed = open.includes('inventory');
  return (
    <>
      {managed && (
        <div class="rows quiet">
          <Choice
            label={pagesText().trade.sort}
            options={idsOf(SORTS)}
            chosen={sort}
            name={(id) => pagesText().trade[id]}
            choose={(id) => setSort(id)}
          />
          <Choice
            label={pagesText().trade.show}
            options={idsOf(FILTERS)}
            chosen={filter}
            name={(id) => pagesText().trade[id]}
            choose={(id) => setFilter(id)}
          />
        </div>
      )}
      {shown.length === 0 && <p class="dim">{pagesText().gear.emptyBag}</p>}
      <ul class="rows" aria-label={label}>
        {shown.map((item) => (
          <ItemRow key={item.id} item={item} />
        ))}
      </ul>
      {managed && <BulkSale items={shown.filter(({ locked }) => !locked)} />}
    </>
  );
}

export function Bag(): JSX.Element {
  const { gear, figures } = useGame().view;
  return (
    <>
      <Bar
        label={pagesText().gear.weight}
        tone="amber"
        share={gear.weight / figures.load.value}
        reading={`${gear.weight}/${figures.load.value}`}
      />
      <ItemList label={pagesText().gear.bag} items={gear.bag} />
    </>
  );
}

export function Stash(): JSX.Element {
  const { view, tables, send } = useGame();
  const { stash, orders } = view;
  const room = tables.shop.stashItems;
  return (
    <>
      <Bar
        label={contentText().systems.inventory.name}
        tone="amber"
        share={stash.length / room}
        reading={`${stash.length}/${room}`}
      />
      <ItemList label={contentText().systems.inventory.name} items={stash} />
      <Panel title={pagesText().trade.keep}>
        <Primer system="inventory" />
        {pagesText().trade.keepFrom}
        <Choice
          label={pagesText().trade.keepFrom}
          options={[...RARITY_IDS.slice(1), null]}
          chosen={orders.keepFrom}
          name={(rarity) => (rarity ? contentText().rarities[rarity] : commonText().none)}
          choose={(keepFrom) => send({ type: 'orders', orders: { keepFrom } })}
        />
        <Toggle
          on={orders.keepSets}
          set={(keepSets) => send({ type: 'orders', orders: { keepSets } })}
          label={pagesText().trade.keepSets}
        />
        <small>{pagesText().trade.tidy({ n: tables.shop.sparesPerSlot })}</small>
      </Panel>
    </>
  );
}
