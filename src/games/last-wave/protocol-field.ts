/** The things on the sand, and their rows in a view's `entities`. */
import { itemAt } from '../../sim/ids.ts';
import type { EnemyId } from './content/enemies.ts';
import { ARM_IDS, ENEMY_IDS, FIRST_KIND, HAZARD_IDS } from './content/tables.ts';

/** Ids are stable, and no two things share one. */
interface Thing {
  id: number;
  x: number;
  y: number;
  facing: number;
}

/**
 * `winding-up`, `striking` and `recovering` are one attack. For a lion or a hound they are the crouch and the
 * leap, and for the king his charge. A dimachaerus is `striking` three times running. `slamming`, `summoning`,
 * `roaring` and `casting` are a champion's or a boss's, and each takes effect at its end. One that is `burrowing` sinks,
 * and is then `rising` somewhere else.
 */
export const ACTIONS = [
  'rising',
  'walking',
  'standing',
  'marching',
  'winding-up',
  'striking',
  'recovering',
  'stunned',
  'slamming',
  'summoning',
  'roaring',
  'casting',
  'burrowing',
] as const;
export type Action = (typeof ACTIONS)[number];

/** Bits of an enemy's `status`. A veteran is larger by `dangers.veterans.sizeFactor`. A priest's followers are
 * `warded`, and the one that the crowd wants dead is `marked`. */
export const STATUS = {
  flashing: 1,
  netted: 2,
  slowed: 4,
  rallied: 8,
  enraged: 16,
  veteran: 32,
  warded: 64,
  marked: 128,
  soaked: 256,
};

export interface SeenEnemy extends Thing {
  kind: EnemyId;
  action: Action;
  /** From 0 to 1 through an action that has an end; otherwise 0. */
  progress: number;
  /** From 0 to 1. */
  health: number;
  status: number;
}

/**
 * The hero's shots go by the arm that made them: `sunblade` is its crescent, `orbit` and `blade-storm` their
 * blades, `turret` and `ballista` their bolts, `net` and `maelstrom` a net in the air. The last three are hostile.
 */
export const SHOT_KINDS = [...ARM_IDS, 'bolt', 'snare', 'chariot'] as const;
export type ShotKind = (typeof SHOT_KINDS)[number];

/** A shot's `facing` is always the way it flies: a returning trident has turned round. */
export interface SeenShot extends Thing {
  kind: ShotKind;
  radius: number;
  /** From 0 to 1 through its range, for the arc of a throw. */
  progress: number;
  metresPerSecond: number;
}

/** No magnet draws the tomb raider's `treasure`. */
export const PICKUP_KINDS = ['gem', 'coin', 'bread', 'chest', 'treasure'] as const;
export type PickupKind = (typeof PICKUP_KINDS)[number];

export interface SeenPickup extends Thing {
  kind: PickupKind;
  worth: number;
  flying: boolean;
}

/**
 * What stands or lies on the sand for a while. `sword`, `sunblade`: a cut, centred on the hero. `aura`,
 * `sanctuary`: the circle, with `progress` to its next pulse. `turret`, `ballista`: the machine, facing its
 * target. `net`, `maelstrom`: where it landed. `fire-lance`: burning sand. `meteor-staff`: a meteor that lands
 * at 1. `embers` is hostile, and `fire`, from a brazier or a relic, burns only enemies.
 */
export const ZONE_KINDS = [...ARM_IDS, 'embers', 'fire'] as const;
export type ZoneKind = (typeof ZONE_KINDS)[number];

export interface SeenZone extends Thing {
  kind: ZoneKind;
  radius: number;
  /** From 0 to 1 through its life. */
  progress: number;
  /** To each side of `facing`: π for a whole circle. */
  halfArc: number;
}

/** Everything that can hurt the hero. */
export const THREATS = [...ENEMY_IDS, ...HAZARD_IDS, 'volley', 'spite', 'embers'] as const;
export type Threat = (typeof THREATS)[number];

/** A `lane` and a `cone` start at (x, y) and run along `facing`. A `mark` is harmless: `kind` will rise there. */
export const SHAPES = ['circle', 'lane', 'cone', 'mark'] as const;
export type Shape = (typeof SHAPES)[number];

/** A telegraph: exactly the ground that the blow will cover. A slinger's circle is a stone in the air, and a firebrand's its pot. */
export interface SeenWarning extends Thing {
  kind: Threat;
  shape: Shape;
  /** From 0 to 1; the blow comes at 1. */
  progress: number;
  /** A lane's length, or else the radius. */
  metres: number;
  /** A lane's half width in metres, or a cone's half angle in radians. */
  spread: number;
}

/** A row is `id, x, y, list, kind, facing`, and then up to four figures, in the order of its interface. */
export const ROW_LENGTH = 10;
export const LIST = { enemy: 0, shot: 1, pickup: 2, zone: 3, warning: 4 };

/** Each is handed one object again and again, so that reading allocates nothing: copy what must last. */
export interface FieldReader {
  enemy?(enemy: SeenEnemy): void;
  shot?(shot: SeenShot): void;
  pickup?(pickup: SeenPickup): void;
  zone?(zone: SeenZone): void;
  warning?(warning: SeenWarning): void;
}

const PLACE = { id: 0, x: 0, y: 0, facing: 0 };
const enemy: SeenEnemy = {
  ...PLACE,
  kind: FIRST_KIND,
  action: 'rising',
  progress: 0,
  health: 0,
  status: 0,
};
const shot: SeenShot = { ...PLACE, kind: 'bolt', radius: 0, progress: 0, metresPerSecond: 0 };
const pickup: SeenPickup = { ...PLACE, kind: 'gem', worth: 0, flying: false };
const zone: SeenZone = { ...PLACE, kind: 'embers', radius: 0, progress: 0, halfArc: 0 };
const warning: SeenWarning = { ...PLACE, kind: 'volley', shape: 'circle', progress: 0, metres: 0, spread: 0 };

function place(thing: Thing, rows: Float32Array, start: number): void {
  thing.id = rows[start] ?? 0;
  thing.x = rows[start + 1] ?? 0;
  thing.y = rows[start + 2] ?? 0;
  thing.facing = rows[start + 5] ?? 0;
}

export function readField(rows: Float32Array, reader: FieldReader): void {
  for (let start = 0; start < rows.length; start += ROW_LENGTH) {
    const list = rows[start + 3];
    const kind = rows[start + 4] ?? 0;
    const first = rows[start + 6] ?? 0;
    const second = rows[start + 7] ?? 0;
    const third = rows[start + 8] ?? 0;
    const fourth = rows[start + 9] ?? 0;
    if (list === LIST.enemy && reader.enemy) {
      place(enemy, rows, start);
      enemy.kind = itemAt(ENEMY_IDS, kind);
      enemy.action = itemAt(ACTIONS, first);
      enemy.progress = second;
      enemy.health = third;
      enemy.status = fourth;
      reader.enemy(enemy);
    } else if (list === LIST.shot && reader.shot) {
      place(shot, rows, start);
      shot.kind = itemAt(SHOT_KINDS, kind);
      shot.radius = first;
      shot.progress = second;
      shot.metresPerSecond = third;
      reader.shot(shot);
    } else if (list === LIST.pickup && reader.pickup) {
      place(pickup, rows, start);
      pickup.kind = itemAt(PICKUP_KINDS, kind);
      pickup.worth = first;
      pickup.flying = second === 1;
      reader.pickup(pickup);
    } else if (list === LIST.zone && reader.zone) {
      place(zone, rows, start);
      zone.kind = itemAt(ZONE_KINDS, kind);
      zone.radius = first;
      zone.progress = second;
      zone.halfArc = third;
      reader.zone(zone);
    } else if (list === LIST.warning && reader.warning) {
      place(warning, rows, start);
      warning.kind = itemAt(THREATS, kind);
      warning.shape = itemAt(SHAPES, first);
      warning.progress = second;
      warning.metres = third;
      warning.spread = fourth;
      reader.warning(warning);
    }
  }
}
