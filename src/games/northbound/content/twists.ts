/** Rules that a player may add to an Expedition. Each takes something and gives something, or asks for a new plan. */
import type { Twist } from '../../../sim/career.ts';
import { idsOf } from '../../../sim/ids.ts';

const rows = {
  /** Waves come sooner, and heroes walk faster. */
  'war-drums': { scoreFactor: 1.2, figures: { waves: { everySeconds: 72 }, hero: { paceFactor: 1.2 } } },
  /** Heroes see little, and scout posts are almost free. */
  'long-night': {
    scoreFactor: 1.05,
    figures: { hero: { sightMetres: 11 }, buildings: { scout: { mana: 5 } } },
  },
  /** Allied portals break easily, and cost little. */
  'glass-gates': { scoreFactor: 1.15, figures: { buildings: { portal: { hp: 300, mana: 35 } } } },
  /** Outposts give little, and the slain give mana. */
  plunder: { scoreFactor: 1.05, figures: { mana: { outpostPerSecond: 0.2, perKill: 1.6 } } },
  /** Most of the match's mana is there at the start. */
  'war-chest': { scoreFactor: 1.05, figures: { mana: { start: 480, incomeFactor: 0.4 } } },
  /** The pool is small, and the base crystal rich: spend it or spill it. */
  'cracked-vessel': { scoreFactor: 1.1, figures: { mana: { most: 90, basePerSecond: 0.8 } } },
  /** Raids start sooner, and are hardly announced. */
  ambush: { scoreFactor: 1.2, figures: { raids: { fromWave: 2, warningSeconds: 5 } } },
  /** Portals heal nobody, and kills do. */
  'dry-springs': { scoreFactor: 1.15, figures: { hero: { healPerSecond: 0 }, everyHero: { hpPerKill: 4 } } },
  /** Specials cost HP, and no mana. */
  'open-veins': { scoreFactor: 1.1, figures: { hero: { specialHp: 14 } } },
  /** Heroes are weaker, and towers far stronger. */
  bastions: {
    scoreFactor: 1.15,
    figures: { hero: { damageFactor: 0.8 }, building: { towerDamageFactor: 3 } },
  },
  /** Waves are few, large enemies. */
  giants: {
    scoreFactor: 1.15,
    figures: { waves: { mix: { normal: 0.3, ranged: 0, fast: 0, tank: 5, elite: 4 } } },
  },
  /** The core is stouter, but a fallen hero takes a part of it along, and is back sooner. */
  soulbound: {
    scoreFactor: 1.1,
    figures: { hero: { fallCoreShare: 0.35, returnSeconds: 0 }, buildings: { core: { hp: 2400 } } },
  },
  /** A hero comes out of a portal with a wide blast, and heals faster beside one. */
  'storm-gates': {
    scoreFactor: 0.9,
    figures: { everyHero: { arrivalDamage: 150, healing: 1 }, perking: { arrivalMetres: 14 } },
  },
  /** A fallen portal's trait stays with the waves. */
  hauntings: { scoreFactor: 1.1, figures: { traitRules: { linger: true } } },
  /** Each offer holds one boon. */
  fate: { scoreFactor: 1.05, figures: { offers: { choices: 1 } } },
} satisfies Record<string, Twist>;

export type TwistId = keyof typeof rows;
export const twists: Record<TwistId, Twist> = rows;
export const TWIST_IDS = idsOf(rows);
/** The same rows with each one's own figures typed, for its words. */
export const twistFigures = rows;
