import type { JSX } from 'preact';
import type { Card } from '../../protocol.ts';
import { COMMON } from '../../text/common.ts';
import { CLASSES, RACES } from '../../text/heroes.ts';
import { TITLES } from '../../text/honours.ts';
import { say } from '../../text/lines.ts';
import { outfitOf } from '../art/cast.ts';
import type { Outfit } from '../art/hero.ts';
import { bases } from '../../content/items.ts';

export function outfitOn(card: Card): Outfit {
  return outfitOf(card, card.gear.find(({ base }) => bases[base].slot === 'weapon')?.rarity);
}

export function CardLabel({ card, note }: { card: Card; note?: string }): JSX.Element {
  const facts = [
    `${say(COMMON.level, { n: card.level })} ${say(RACES[card.race])} ${say(CLASSES[card.class])}`,
    card.title && say(TITLES[card.title]),
    note,
  ];
  return (
    <span class="grow">
      <b>
        <bdi>{card.name}</bdi>
      </b>{' '}
      <small>{facts.filter(Boolean).join(' · ')}</small>
    </span>
  );
}
