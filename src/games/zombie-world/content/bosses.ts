/**
 * How each boss fights in Siege; its body is in `zombies.ts`. It goes round: guarded, then a weak moment in which it
 * stands still, then its attack. Enough damage in the weak moment staggers it, and the attack never comes.
 */
import type { WeaponId } from './weapons.ts';
import type { ZombieId } from './zombies.ts';

export interface BossRow {
  /** On night 1. It grows as the horde's does. */
  hp: number;
  guardedSeconds: number;
  weakSeconds: number;
  /** The gun that deals `bossFight.suitedTimes` in the weak moment. */
  suits: WeaponId;
  staggerDamage: number;
  /** It comes no further down the field than this. */
  holdY?: number;
  /** Between its weak moments it is under the ground, where nothing can hit it. */
  burrows?: boolean;
  /** Its attack: walkers rise beside it, or inside the wall; it runs at the wall; it spits at the weakest segment. */
  calls?: { count: number };
  tunnels?: { count: number };
  rams?: { damage: number; haste: number };
  spits?: { damage: number };
}

const rows = {
  'big-one': {
    ...{ hp: 40, guardedSeconds: 6, weakSeconds: 3, staggerDamage: 8 },
    suits: 'sniper',
    calls: { count: 4 },
  },
  bull: {
    ...{ hp: 55, guardedSeconds: 6, weakSeconds: 2.5, staggerDamage: 12, holdY: 300 },
    suits: 'machine-gun',
    rams: { damage: 30, haste: 8 },
  },
  spitter: {
    ...{ hp: 36, guardedSeconds: 5, weakSeconds: 3, staggerDamage: 7, holdY: 190 },
    suits: 'bow',
    spits: { damage: 20 },
  },
  digger: {
    ...{ hp: 40, guardedSeconds: 5, weakSeconds: 3.5, staggerDamage: 9, holdY: 380, burrows: true },
    suits: 'crossbow',
    tunnels: { count: 2 },
  },
} satisfies Partial<Record<ZombieId, BossRow>>;

export type BossId = keyof typeof rows;
export const bosses: Record<BossId, BossRow> = rows;

export const bossFight = { guardedTimes: 0.5, suitedTimes: 2.5, staggerSeconds: 1.5 };
