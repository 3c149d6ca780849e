import type { JSX } from 'preact';
import { contentText } from '../../../../locales/generated/ascii-never-die/content.ts';
import { pagesText } from '../../../../locales/generated/ascii-never-die/pages.ts';
import { duration } from '../../text/duration.ts';
import { money } from '../../text/names.ts';
import { stall } from '../art/extras.ts';
import { LANDS, townIn } from '../art/lands.ts';
import { useGame } from '../desk.ts';
import { Habit } from '../pages/habit.tsx';
import { Primer } from '../pages/parts.tsx';
import { backdrop } from '../scene/pieces.ts';
import { extraActor } from '../scene/players.ts';
import { Theatre } from '../scene/theatre.tsx';
import { ItemRow } from './inventory.tsx';

export function Shop(): JSX.Element {
  const { shop, region, seconds } = useGame().view;
  return (
    <>
      <div class="postcard low">
        <Theatre
          label={contentText().systems.shops.name}
          rows={28}
          scene={[
            backdrop({ place: `${region} town`, land: townIn(LANDS[region]), beat: 0 }),
            extraActor({ name: 'stall', extra: stall, beat: seconds, column: 0 }),
          ]}
        />
      </div>
      <Primer system="shops" />
      <ul class="rows" aria-label={contentText().systems.shops.name}>
        {shop.wares.map(({ item, price }) => (
          <ItemRow key={item.id} item={item} note={money(price)} />
        ))}
      </ul>
      <p class="dim">{pagesText().trade.restock({ time: duration(shop.restockInSeconds) })}</p>
      <Habit habit="shop" label={pagesText().trade.autoShop} hint={pagesText().trade.autoShopHint} />
    </>
  );
}
