/** What a Siege remembers beside what every run does. */
import * as v from 'valibot';
import { byId } from '../../../../sim/ids.ts';
import { amount, count, real, whole } from '../../../../sim/schemas.ts';
import { WALL_SEGMENTS } from '../../content/field.ts';
import { HELD_ITEMS } from '../../content/items.ts';
import { MISHAPS } from '../../content/places.ts';
import {
  BOSS_IDS,
  CONDITION_IDS,
  FIELD_IDS,
  PART_IDS,
  PLACE_IDS,
  SURVIVOR_IDS,
  WEAPON_IDS,
  ZOMBIE_IDS,
} from '../../content/tables.ts';

const segment = whole(0, WALL_SEGMENTS - 1);
const survivorId = v.picklist(SURVIVOR_IDS);
const conditionId = v.picklist(CONDITION_IDS);

const outing = {
  place: v.picklist(PLACE_IDS),
  find: v.nullable(
    v.variant('kind', [
      v.object({ kind: v.literal('gun'), id: v.picklist(WEAPON_IDS) }),
      v.object({ kind: v.literal('part'), id: v.picklist(PART_IDS) }),
    ]),
  ),
  survivor: v.nullable(survivorId),
};

const arrivalSchema = v.object({
  type: v.picklist(ZOMBIE_IDS),
  /** One of a swarm. */
  small: v.boolean(),
  dueTicks: count,
  /** Where on the wall it makes for, and where a file starts from. */
  goalX: real,
  fromX: v.nullable(real),
});

const survivorSchema = v.object({
  id: survivorId,
  segment: v.nullable(segment),
  hungry: v.boolean(),
  /** How long zombies have been inside since they were pinned; null while they are not. */
  perilTicks: v.nullable(count),
  gunTicks: amount,
  skillTicks: amount,
  radians: real,
});

export const siegeSchema = v.object({
  field: v.picklist(FIELD_IDS),
  forecast: v.object({
    condition: conditionId,
    front: segment,
    gap: v.nullable(segment),
    followed: v.boolean(),
  }),
  /** Those that hold tonight, and each night's own so far. */
  conditions: v.array(conditionId),
  history: v.array(conditionId),
  bosses: v.array(v.nullable(v.picklist(BOSS_IDS))),

  /** The horde's clock, which a lull or a call puts forward. Dawn keeps to `waveTicks`. */
  hordeTicks: amount,
  arrivals: v.array(arrivalSchema),
  surges: v.array(v.object({ dueTicks: count, segment, announced: v.boolean() })),
  sinceGunshotTicks: count,

  crew: v.array(survivorSchema),
  /** Everyone who was ever found, and the dead among them. */
  found: v.array(survivorId),
  fallen: v.array(survivorId),
  food: count,
  rounds: count,
  parts: v.array(v.picklist(PART_IDS)),

  outings: v.array(v.object(outing)),
  report: v.nullable(
    v.object({
      ...outing,
      hours: v.object({ repair: count, scavenge: count, search: count }),
      repairedHp: amount,
      ammo: v.object(byId(WEAPON_IDS, () => count)),
      food: count,
      rounds: count,
      item: v.picklist(HELD_ITEMS),
      items: count,
      mishap: v.nullable(v.picklist(MISHAPS)),
      left: v.array(survivorId),
    }),
  ),

  /** How tonight began. */
  atDusk: v.object({ wallHp: amount, staggers: count, pressedReloads: count, calls: count }),
  nightsHeld: count,
  pressedNights: count,
  leanNights: count,
  staggers: count,
  finds: count,
});

export type Siege = v.InferOutput<typeof siegeSchema>;
export type Arrival = v.InferOutput<typeof arrivalSchema>;
export type Survivor = v.InferOutput<typeof survivorSchema>;
