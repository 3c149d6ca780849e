/** What mana buys, and where it comes from. */
import { idsOf, isIdOf, itemAt } from '../../../sim/ids.ts';

interface BuildingRow {
  mana: number;
  hp: number;
  sightMetres: number;
  mendShare: number;
}

/** What a slot takes, in the order offered. One that `watches` rings an alarm at any marcher in its sight. */
const slotBuildings = {
  tower: { mana: 40, hp: 660, sightMetres: 13, mendShare: 0.03, watches: false },
  frost: { mana: 40, hp: 800, sightMetres: 13, mendShare: 0.03, watches: false },
  mortar: { mana: 55, hp: 520, sightMetres: 20, mendShare: 0.03, watches: false },
  scout: { mana: 30, hp: 250, sightMetres: 30, mendShare: 0.05, watches: true },
} satisfies Record<string, BuildingRow & { watches: boolean }>;
export type SlotBuildingId = keyof typeof slotBuildings;
export const SLOT_BUILDING_IDS = idsOf(slotBuildings);

export const buildings = {
  core: { mana: 0, hp: 2000, sightMetres: 22, mendShare: 0.001 },
  portal: { mana: 70, hp: 900, sightMetres: 14, mendShare: 0.03 },
  outpost: { mana: 50, hp: 900, sightMetres: 13, mendShare: 0.03 },
  ...slotBuildings,
};
export type BuildingId = keyof typeof buildings;

export const building = {
  /** How near a hero must stand to a site's centre to be offered it. */
  reachMetres: 5,
  /** A building mends by its `mendShare` each second, once it has been left alone this long. */
  mendAfterSeconds: 8,
  /** An alarm rings this long after the last blow, or after the last enemy that a scout post saw. */
  alarmSeconds: 4,
  towerDamageFactor: 1,
};

/**
 * The slot buildings that shoot, and draw marchers to themselves. Each is a table of its own in a tuning, and
 * gives its `shot` a name of its own, by which a shot in flight is traced to it.
 */
export const towers = {
  tower: {
    shot: 'arrow' as const,
    damage: 9,
    everySeconds: 1,
    reachMetres: 11,
    staggerSeconds: 0.3,
    arrowMetresPerSecond: 32,
    /** It cannot shoot at what is nearer than this. */
    blindMetres: 0,
    /** Above 0, the shot is lobbed at a place, and strikes all within this of it. */
    splashMetres: 0,
    /** The share of its speed, in walking and in striking, that an enemy loses for `chillSeconds`. */
    chillShare: 0,
    chillSeconds: 0,
  },
  frost: {
    shot: 'ice' as const,
    damage: 3,
    everySeconds: 1.5,
    reachMetres: 10,
    staggerSeconds: 0,
    arrowMetresPerSecond: 22,
    blindMetres: 0,
    splashMetres: 3.2,
    chillShare: 0.5,
    chillSeconds: 2.5,
  },
  mortar: {
    shot: 'shell' as const,
    damage: 30,
    everySeconds: 3,
    reachMetres: 20,
    staggerSeconds: 0.4,
    arrowMetresPerSecond: 15,
    blindMetres: 7,
    splashMetres: 2.8,
    chillShare: 0,
    chillSeconds: 0,
  },
};
export type TowerId = keyof typeof towers;
export type TowerShot = (typeof towers)[TowerId]['shot'];
export const TOWER_IDS = idsOf(towers) satisfies SlotBuildingId[];
export const TOWER_SHOTS = TOWER_IDS.map((id) => towers[id].shot);

/** The one that the tutorial pays for, and that bots build. */
export const BASIC_TOWER: TowerId = 'tower';

export const isTower = (id: BuildingId | null): id is TowerId => isIdOf(towers, id);
export const isSlotBuilding = (id: BuildingId | null): id is SlotBuildingId => isIdOf(slotBuildings, id);
export const towerOf = (shot: TowerShot): TowerId => itemAt(TOWER_IDS, TOWER_SHOTS.indexOf(shot));

export const mana = {
  start: 55,
  basePerSecond: 0.4,
  outpostPerSecond: 0.68,
  /** For each footman's worth of a slain enemy, shared out by the team's `budgetFactor`. */
  perKill: 0,
  most: 1e9,
  incomeFactor: 1,
};

export const travel = {
  /** Half the width of the opening that a hero must walk through. */
  openingMetres: 2,
  /** How far past the other portal's centre the hero comes out. */
  exitMetres: 1.5,
  /** Where the line goes on, the hero comes out this far before it instead: walking on is the next trip. */
  approachMetres: 5,
  lockSeconds: 0.8,
};
