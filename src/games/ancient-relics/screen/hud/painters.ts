/** The picture of each thing that words are about. */
import trophy from 'game-icon:trophy-cup';
import type { Painter } from '../../../../kit/about.ts';
import { placed } from '../../../../kit/canvas/pen.ts';
import { iconPicture } from '../../../../kit/square-pictures.ts';
import { byId } from '../../../../sim/ids.ts';
import type { GoalId } from '../../content/chamber-format.ts';
import {
  OBSTACLE_IDS,
  RELIC_IDS,
  SPECIAL_IDS,
  type LaidId,
  type PairId,
  type SpecialId,
} from '../../content/relics.ts';
import { obstaclePicture, relicPicture, specialPicture } from '../looks/portraits.ts';

export type ThingId = GoalId | LaidId;

const PAIRS: Record<PairId, [SpecialId, SpecialId]> = {
  cross: ['row', 'column'],
  'wide-cross': ['row', 'bomb'],
  'great-bomb': ['bomb', 'bomb'],
  'sun-lines': ['sun', 'row'],
  'sun-bombs': ['sun', 'bomb'],
  eclipse: ['sun', 'sun'],
};

export function pairPicture(pair: PairId): Painter {
  return (pen, side) =>
    PAIRS[pair].forEach((special, place) =>
      placed(pen, { x: side * 0.32 * place, y: side * 0.32 * place, scale: 0.68 }, () =>
        specialPicture(special, place > 0 ? 'ruby' : 'scarab')(pen, side, side),
      ),
    );
}

const THINGS: Record<ThingId, Painter> = {
  ...byId(RELIC_IDS, relicPicture),
  ...byId([...OBSTACLE_IDS, 'idol'], obstaclePicture),
  ...byId(
    SPECIAL_IDS,
    (id) =>
      (...sheet: Parameters<Painter>) =>
        specialPicture(id)(...sheet),
  ),
  line: (...sheet) => THINGS.row(...sheet),
  pair: pairPicture('wide-cross'),
  score: iconPicture(trophy, '#ffd76a'),
};

export const thingPicture = (id: ThingId): Painter => THINGS[id];
