/** Puts the feats and the twists into words. */
import { deedIn } from '../../../kit/career.ts';
import { careerText as text } from '../../../locales/generated/ancient-relics/career.ts';
import { fillFromRow } from '../../../locales/message.ts';
import type { Feat } from '../../../sim/career.ts';
import { twistFigures as rows, type TwistId } from '../content/twists.ts';
import type { Words } from './content.ts';

/** What each twist's words tell of its figures. */
const TOLD = {
  drought: rows.drought.figures.board,
  pillars: {},
  sandstorm: rows.sandstorm.figures.hazards,
  'cave-in': rows['cave-in'].figures.hazards,
  shackles: rows.shackles.figures.hazards,
  hexed: rows.hexed.figures.hazards,
  overgrowth: rows.overgrowth.figures.hazards,
  hoard: rows.hoard.figures.hazards,
  squares: {},
  tremors: rows.tremors.figures.board,
  'free-hand': {},
  powder: {},
  avalanche: rows.avalanche.figures.worth,
  favour: rows.favour.figures.worth,
} satisfies Record<TwistId, object>;

export function twistWords(id: TwistId): Words {
  return { name: text().twists[id].name, blurb: fillFromRow(text().twists, TOLD, id, 'blurb') };
}

export function deedOf(feat: Feat): string {
  return deedIn(text().deeds[feat.among], feat);
}
