/** The heroes and their two buttons. `hero`, `attack` and `special` are the swordsman's, and the others' yardstick. */
import { idsOf } from '../../../sim/ids.ts';
import type { Perks } from './perks.ts';

export const hero = {
  hp: 200,
  radiusMetres: 0.5,
  metresPerSecond: 5,
  /** The share of that speed which is left during a swing or a cast. */
  fightingPace: 0.85,
  sightMetres: 24,
  /** Near an allied portal. */
  healMetres: 7,
  healPerSecond: 14,
  /** A blow stops the healing for this long. */
  healAfterSeconds: 1.5,
  /** A fallen hero is away this long, and as long again as the quickest way home would have taken. */
  returnSeconds: 8,
  /** They multiply every hero's damage and speed. */
  damageFactor: 1,
  paceFactor: 1,
  /** Above 0, a special costs this much HP and no mana. It never takes the last. */
  specialHp: 0,
  /** The share of its full HP that the core loses as a hero falls. It never loses the last. */
  fallCoreShare: 0,
};

export interface AttackRow {
  damage: number;
  everySeconds: number;
  reachMetres: number;
  /** The width of the fan; 0 looses a dart, which flies this fast and goes through this many enemies. */
  arcDegrees: number;
  dartMetresPerSecond: number;
  pierces: number;
  staggerSeconds: number;
  shoveMetres: number;
  /** A tap turns toward a target that is this near. */
  seekMetres: number;
}

const sword: AttackRow = {
  damage: 30,
  everySeconds: 0.5,
  reachMetres: 3,
  arcDegrees: 110,
  dartMetresPerSecond: 40,
  pierces: 1,
  staggerSeconds: 0.2,
  shoveMetres: 0.35,
  seekMetres: 6,
};

/** Each is a table of its own in a tuning. */
export const attacks = {
  attack: sword,
  bow: {
    ...sword,
    damage: 35,
    reachMetres: 12,
    arcDegrees: 0,
    pierces: 4,
    staggerSeconds: 0.1,
    shoveMetres: 0.2,
    seekMetres: 13,
  },
  shield: {
    ...sword,
    damage: 45,
    everySeconds: 0.75,
    reachMetres: 2.8,
    arcDegrees: 220,
    staggerSeconds: 0.35,
    shoveMetres: 0.6,
  },
} satisfies Record<string, AttackRow>;

/** Each is a table of its own in a tuning. Their price is in the `teams` table, and `poseSeconds` is no cooldown. */
export const specials = {
  /** Rolls down a lane. */
  special: {
    shot: 'shockwave' as const,
    damage: 120,
    lengthMetres: 17,
    widthMetres: 3.4,
    metresPerSecond: 34,
    poseSeconds: 0.3,
    staggerSeconds: 1,
    shoveMetres: 1.2,
  },
  /**
   * A round patch, `widthMetres` across, thrown up to `lengthMetres`. It catches each enemy that treads on it once.
   * One that is held cannot walk, has no ward, and takes `heldDamageShare` more from everything.
   */
  snare: {
    shot: 'snare' as const,
    damage: 75,
    lengthMetres: 11,
    widthMetres: 7.5,
    lastSeconds: 6,
    holdSeconds: 3,
    heldDamageShare: 0.3,
    /** A throw that is aimed by hand, with no enemy that way, goes this share of the length. */
    blindThrowShare: 0.6,
    poseSeconds: 0.3,
    staggerSeconds: 0.5,
    shoveMetres: 0,
  },
  /**
   * A wall, `widthMetres` from end to end, raised `lengthMetres` ahead; a hero has one at a time. It strikes those
   * within `strikeMetres` of its line as it rises, stops enemies and bolts, and sears those who press on it.
   */
  bulwark: {
    shot: 'bulwark' as const,
    damage: 105,
    lengthMetres: 1.8,
    widthMetres: 10,
    strikeMetres: 2.2,
    lastSeconds: 7,
    searDamage: 20,
    searEverySeconds: 1,
    /** Heroes and buildings this near its middle mend by this much a second, blows or no blows. */
    mendMetres: 6,
    heroMendPerSecond: 6,
    buildingMendPerSecond: 30,
    poseSeconds: 0.4,
    staggerSeconds: 0.8,
    shoveMetres: 2.2,
  },
};

interface HeroRow {
  attack: keyof typeof attacks;
  special: keyof typeof specials;
  perks: Partial<Perks>;
}

const rows = {
  swordsman: { attack: 'attack', special: 'special', perks: {} },
  ranger: { attack: 'bow', special: 'snare', perks: { hp: -0.25, pace: 0.1, fightingPace: -0.3 } },
  warden: {
    attack: 'shield',
    special: 'bulwark',
    perks: { hp: 0.4, pace: -0.04, tauntMetres: 6, raising: 1 },
  },
} satisfies Record<string, HeroRow>;
export type HeroId = keyof typeof rows;
export const heroes: Record<HeroId, HeroRow> = rows;
export const HERO_IDS = idsOf(heroes);

/** The one hero of the march and the tutorial. */
export const FIRST_HERO: HeroId = 'swordsman';

/** An ally who stands this near a fallen hero, and does not attack, raises it with this share of its HP. */
export const raising = { reachMetres: 3, seconds: 2.5, hpShare: 0.4 };

export const pings = { lastSeconds: 25, everySeconds: 1 };
