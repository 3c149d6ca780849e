/** The things on the field, and their rows in a view's `entities`. */
import { itemAt } from '../../sim/ids.ts';
import type { ItemId } from './content/items.ts';
import { ITEM_IDS, WEAPON_IDS, ZOMBIE_IDS } from './content/tables.ts';
import type { ZombieId } from './content/zombies.ts';

interface Thing {
  id: number;
  x: number;
  y: number;
}

export const DOINGS = [
  'rising',
  'walking',
  'winding-up',
  'charging',
  'striking',
  'chanting',
  'fleeing',
  'standing',
  // A boss in Siege: in its weak moment, reeling from it, under the ground, and backing off after a charge.
  'exposed',
  'staggered',
  'burrowed',
  'retreating',
] as const;
export type Doing = (typeof DOINGS)[number];

/**
 * Bits of a zombie's `traits`. `inside` is past the wall; `empowered` is in a necromancer's aura, or roused by a gunshot.
 * In Siege: `hidden` cannot be made out in fog or a blackout, `door` carries one, and `spotted` is in a lookout's lane.
 */
export const TRAIT = {
  golden: 1,
  mini: 2,
  summoned: 4,
  inside: 8,
  frozen: 16,
  poisoned: 32,
  burning: 64,
  empowered: 128,
  hidden: 256,
  door: 512,
  spotted: 1024,
};

export interface SeenZombie extends Thing {
  type: ZombieId;
  hp: number;
  fullHp: number;
  radius: number;
  doing: Doing;
  /** How far it is through rising, winding up, a weak moment or the swing of a blow, from 0 to 1. A blow lands at 1. */
  progress: number;
  traits: number;
}

export const SHOT_KINDS = [...WEAPON_IDS, 'sentry', 'molotov'] as const;

export interface SeenShot extends Thing {
  kind: (typeof SHOT_KINDS)[number];
  /** Its heading, clockwise from 12 o'clock. */
  radians: number;
  flownPixels: number;
  /** The whole length of an arc; 0 for a straight shot. */
  arcPixels: number;
}

export interface SeenDrop extends Thing {
  item: ItemId;
  secondsLeft: number;
}

export interface SeenFire extends Thing {
  secondsLeft: number;
}

export interface Field {
  zombies: SeenZombie[];
  shots: SeenShot[];
  drops: SeenDrop[];
  mines: Thing[];
  fires: SeenFire[];
}

/** A row is `id, x, y, list`, and then that list's own figures. */
const ROW_LENGTH = 11;
const LIST = { zombies: 0, shots: 1, drops: 2, mines: 3, fires: 4 };

export function writeField(field: Field, lend: (length: number) => Float32Array): Float32Array {
  const { zombies, shots, drops, mines, fires } = field;
  const rows = lend(
    (zombies.length + shots.length + drops.length + mines.length + fires.length) * ROW_LENGTH,
  );
  rows.fill(0);
  let start = 0;
  const write = ({ id, x, y }: Thing, ...figures: number[]): void => {
    rows.set([id, x, y, ...figures], start);
    start += ROW_LENGTH;
  };
  for (const zombie of zombies) {
    const { type, hp, fullHp, radius, doing, progress, traits } = zombie;
    write(
      zombie,
      LIST.zombies,
      ZOMBIE_IDS.indexOf(type),
      hp,
      fullHp,
      radius,
      DOINGS.indexOf(doing),
      progress,
      traits,
    );
  }
  for (const shot of shots) {
    write(shot, LIST.shots, SHOT_KINDS.indexOf(shot.kind), shot.radians, shot.flownPixels, shot.arcPixels);
  }
  for (const drop of drops) write(drop, LIST.drops, ITEM_IDS.indexOf(drop.item), drop.secondsLeft);
  for (const mine of mines) write(mine, LIST.mines);
  for (const fire of fires) write(fire, LIST.fires, fire.secondsLeft);
  return rows;
}

export function readField(rows: Float32Array): Field {
  const field: Field = { zombies: [], shots: [], drops: [], mines: [], fires: [] };
  for (let start = 0; start < rows.length; start += ROW_LENGTH) {
    const cell = (column: number): number => rows[start + column] ?? 0;
    const [id, x, y] = [cell(0), cell(1), cell(2)];
    switch (cell(3)) {
      case LIST.zombies:
        field.zombies.push({
          id,
          x,
          y,
          type: itemAt(ZOMBIE_IDS, cell(4)),
          hp: cell(5),
          fullHp: cell(6),
          radius: cell(7),
          doing: itemAt(DOINGS, cell(8)),
          progress: cell(9),
          traits: cell(10),
        });
        break;
      case LIST.shots: {
        const kind = itemAt(SHOT_KINDS, cell(4));
        field.shots.push({ id, x, y, kind, radians: cell(5), flownPixels: cell(6), arcPixels: cell(7) });
        break;
      }
      case LIST.drops:
        field.drops.push({ id, x, y, item: itemAt(ITEM_IDS, cell(4)), secondsLeft: cell(5) });
        break;
      case LIST.mines:
        field.mines.push({ id, x, y });
        break;
      default:
        field.fires.push({ id, x, y, secondsLeft: cell(4) });
    }
  }
  return field;
}
