import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { contentText } from '../../../../locales/generated/ascii-never-die/content.ts';
import { pagesText } from '../../../../locales/generated/ascii-never-die/pages.ts';
import { FUSED_ITEMS } from '../../content/town.ts';
import { money, percent } from '../../text/names.ts';
import { useDesk, useGame } from '../desk.ts';
import { LatestLine } from '../fight/log.tsx';
import { Habit } from '../pages/habit.tsx';
import { ItemLabel } from '../pages/item-facts.tsx';
import { Primer } from '../pages/parts.tsx';
import { Button, Stepper } from '../widgets/controls.tsx';
import { Opener, Panel, Window } from '../widgets/frames.tsx';
import { SORTS } from './sorting.ts';

function FuseWindow({ close }: { close(): void }): JSX.Element {
  const { view, send } = useGame();
  const [ids, setIds] = useState<number[]>([]);
  const spare = [...view.gear.bag, ...view.stash].filter(
    ({ locked, rarity }) => !locked && rarity !== 'legendary',
  );
  const picked = ids.flatMap((id) => spare.find((item) => item.id === id) ?? []);
  const [first] = picked;
  const offered = spare.filter(({ rarity }) =>
    first ? rarity === first.rarity : spare.filter((other) => other.rarity === rarity).length >= FUSED_ITEMS,
  );
  const price = first ? view.fusePrices[first.rarity] : 0;
  const ready = picked.length === FUSED_ITEMS;
  const pickedIds = picked.map(({ id }) => id);
  const toggle = (id: number): void =>
    setIds(
      pickedIds.includes(id)
        ? pickedIds.filter((other) => other !== id)
        : [...pickedIds, id].slice(0, FUSED_ITEMS),
    );
  return (
    <Window title={contentText().systems.fusing.name} close={close}>
      <Primer system="fusing" />
      <div class="rows">
        {offered.sort(SORTS.rarest).map((item) => (
          <button
            key={item.id}
            class="press row"
            role="checkbox"
            aria-checked={picked.includes(item)}
            onClick={() => toggle(item.id)}
          >
            <b class="green" aria-hidden="true">
              [{picked.indexOf(item) + 1 || ' '}]
            </b>
            <ItemLabel item={item} />
          </button>
        ))}
      </div>
      <div class="rows sticky">
        <LatestLine about={({ type }) => type === 'fuse'} />
        <Button
          look="main"
          off={!ready || view.hero.gold < price}
          press={() => send({ type: 'fuse', items: pickedIds })}
        >
          {ready
            ? pagesText().trade.fuse({ gold: money(price) })
            : pagesText().trade.pick({ n: picked.length, of: FUSED_ITEMS })}
        </Button>
      </div>
    </Window>
  );
}

/** What is worn or locked, and has fallen behind the hero: the furthest behind first. */
function Recompiling(): JSX.Element {
  const { gear, stash } = useGame().view;
  const { inspected } = useDesk();
  const { name } = contentText().systems.recompiling;
  const kept = [...gear.bag, ...stash].filter(({ locked }) => locked);
  const stale = [...Object.values(gear.worn), ...kept]
    .flatMap((item) => (item?.recompile ? [{ item, price: item.recompile }] : []))
    .sort((a, b) => a.item.level - b.item.level);
  const list = (close: () => void): JSX.Element => (
    <Window title={name} close={close}>
      <ul class="rows" aria-label={name}>
        {stale.map(({ item, price }) => (
          <li key={item.id}>
            <Button look="row" press={() => (inspected.value = item)}>
              <ItemLabel item={item} />
              <span class="amber">{money(price)}</span>
            </Button>
          </li>
        ))}
      </ul>
      {stale.length === 0 && <p class="dim">{pagesText().trade.upToDate}</p>}
    </Window>
  );
  return (
    <Panel title={name}>
      <Primer system="recompiling" />
      <Opener window={list}>{pagesText().trade.stale({ n: stale.length })}</Opener>
    </Panel>
  );
}

export function Smithy(): JSX.Element {
  const { view, tables, send } = useGame();
  const { inspected } = useDesk();
  const worn = Object.values(view.gear.worn).filter((item) => item !== null);
  return (
    <>
      {view.open.includes('recompiling') && <Recompiling />}
      {view.open.includes('fusing') && (
        <Panel title={contentText().systems.fusing.name}>
          <Opener window={(close) => <FuseWindow close={close} />}>
            {pagesText().trade.chooseToFuse({ n: FUSED_ITEMS })}
          </Opener>
          <Habit habit="fuse" label={pagesText().trade.autoFuse} hint={pagesText().trade.autoFuseHint} />
        </Panel>
      )}
      <Panel title={contentText().systems.enhancing.name}>
        <Primer system="enhancing" />
        <Stepper
          label={pagesText().trade.enhanceTo}
          value={view.orders.enhanceTo}
          range={[0, tables.smithy.enhancements.length, 1]}
          set={(enhanceTo) => send({ type: 'orders', orders: { enhanceTo } })}
        />
        <ul class="rows" aria-label={contentText().systems.enhancing.name}>
          {worn.map((item) => (
            <li key={item.slot}>
              <Button look="row" press={() => (inspected.value = item)}>
                <ItemLabel item={item} />
                {item.enhance && (
                  <span class="amber">
                    {percent(item.enhance.odds)} <small>{money(item.enhance.price)}</small>
                  </span>
                )}
              </Button>
            </li>
          ))}
        </ul>
      </Panel>
    </>
  );
}
