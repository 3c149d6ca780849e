/** One item beside what is worn, with all that can be done with it where it lies. */
import type { JSX } from 'preact';
import { commonText } from '../../../../locales/generated/ascii-never-die/common.ts';
import { contentText } from '../../../../locales/generated/ascii-never-die/content.ts';
import { pagesText } from '../../../../locales/generated/ascii-never-die/pages.ts';
import type { Command, ItemView } from '../../protocol.ts';
import { affixName, itemName, money, percent } from '../../text/names.ts';
import { SHINES } from '../art/cast.ts';
import { drawGear } from '../art/gear.ts';
import { useGame } from '../desk.ts';
import { LatestLine } from '../fight/log.tsx';
import { actor } from '../scene/pieces.ts';
import { Theatre } from '../scene/theatre.tsx';
import { Button, Toggle } from '../widgets/controls.tsx';
import { FactLine } from '../widgets/fact-line.tsx';
import { Window } from '../widgets/frames.tsx';
import { Comparison, SetFacts } from './item-facts.tsx';

function Enhance({ item }: { item: ItemView }): JSX.Element {
  const { view, send } = useGame();
  const { enhance } = item;
  return (
    <>
      {enhance && (
        <Button off={view.hero.gold < enhance.price} press={() => send({ type: 'enhance', item: item.id })}>
          <span>
            {pagesText().trade.enhance({
              n: item.plus + 1,
              gold: money(enhance.price),
              odds: percent(enhance.odds),
            })}{' '}
            {enhance.slips && <small>{pagesText().trade.slips}</small>}
          </span>
        </Button>
      )}
      <LatestLine about={(entry) => entry.type === 'enhance' && entry.item.id === item.id} />
    </>
  );
}

function Recompile({ item }: { item: ItemView }): JSX.Element {
  const { view, send } = useGame();
  const price = item.recompile;
  return (
    <>
      {price !== null && (
        <Button off={view.hero.gold < price} press={() => send({ type: 'recompile', item: item.id })}>
          {pagesText().trade.recompile({ n: view.hero.level, gold: money(price) })}
        </Button>
      )}
      <LatestLine about={(entry) => entry.type === 'recompile' && entry.item.id === item.id} />
    </>
  );
}

export function ItemWindow(props: { item: ItemView; close(): void }): JSX.Element {
  const { view, send } = useGame();
  const { worn, bag, heirloom } = view.gear;
  // The hero plays on behind the window, and may wear or sell the item meanwhile.
  const isIt = (each: ItemView | null): boolean => each?.id === props.item.id;
  const owned = [worn[props.item.slot], ...bag, ...view.stash].find(isIt);
  const ware = view.shop.wares.find((each) => isIt(each.item));
  const item = owned ?? ware?.item ?? props.item;
  const isWorn = isIt(worn[item.slot]);
  const stashed = view.stash.some(isIt);
  const act = (command: Command) => (): void => {
    send(command);
    props.close();
  };
  // For what is worn, it is the thing to do, and stands above the figures that it changes.
  const enhancing = view.open.includes('enhancing') && <Enhance item={item} />;
  const shine = SHINES[item.rarity];
  const picture = actor({
    name: `${item.base}/${item.rarity}`,
    draw: () => drawGear(item.base, shine),
    column: 0,
    row: 1,
    halo: shine,
  });
  return (
    <Window title={itemName(item)} close={props.close}>
      <div class="showcase">
        <Theatre label={contentText().slots[item.slot]} rows={17} scene={[picture]} />
      </div>
      <p class={item.rarity}>
        <FactLine
          facts={[
            contentText().rarities[item.rarity],
            commonText().level({ n: item.level }),
            ...item.affixes.map(affixName),
          ]}
        />
      </p>
      {owned && isWorn && enhancing}
      <Comparison item={item} rival={isWorn ? undefined : worn[item.slot]} />
      {item.set && <SetFacts set={item.set} />}
      {!owned && !ware && <p class="amber">{pagesText().gear.gone}</p>}

      {owned && !isWorn && enhancing}
      {owned && view.open.includes('recompiling') && <Recompile item={item} />}
      {owned && (
        <Toggle
          on={item.locked}
          set={(locked) => send({ type: 'lock', item: item.id, locked })}
          label={pagesText().gear.lock}
          hint={pagesText().gear.lockHint}
        />
      )}
      {isWorn && (
        <Toggle
          on={heirloom === item.slot}
          set={() => send({ type: 'heirloom', slot: item.slot })}
          label={pagesText().gear.makeHeirloom}
          hint={pagesText().gear.heirloomHint}
        />
      )}
      {owned && !isWorn && (
        <div class="actions sticky">
          <Button off={item.locked} press={act({ type: 'sell', items: [item.id] })}>
            {pagesText().gear.sell({ gold: money(item.price) })}
          </Button>
          {view.open.includes('inventory') && (
            <Button press={act({ type: 'stash', item: item.id, stashed: !stashed })}>
              {stashed ? pagesText().trade.toBag : pagesText().trade.toStash}
            </Button>
          )}
          <Button look="main" press={act({ type: 'equip', item: item.id })}>
            {pagesText().gear.equip}
          </Button>
        </div>
      )}
      {ware && !owned && (
        <div class="actions sticky">
          <Button look="main" off={view.hero.gold < ware.price} press={act({ type: 'buy', item: item.id })}>
            {pagesText().trade.buy({ gold: money(ware.price) })}
          </Button>
        </div>
      )}
    </Window>
  );
}
