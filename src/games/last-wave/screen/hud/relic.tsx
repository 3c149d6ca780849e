/** A relic's picture, and what it gives and takes. */
import type { JSX } from 'preact';
import { tourText as text } from '../../../../locales/generated/last-wave/tour.ts';
import type { RelicId } from '../../content/relics.ts';
import type { Tables } from '../../content/tables.ts';
import { relicWords } from '../../text/perks.ts';
import { RELIC_ICONS } from '../looks/tour-icons.ts';
import { Tile } from './emblem.tsx';
import './relic.css';

export function RelicEmblem({
  id,
  spent,
  label,
}: {
  id: RelicId;
  spent?: boolean;
  label?: string;
}): JSX.Element {
  return <Tile icon={RELIC_ICONS[id]} family={`wave-relic ${spent ? 'spent' : ''}`} label={label} />;
}

export function RelicTerms({ id, tables }: { id: RelicId; tables: Tables }): JSX.Element {
  const { boon, price } = relicWords(id, tables);
  return (
    <>
      <span class="wave-term boon">
        <span class="spoken">{text().boon}: </span>
        {boon}
      </span>
      <span class="wave-term price">
        <span class="spoken">{text().price}: </span>
        {price}
      </span>
    </>
  );
}

/** The picture, and the words beside it. Its parent lays the two out in a row. */
export function Relic({ id, tables, spent }: { id: RelicId; tables: Tables; spent?: boolean }): JSX.Element {
  const { name } = relicWords(id, tables);
  return (
    <>
      <RelicEmblem id={id} spent={spent} />
      <span class="wave-relic-words">
        <b>{spent ? `${name} · ${text().spent}` : name}</b>
        <RelicTerms id={id} tables={tables} />
      </span>
    </>
  );
}
