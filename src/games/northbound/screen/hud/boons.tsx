/** The boons on offer, which one press takes while the match goes on, and those that the hero holds. */
import type { JSX } from 'preact';
import { Icon } from '../../../../kit/widgets/icon.tsx';
import { usePressGuard } from '../../../../kit/widgets/press-guard.ts';
import { screenText as text } from '../../../../locales/generated/northbound/screen.ts';
import type { BoonId } from '../../content/boons.ts';
import type { Tables } from '../../content/tables.ts';
import { boonWords } from '../../text/content.ts';
import { BOON_ACTIONS } from '../bindings.ts';
import { BOON_LOOKS } from '../looks/boons.ts';
import './boons.css';
import { Order } from './order.tsx';
import type { HudParts } from './parts.ts';

export function BoonEmblem({ id, label }: { id: BoonId; label?: string }): JSX.Element {
  const { icon, colour } = BOON_LOOKS[id];
  return (
    <span class="north-boon" style={{ color: colour }}>
      <Icon path={icon} {...(label && { label })} />
    </span>
  );
}

/** What it gives, and then what it costs. */
export function BoonTerms({ id, tables }: { id: BoonId; tables: Tables }): JSX.Element {
  const { gains, prices } = boonWords(id, tables);
  return (
    <small class="north-terms">
      {gains.map((gain) => (
        <span key={gain}>{gain} </span>
      ))}
      {prices.map((price) => (
        <em key={price}>{price} </em>
      ))}
    </small>
  );
}

/** With enemies near, it folds to the boons' names. Each stays where it was, so a press never takes another. */
export function BoonOffer({ readings, stage }: HudParts): JSX.Element | null {
  const offer = readings.boonOffer.value;
  const guard = usePressGuard(offer ? `${offer.choices.join()} ${offer.more}` : '');
  if (!offer) return null;
  const waits = !guard.ready.value;
  const take = (boon: BoonId | null) => () => guard.admit() && stage.send({ type: 'boon', boon });
  return (
    <section class={`north-offer ${readings.isPressed.value ? 'folded' : ''}`} aria-label={text().chooseBoon}>
      <h2 class="toy-inked" aria-live="polite">
        {text().chooseBoon} {offer.more > 0 && <small>{text().moreBoons({ count: offer.more })}</small>}
      </h2>
      <Order class="pass toy-inked" action="no-boon" waits={waits} give={take(null)}>
        {text().noBoon}
      </Order>
      <div key={offer.more}>
        {offer.choices.map((id, place) => (
          <Order key={id} action={BOON_ACTIONS[place]} waits={waits} give={take(id)}>
            <BoonEmblem id={id} />
            <b>{boonWords(id, stage.tables).name}</b>
            <BoonTerms id={id} tables={stage.tables} />
          </Order>
        ))}
      </div>
    </section>
  );
}

export function HeldBoons({ readings, stage }: HudParts): JSX.Element | null {
  const { boons } = readings.outfit.value;
  if (boons.length === 0) return null;
  return (
    <div class="north-held" role="group" aria-label={text().boons}>
      {boons.map((id) => (
        <BoonEmblem key={id} id={id} label={boonWords(id, stage.tables).name} />
      ))}
    </div>
  );
}
