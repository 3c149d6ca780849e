/** The horde. `speed` is in paces: 1 is `horde.pacePixels` a second. A zombie's place is its body's centre. */

export interface ZombieRow {
  hp: number;
  speed: number;
  /** Dealt once a second, to the wall or the tower. */
  wallDamage: number;
  radius: number;
  firstDay: number;
  /** How many come at once. */
  pack: number;
  /** A boss is never golden, cannot be pushed, and drops several items. */
  boss?: boolean;
  /** Sideways speed as a share of its whole speed, and the time between turns. */
  zigzag?: { share: number; turnSeconds: number };
  /** Stops this far from the wall, paws the ground, and runs at it for one heavy blow. */
  charge?: { fromPixels: number; windUpSeconds: number; haste: number; damage: number };
  /** Stays back, strengthens the others, and leaves when there are none. Every aura gives the greatest `haste` of any. */
  aura?: {
    holdY: number;
    radius: number;
    healPerSecond: number;
    haste: number;
    lonelySeconds: number;
    fleeHaste: number;
  };
  minis?: { count: number; hp: number; speed: number; wallDamage: number; radius: number };
  summons?: { everySeconds: number; count: number; mostAlive: number };
}

const rows = {
  walker: { hp: 2, speed: 0.5, wallDamage: 2, radius: 20, firstDay: 1, pack: 1 },
  runner: {
    ...{ hp: 1, speed: 1.5, wallDamage: 1, radius: 17, firstDay: 1, pack: 1 },
    zigzag: { share: 0.5, turnSeconds: 0.9 },
  },
  tank: { hp: 8, speed: 0.3, wallDamage: 5, radius: 28, firstDay: 1, pack: 1 },
  rammer: {
    ...{ hp: 5, speed: 0.8, wallDamage: 3, radius: 26, firstDay: 1, pack: 1 },
    charge: { fromPixels: 130, windUpSeconds: 1, haste: 3, damage: 15 },
  },
  necromancer: {
    ...{ hp: 4, speed: 0.3, wallDamage: 0, radius: 21, firstDay: 5, pack: 1 },
    aura: { holdY: 220, radius: 80, healPerSecond: 1, haste: 1.3, lonelySeconds: 10, fleeHaste: 5 },
  },
  splitter: {
    ...{ hp: 3, speed: 0.6, wallDamage: 2, radius: 22, firstDay: 8, pack: 1 },
    minis: { count: 2, hp: 1, speed: 1.2, wallDamage: 1, radius: 13 },
  },
  'big-one': {
    ...{ hp: 20, speed: 0.2, wallDamage: 8, radius: 48, firstDay: 2, pack: 1, boss: true },
    summons: { everySeconds: 6, count: 2, mostAlive: 6 },
  },
  spider: {
    ...{ hp: 1, speed: 2, wallDamage: 1, radius: 13, firstDay: 2, pack: 5 },
    zigzag: { share: 0.6, turnSeconds: 0.5 },
  },
  // These come only in Siege, where `bosses.ts` says how they fight.
  bull: { hp: 30, speed: 0.6, wallDamage: 6, radius: 42, firstDay: 1, pack: 1, boss: true },
  spitter: { hp: 20, speed: 0.4, wallDamage: 4, radius: 38, firstDay: 1, pack: 1, boss: true },
  digger: { hp: 24, speed: 1.2, wallDamage: 4, radius: 36, firstDay: 1, pack: 1, boss: true },
} satisfies Record<string, ZombieRow>;

export type ZombieId = keyof typeof rows;
export const zombies: Record<ZombieId, ZombieRow> = rows;

export const isBoss = (type: ZombieId): boolean => zombies[type].boss === true;

export const SUMMONED_TYPE: ZombieId = 'walker';

export const horde = {
  pacePixels: 60,
  hpPerDay: 0.15,
  speedPerDay: 0.08,
  countPerDay: 2,
  /** A new zombie claws its way out of the ground for this long before it walks. It can be shot meanwhile. */
  riseSeconds: 0.5,
};
