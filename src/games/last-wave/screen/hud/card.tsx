/** One card of an offer. */
import type { JSX } from 'preact';
import { cardsText } from '../../../../locales/generated/last-wave/cards.ts';
import { screenText as text } from '../../../../locales/generated/last-wave/screen.ts';
import type { Tables } from '../../content/tables.ts';
import type { CardView, Change } from '../../protocol.ts';
import { cardBlurb, cardName, changeLine } from '../../text/cards.ts';
import { Emblem, familyOf } from './emblem.tsx';
import { Glyph } from './glyphs.tsx';
import './card.css';

function Pips({ level, nextLevel, topLevel }: CardView): JSX.Element {
  const stateOf = (pip: number): string => (pip < level ? 'had' : pip < nextLevel ? 'gained' : '');
  return (
    <span class="wave-pips" role="img" aria-label={text().levels({ from: level, to: nextLevel })}>
      {Array.from({ length: topLevel }, (_, pip) => (
        <i class={stateOf(pip)} />
      ))}
    </span>
  );
}

/** A stat's card needs its name only once. */
function ChangeLine({ change, name }: { change: Change; name: string }): JSX.Element {
  const { label, before, after } = changeLine(change);
  return (
    <span>
      {label !== name && label}
      {before !== null && <span>{before}</span>}
      {before !== null && <Glyph name="arrow" label={text().becomes} />}
      <b>{after}</b>
    </span>
  );
}

interface CardProps {
  card: CardView;
  tables: Tables;
  /** The key that picks it, if keys are in use. */
  cap: string;
  onPress(): void;
}

export function Card({ card, tables, cap, onPress }: CardProps): JSX.Element {
  const { kind, rarity, partner } = card;
  const sort = kind === 'evolution' ? text().evolution : kind === 'weapon' ? text().weapon : null;
  return (
    <button
      class={`wave-card ${familyOf(card.id)} ${rarity} ${card.locked ? 'locked' : ''}`}
      onClick={onPress}
    >
      <span class="wave-card-art">
        <Emblem id={card.id} />
        {card.topLevel > 0 && <Pips {...card} />}
      </span>
      <span class="wave-card-words">
        <b class="wave-card-name">{cardName(card)}</b>
        <small class="wave-card-rarity">
          {card.locked && <Glyph name="lock" label={text().locked} />}
          {kind === 'weapon' && card.level === 0 && <em>{text().fresh}</em>}
          {[cardsText().rarities[rarity], sort].filter(Boolean).join(' · ')}
        </small>
        <span class="wave-card-blurb">{cardBlurb(card, tables)}</span>
        <span class="wave-card-changes">
          {card.changes.map((change) => (
            <ChangeLine key={change.figure} change={change} name={cardName(card)} />
          ))}
        </span>
        {partner && (
          <span class={`wave-card-partner ${partner.owned ? 'owned' : ''}`}>
            <Emblem id={partner.id} />
            {kind === 'stat'
              ? text().evolves({ weapon: cardName(partner), evolution: cardName({ id: partner.evolution }) })
              : text().evolvesWith({
                  stat: cardName(partner),
                  evolution: cardName({ id: partner.evolution }),
                })}
            {partner.owned && <Glyph name="tick" label={text().owned} />}
          </span>
        )}
      </span>
      {cap && <kbd aria-hidden="true">{cap}</kbd>}
    </button>
  );
}
