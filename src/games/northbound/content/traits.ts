/** What sets one enemy portal apart. Its guards have its trait, and so has every enemy that it sends. */
import { idsOf } from '../../../sim/ids.ts';
import type { EnemyId } from './enemies.ts';

export const BROOD_KIND: EnemyId = 'normal';

export const NO_TRAIT = {
  hpFactor: 1,
  paceFactor: 1,
  /** Multiplies the warning that its raids give. */
  warningFactor: 1,
  /** Taken off every blow, down to `leastShare` of it. */
  armour: 0,
  /** One that costs `broodFromCost` or more leaves this many footmen as it dies. */
  broodCount: 0,
  /** It bursts `fuseSeconds` after its death, on all within `burstMetres`, its own side too. */
  burstDamage: 0,
  /** Only a special can touch it, unless a hero is this near, a scout post sees it, or it strikes or is struck. */
  veilMetres: 0,
  /** For each point of damage that it does: the share of a special's price that the pool loses, and its own gain. */
  drainShare: 0,
  feedHp: 0,
};
export type TraitRow = typeof NO_TRAIT;

export const traits = {
  iron: { ...NO_TRAIT, armour: 9, hpFactor: 0.85, paceFactor: 0.9 },
  gale: { ...NO_TRAIT, paceFactor: 1.4, warningFactor: 0.7, hpFactor: 0.9 },
  brood: { ...NO_TRAIT, broodCount: 3, hpFactor: 0.9 },
  ember: { ...NO_TRAIT, burstDamage: 16 },
  mist: { ...NO_TRAIT, veilMetres: 6 },
  leech: { ...NO_TRAIT, drainShare: 0.002, feedHp: 2 },
} satisfies Record<string, TraitRow>;
export type TraitId = keyof typeof traits;
export const TRAIT_IDS = idsOf(traits);

/** The figures that the traits' rules share. */
export const traitRules = {
  /** Whether the waves keep a fallen portal's trait, in its share of them. */
  linger: false,
  leastShare: 0.25,
  broodFromCost: 4,
  fuseSeconds: 1,
  burstMetres: 2.4,
  unveiledSeconds: 3,
  /** A blow on a building drains this share of what one on a hero would. */
  buildingDrainShare: 0.25,
};
