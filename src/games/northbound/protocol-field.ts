/** The enemies and shots that a seat can see, and their rows in a view's `entities`. */
import { itemAt } from '../../sim/ids.ts';
import { TOWER_SHOTS } from './content/buildings.ts';
import type { EnemyId } from './content/enemies.ts';
import { ENEMY_IDS } from './content/tables.ts';
import { TRAIT_IDS, type TraitId } from './content/traits.ts';

/** Ids are stable, and no two things share one. */
interface Thing {
  id: number;
  x: number;
  y: number;
  facing: number;
  /** From 0 to 1 through an action that has an end, or through a shot's range; otherwise 0. */
  progress: number;
}

/**
 * An enemy is `rising` as it leaves a portal. A blow lands, or a bolt leaves, at the end of `winding-up`, and
 * `recovering` is its follow-through. The facing is fixed meanwhile, so the warning is a fan of the enemy's
 * `reachMetres` and `arcDegrees` about it, or for a bolt a lane.
 */
export const ACTIONS = ['rising', 'standing', 'walking', 'winding-up', 'recovering'] as const;
export type Action = (typeof ACTIONS)[number];

/**
 * Bits of an enemy's `status`. `staggered` freezes its action, and `warded` shrugs off most of all but specials.
 * A `raider` came by a side pass. One that is `snared` cannot walk, and only a special can touch one that is `veiled`.
 */
export const STATUS = {
  flashing: 1,
  staggered: 2,
  guard: 4,
  warded: 8,
  mending: 16,
  raider: 32,
  chilled: 64,
  snared: 128,
  veiled: 256,
};

export interface SeenEnemy extends Thing {
  kind: EnemyId;
  action: Action;
  /** From 0 to 1. */
  health: number;
  status: number;
  /** The resonance that it was born with, 0 to 3: it wears the portals' sigil if above 0. Guards have 0. */
  resonance: number;
  /** That of the portal which it guards or came from. */
  trait: TraitId | null;
}

/**
 * What flies: a shockwave, whose place is its front, a tower's shot, an enemy's `bolt` and the ranger's `dart`.
 * What lies on the ground, with its `progress` through its time: a `snare`; a `bulwark`, which runs across its facing;
 * and the warnings of a `burst`, where an enemy died, and of the last portal's `blast`, which strike as they end.
 */
export const SHOT_KINDS = [
  'shockwave',
  ...TOWER_SHOTS,
  'bolt',
  'dart',
  'snare',
  'bulwark',
  'burst',
  'blast',
] as const;
export type ShotKind = (typeof SHOT_KINDS)[number];

export interface SeenShot extends Thing {
  kind: ShotKind;
  /** The whole way that it flies; or, on the ground, its radius, which for a bulwark is half its length. */
  metres: number;
}

/**
 * A row is `id, x, y, kind, facing, progress, action, health, status, resonance, trait`. `kind` counts through
 * the enemies and then the shots, and `trait` from 1. A shot has its `metres` in place of `health`.
 */
export const ROW_LENGTH = 11;

export interface Field {
  enemies: SeenEnemy[];
  shots: SeenShot[];
}

export function readField(entities: Float32Array): Field {
  const field: Field = { enemies: [], shots: [] };
  for (let at = 0; at < entities.length; at += ROW_LENGTH) {
    const id = entities[at] ?? 0;
    const x = entities[at + 1] ?? 0;
    const y = entities[at + 2] ?? 0;
    const code = entities[at + 3] ?? 0;
    const facing = entities[at + 4] ?? 0;
    const progress = entities[at + 5] ?? 0;
    const kind = ENEMY_IDS[code];
    if (kind === undefined) {
      const metres = entities[at + 7] ?? 0;
      field.shots.push({
        id,
        x,
        y,
        facing,
        progress,
        metres,
        kind: itemAt(SHOT_KINDS, code - ENEMY_IDS.length),
      });
      continue;
    }
    const action = itemAt(ACTIONS, entities[at + 6] ?? 0);
    const health = entities[at + 7] ?? 0;
    const status = entities[at + 8] ?? 0;
    const resonance = entities[at + 9] ?? 0;
    const trait = TRAIT_IDS[(entities[at + 10] ?? 0) - 1] ?? null;
    field.enemies.push({ id, x, y, facing, progress, kind, action, health, status, resonance, trait });
  }
  return field;
}
