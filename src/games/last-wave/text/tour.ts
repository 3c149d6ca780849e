/** Puts the Tour's arenas, demands and feats into words. */
import { deedIn } from '../../../kit/career.ts';
import { tourText as text } from '../../../locales/generated/last-wave/tour.ts';
import { fillFromRow } from '../../../locales/message.ts';
import type { Feat } from '../../../sim/career.ts';
import type { ArenaId } from '../content/arenas.ts';
import type { DemandId } from '../content/crowd.ts';
import type { Tables } from '../content/tables.ts';

export function arenaWords(id: ArenaId, { arenas }: Tables): { name: string; blurb: string } {
  return { name: text().arenas[id].name, blurb: fillFromRow(text().arenas, arenas, id, 'blurb') };
}

export function demandWords(id: DemandId, { demands }: Tables): { name: string; blurb: string } {
  return { name: text().demands[id].name, blurb: fillFromRow(text().demands, demands, id, 'blurb') };
}

export function deedOf(feat: Feat): string {
  return deedIn(text().deeds[feat.among], feat);
}
