/** What a gate pays. */
import chest from 'game-icon:locked-chest';
import type { JSX } from 'preact';
import { tourText as text } from '../../../../locales/generated/last-wave/tour.ts';
import type { Tables } from '../../content/tables.ts';
import type { Prize } from '../../protocol-tour.ts';
import { relicWords } from '../../text/perks.ts';
import { ICONS, Tile } from './emblem.tsx';
import { RelicEmblem } from './relic.tsx';

const TILES = {
  gold: { icon: ICONS.purse, family: 'wave-evolution' },
  chest: { icon: chest, family: 'wave-weapon' },
  healing: { icon: ICONS['max-hp'], family: 'wave-bodily' },
};

function nameOf(prize: Prize, tables: Tables): string {
  if (prize.kind === 'relic') return relicWords(prize.relic, tables).name;
  return prize.kind === 'gold' ? text().prizes.gold(prize) : text().prizes[prize.kind];
}

export function PrizeTag({
  prize,
  tables,
  labelled,
}: {
  prize: Prize;
  tables: Tables;
  labelled?: boolean;
}): JSX.Element {
  return (
    <span class="wave-prize">
      <small class={labelled ? '' : 'spoken'}>{text().prize} </small>
      {prize.kind === 'relic' ? <RelicEmblem id={prize.relic} /> : <Tile {...TILES[prize.kind]} />}
      <b>{nameOf(prize, tables)}</b>
    </span>
  );
}
