/** The enemies and shots that a seat can see, and their rows in a view's `entities`. */
import { itemAt } from '../../sim/ids.ts';
import { TOWER_SHOTS } from './content/buildings.ts';
import type { EnemyId } from './content/enemies.ts';
import { ENEMY_IDS } from './content/tables.ts';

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

/** Bits of an enemy's `status`. `staggered` freezes its action; `warded` shrugs off all but specials. */
export const STATUS = { flashing: 1, staggered: 2, guard: 4, warded: 8, mending: 16 };

export interface SeenEnemy extends Thing {
  kind: EnemyId;
  action: Action;
  /** From 0 to 1. */
  health: number;
  status: number;
  /** The resonance that it was born with, 0 to 3: it wears the portals' sigil if above 0. Guards have 0. */
  resonance: number;
}

/** A hero's special, each tower's shot and a ranged enemy's bolt. A shockwave's place is its front. */
export const SHOT_KINDS = ['shockwave', ...TOWER_SHOTS, 'bolt'] as const;
export type ShotKind = (typeof SHOT_KINDS)[number];

export interface SeenShot extends Thing {
  kind: ShotKind;
}

/**
 * A row is `id, x, y, kind, facing, progress, action, health, status, resonance`. `kind` counts through the
 * enemies and then the shots. `facing` is within ±π, `progress` and `health` within 0 to 1, the rest whole.
 */
export const ROW_LENGTH = 10;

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
      field.shots.push({ id, x, y, facing, progress, kind: itemAt(SHOT_KINDS, code - ENEMY_IDS.length) });
      continue;
    }
    const action = itemAt(ACTIONS, entities[at + 6] ?? 0);
    const health = entities[at + 7] ?? 0;
    const status = entities[at + 8] ?? 0;
    const resonance = entities[at + 9] ?? 0;
    field.enemies.push({ id, x, y, facing, progress, kind, action, health, status, resonance });
  }
  return field;
}
