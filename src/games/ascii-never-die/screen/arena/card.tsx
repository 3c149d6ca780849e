import type { JSX } from 'preact';
import { commonText } from '../../../../locales/generated/ascii-never-die/common.ts';
import { contentText } from '../../../../locales/generated/ascii-never-die/content.ts';
import { honoursText } from '../../../../locales/generated/ascii-never-die/honours.ts';
import { bases } from '../../content/items.ts';
import type { Card, Label } from '../../protocol.ts';
import { outfitOf } from '../art/cast.ts';
import type { Outfit } from '../art/hero.ts';
import { FactLine } from '../widgets/fact-line.tsx';

export function outfitOn(card: Card): Outfit {
  return outfitOf(card, card.gear.find(({ base }) => bases[base].slot === 'weapon')?.rarity);
}

/** For a long list, where a title would crowd the line. */
export function BriefLabel({ card, note }: { card: Label; note: string }): JSX.Element {
  return (
    <span class="grow">
      <CardLabel card={{ ...card, title: null }} /> <small>{note}</small>
    </span>
  );
}

export function CardLabel({ card, note }: { card: Label; note?: string }): JSX.Element {
  const { races, classes } = contentText();
  const facts = [
    commonText().level({ n: card.level }),
    races[card.race].name,
    classes[card.class].name,
    card.title && honoursText().titles[card.title],
    note,
  ];
  return (
    <span class="grow">
      <b>
        <bdi>{card.name}</bdi>
      </b>{' '}
      <small>
        <FactLine facts={facts} />
      </small>
    </span>
  );
}
