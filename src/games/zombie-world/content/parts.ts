/** Siege's gun parts. A gun wears one at a time, and each changes how it is worked. */
import type { WeaponId } from './weapons.ts';

export interface PartRow {
  gun: WeaponId;
  damageTimes?: number;
  magazineTimes?: number;
  /** Steps of the reload that the gun does by itself. */
  skips?: readonly ('pull-magazine' | 'rack' | 'bolt-forward' | 'load-bolt')[];
  /** The magazine comes out only once it is empty. */
  sealed?: boolean;
  /** A reload finished this soon after the last round left makes the new magazine hit harder. */
  hotSwap?: { withinSeconds: number; damageTimes: number };
  /** A string held drawn this long looses another shot, which takes `rounds` of ammo. */
  hold?: { seconds: number; rounds: number; damageTimes: number; hits: number; ignites: boolean };
  /** The arrow flies straight to the first zombie, with no range to judge. It needs a full draw for its full damage. */
  flat?: { leastShare: number };
  /** The trigger of a gun that cannot fire stabs every zombie within reach along the aim. */
  bayonet?: { damage: number; reachPixels: number; gapSeconds: number };
  mostHits?: number;
  /** The scope shows what fog and darkness hide, and a shot through it hits harder. */
  nightScope?: { damageTimes: number };
  /** It never cools by itself. The handle can be pulled at any heat, and swaps in a cold barrel. */
  barrelSwap?: { seconds: number };
  /** Its rate of fire grows while the trigger is held, and its heat for each shot is less. */
  spinUp?: { seconds: number; firstRate: number; lastRate: number; heatTimes: number };
  /** Each shot is a fan of rounds, which shove what they hit. */
  scatter?: {
    rounds: number;
    fanDegrees: number;
    gapSeconds: number;
    shovePixels: number;
    heatTimes: number;
  };
  /** A second press of the trigger bursts the bolt in the air. */
  detonator?: { damage: number; radius: number };
  /** The bolt is on a line: it spends no ammo, and flies no further than this. */
  tether?: { reachPixels: number };
}

const rows = {
  drum: { gun: 'pistol', magazineTimes: 3, sealed: true },
  'speed-loader': { gun: 'pistol', skips: ['pull-magazine', 'rack'], magazineTimes: 0.84 },
  'hot-swap': { gun: 'pistol', hotSwap: { withinSeconds: 1.5, damageTimes: 2 } },

  'war-limbs': { gun: 'bow', hold: { seconds: 0.7, rounds: 1, damageTimes: 2, hits: 6, ignites: false } },
  'flat-rest': { gun: 'bow', flat: { leastShare: 0.3 }, mostHits: 3 },
  'pitch-pot': { gun: 'bow', hold: { seconds: 0.7, rounds: 3, damageTimes: 1, hits: 1, ignites: true } },

  bayonet: { gun: 'sniper', bayonet: { damage: 2, reachPixels: 190, gapSeconds: 0.6 } },
  'straight-pull': { gun: 'sniper', skips: ['bolt-forward'], mostHits: 5 },
  'night-scope': { gun: 'sniper', damageTimes: 0.75, nightScope: { damageTimes: 2 } },

  'spare-barrel': { gun: 'machine-gun', barrelSwap: { seconds: 0.5 } },
  rotary: { gun: 'machine-gun', spinUp: { seconds: 1, firstRate: 0.6, lastRate: 2, heatTimes: 0.5 } },
  'scatter-muzzle': {
    gun: 'machine-gun',
    mostHits: 2,
    scatter: { rounds: 5, fanDegrees: 16, gapSeconds: 0.45, shovePixels: 12, heatTimes: 3 },
  },

  repeater: { gun: 'crossbow', skips: ['load-bolt'], damageTimes: 0.84 },
  detonator: { gun: 'crossbow', detonator: { damage: 4, radius: 65 } },
  tether: { gun: 'crossbow', tether: { reachPixels: 330 } },
} satisfies Record<string, PartRow>;

export type PartId = keyof typeof rows;
export const parts: Record<PartId, PartRow> = rows;
