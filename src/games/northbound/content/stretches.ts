/** The stretches that an expedition's valley is made of. Their ground is in `stretch-plans.ts`. */
import { idsOf } from '../../../sim/ids.ts';

export interface StretchRow {
  /** Multiplies what its crystal yields. */
  richness: number;
  /** Multiplies the HP of its guards. */
  guardFactor: number;
}

const plain: StretchRow = { richness: 1, guardFactor: 1 };

export const stretches = {
  ford: plain,
  orchard: plain,
  gorge: { richness: 0.85, guardFactor: 0.9 },
  mine: { richness: 1.4, guardFactor: 1.35 },
  isle: { richness: 1.3, guardFactor: 1.2 },
  oasis: { richness: 1.2, guardFactor: 1.15 },
  ruins: plain,
  fen: plain,
  barrows: plain,
  cinders: plain,
  stockade: plain,
  glacier: plain,
  citadel: plain,
  crater: plain,
} satisfies Record<string, StretchRow>;
export type StretchId = keyof typeof stretches;
export const STRETCH_IDS = idsOf(stretches);
