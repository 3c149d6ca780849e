/** The relics on sale, those carried, and healing. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { screenText } from '../../../../locales/generated/last-wave/screen.ts';
import { tourText as text } from '../../../../locales/generated/last-wave/tour.ts';
import type { RelicId } from '../../content/relics.ts';
import type { CrossroadsView } from '../../protocol-tour.ts';
import type { Command } from '../../protocol.ts';
import { relicWords } from '../../text/perks.ts';
import { Glyph } from './glyphs.tsx';
import type { HudParts } from './parts.ts';
import { Relic, RelicEmblem } from './relic.tsx';
import { Healing, Service } from './service.tsx';

type MarketProps = HudParts & { crossroads: CrossroadsView; send(command: Command): void };

function Stock({ stage: { tables }, readings, crossroads: { stock, room }, send }: MarketProps): JSX.Element {
  return (
    <>
      {stock.map(({ relic, gold }) => (
        <button
          key={relic}
          class="wave-ware"
          disabled={room === 0 || gold > readings.gold.value}
          onClick={() => send({ type: 'buy', relic })}
        >
          <Relic id={relic} tables={tables} />
          <span class="wave-ware-tag">
            <small>{text().market.buy}</small>
            <span>
              {gold > 0 && <Glyph name="coin" label={screenText().gold} />}
              {gold > 0 ? gold : text().market.free}
            </span>
          </span>
        </button>
      ))}
      {/* These keep the gates from moving under a thumb. */}
      {Array.from({ length: tables.market.stock - stock.length }, () => (
        <p class="wave-ware gone">{text().market.gone}</p>
      ))}
    </>
  );
}

/** A tap on a carried relic only shows it, so that no slip of a thumb sells one. */
export function Market(props: MarketProps): JSX.Element {
  const { stage, readings, crossroads, send } = props;
  const { sales, room, healGold, healHp } = crossroads;
  const carried = readings.relics.value;
  const [asked, setAsked] = useState<RelicId | null>(null);
  const shown = carried.find(({ id }) => id === asked);
  const sale = sales.find(({ relic }) => relic === shown?.id);
  const full = sales.length > 0 ? text().market.full : text().market.fullForGood;
  return (
    <section class="wave-market" aria-label={text().market.name}>
      <h3 aria-live="polite">{room > 0 ? text().market.name : full}</h3>
      <div class={`wave-wares ${shown ? 'covered' : ''}`}>
        <Stock {...props} />
        {shown && (
          <div class="wave-owned toy-plaque">
            <p role="status">
              <Relic {...shown} tables={stage.tables} />
            </p>
            <div class="wave-services">
              <Service price={null} usable onPress={() => setAsked(null)}>
                {text().market.keep}
              </Service>
              {sale && (
                <Service price={sale.gold} usable onPress={() => send({ type: 'sell', relic: sale.relic })}>
                  {text().market.sell}
                </Service>
              )}
            </div>
          </div>
        )}
      </div>
      <div class="wave-belt">
        <div role="group" aria-label={text().carried}>
          {carried.map(({ id, spent }) => (
            <button key={id} aria-pressed={id === asked} onClick={() => setAsked(id === asked ? null : id)}>
              <RelicEmblem id={id} spent={spent} label={relicWords(id, stage.tables).name} />
            </button>
          ))}
          {Array.from({ length: room }, () => (
            <span>
              <span class="wave-emblem empty" />
            </span>
          ))}
        </div>
        <div class="wave-services">
          <Healing
            price={healGold}
            hp={healHp}
            health={readings.health.value}
            usable={healGold !== null && healGold <= readings.gold.value}
            onPress={() => send({ type: 'heal' })}
          />
        </div>
      </div>
    </section>
  );
}
