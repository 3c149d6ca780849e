/** The enemies, their shares of a wave, and those of them that guard a site. */
import { byId, idsOf } from '../../../sim/ids.ts';
import type { SiteId } from './map.ts';

export interface EnemyRow {
  hp: number;
  damage: number;
  metresPerSecond: number;
  radiusMetres: number;
  /** From its centre to its target's edge. The same reach starts a blow and lands it. */
  reachMetres: number;
  /** The width of the blow. It strikes every hero within it; 0 looses a bolt. */
  arcDegrees: number;
  windUpSeconds: number;
  restSeconds: number;
  /** The share of a stagger and a shove that it shrugs off. */
  staggerResistance: number;
  /** Its blows count this many times against a building. */
  siegeFactor: number;
  /** It runs past heroes, to the nearest building. */
  raids: boolean;
  /** Its blow is seen and heard to hit the ground. */
  slams: boolean;
  /** What it takes of a wave's budget, and the first wave that may hold it. */
  cost: number;
  fromWave: number;
}

const footman: EnemyRow = {
  hp: 50,
  damage: 9,
  metresPerSecond: 3.3,
  radiusMetres: 0.5,
  reachMetres: 1.8,
  arcDegrees: 120,
  windUpSeconds: 0.4,
  restSeconds: 0.9,
  staggerResistance: 0,
  siegeFactor: 1,
  raids: false,
  slams: false,
  cost: 1,
  fromWave: 1,
};

const rows = {
  normal: footman,
  tank: {
    ...footman,
    hp: 240,
    damage: 22,
    metresPerSecond: 2.9,
    radiusMetres: 0.95,
    reachMetres: 2.8,
    windUpSeconds: 0.8,
    restSeconds: 1.3,
    staggerResistance: 0.6,
    siegeFactor: 2,
    slams: true,
    cost: 4,
    fromWave: 2,
  },
  ranged: {
    ...footman,
    hp: 27,
    damage: 8,
    metresPerSecond: 3.2,
    reachMetres: 8,
    arcDegrees: 0,
    windUpSeconds: 0.7,
    restSeconds: 1.6,
    cost: 1.5,
    fromWave: 2,
  },
  fast: {
    ...footman,
    hp: 20,
    damage: 4,
    metresPerSecond: 5.6,
    radiusMetres: 0.45,
    windUpSeconds: 0.3,
    restSeconds: 0.7,
    raids: true,
    fromWave: 3,
  },
  elite: {
    ...footman,
    hp: 480,
    damage: 36,
    metresPerSecond: 3.2,
    radiusMetres: 0.9,
    reachMetres: 3.8,
    arcDegrees: 150,
    windUpSeconds: 0.95,
    restSeconds: 1.3,
    staggerResistance: 0.7,
    siegeFactor: 1.5,
    slams: true,
    cost: 9,
    fromWave: 4,
  },
} satisfies Record<string, EnemyRow>;
export type EnemyId = keyof typeof rows;
export const enemies: Record<EnemyId, EnemyRow> = rows;
/** Bots judge a raid's strength as so many of these. */
export const COMMON_ENEMY: EnemyId = 'normal';

/** The share of a wave's budget that each kind gets, before the seed varies it. */
export const mix: Band = { normal: 4, tank: 2, ranged: 1.5, fast: 1.5, elite: 2 };

export const horde = {
  /** How near a hero, or a building's edge, must be to turn a marcher aside. The flanks slip past. */
  noticeHeroMetres: 8,
  noticeBuildingMetres: 3.5,
  /** A tower draws them from farther off, and away from any other building: that is how it delays. */
  noticeTowerMetres: 9,
  riseSeconds: 0.6,
  /** Marchers keep their lanes until they are this near the core. */
  closeInMetres: 24,
  boltMetresPerSecond: 13,
  boltRadiusMetres: 0.25,
  /** Beyond this many at once, a wave's enemies wait in their portal. */
  most: 400,
};

export type Band = Record<EnemyId, number>;

export function band(counts: Partial<Band>): Band {
  return byId(idsOf(enemies), (kind) => counts[kind] ?? 0);
}

export interface GarrisonRow {
  guards: Band;
  /** Multiplies the guards' HP. */
  hpFactor: number;
  /** The share of an Attack or an arrow that the guards' ward stops. Specials go through it. */
  ward: number;
  /** The enemy portal's HP; 0 at a crystal. */
  portalHp: number;
}

export const garrisons = {
  c1: { guards: band({ normal: 5, ranged: 1 }), hpFactor: 1, ward: 0, portalHp: 0 },
  p1: { guards: band({ normal: 6, ranged: 2, tank: 1 }), hpFactor: 1, ward: 0, portalHp: 2000 },
  c2: { guards: band({ normal: 6, ranged: 3, tank: 2 }), hpFactor: 1.4, ward: 0, portalHp: 0 },
  p2: { guards: band({ normal: 6, ranged: 3, tank: 2, elite: 2 }), hpFactor: 1.4, ward: 0, portalHp: 3000 },
  c3: { guards: band({ normal: 6, ranged: 4, tank: 3, elite: 1 }), hpFactor: 1.8, ward: 0, portalHp: 0 },
  p3: { guards: band({ normal: 4, ranged: 4, tank: 2, elite: 3 }), hpFactor: 1, ward: 0.78, portalHp: 4200 },
} satisfies Partial<Record<SiteId, GarrisonRow>>;
export type GarrisonId = keyof typeof garrisons;

export const guarding = {
  /** Guards stand on rings this far from their site. */
  ringMetres: 6,
  /** They all turn on a hero who comes this near the site or strikes one of them, and give up at the leash. */
  wakeMetres: 10,
  leashMetres: 23,
  /** With no hero inside the leash for this long, guards and portal recover by this share each second. */
  recoverAfterSeconds: 10,
  recoverShare: 0.006,
  /** Meanwhile one fallen guard returns this often. A crystal that has been cleared stays so. */
  returnEverySeconds: 16,
  /** The share of any blow that an enemy portal's shield stops while one of its guards lives. */
  portalShield: 0.75,
  /** The share that guards shrug off of any blow from a hero outside their leash, whom they cannot answer. */
  leashWard: 1,
};
