/** Puts the feats and the twists into words. */
import { deedIn } from '../../../kit/career.ts';
import { careerText as text } from '../../../locales/generated/gladiator/career.ts';
import { fillFromRow } from '../../../locales/message.ts';
import type { Feat } from '../../../sim/career.ts';
import { twistFigures as rows, type TwistId } from '../content/twists.ts';

/** What each twist's words tell of its figures. */
const TOLD = {
  'sharp-steel': rows['sharp-steel'].figures.everyone,
  pit: {},
  'spiked-walls': rows['spiked-walls'].figures.everyone,
  'no-rest': rows['no-rest'].figures.challenger,
  hourglass: rows.hourglass.figures.rounds,
  'cracked-shields': rows['cracked-shields'].figures.everyone,
  'fencing-school': {},
  spectacle: rows.spectacle.figures.everyone,
  mud: {},
  veterans: rows.veterans.figures.ladder,
  fate: rows.fate.figures.ladder,
  'open-wounds': rows['open-wounds'].figures.everyone,
  juggernauts: {},
  'second-wind': rows['second-wind'].figures.opposition,
} satisfies Record<TwistId, object>;

export function twistWords(id: TwistId): { name: string; blurb: string } {
  return { name: text().twists[id].name, blurb: fillFromRow(text().twists, TOLD, id, 'blurb') };
}

export function deedOf(feat: Feat): string {
  return deedIn(text().deeds, feat);
}
