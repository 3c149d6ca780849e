/** What the expert thinks of each choice, judged from bot runs with and without it. */
import type { PartId } from '../content/parts.ts';
import type { SurvivorId } from '../content/survivors.ts';
import type { UpgradeId } from '../content/upgrades.ts';

/** In HP of wall a night. */
// prettier-ignore
export const PART_WORTH: Record<PartId, number> = {
  drum: 22, 'speed-loader': 22, 'hot-swap': 30, 'war-limbs': 24, 'flat-rest': 28, 'pitch-pot': 32,
  bayonet: 14, 'straight-pull': 26, 'night-scope': 20, 'spare-barrel': 15, rotary: 24, 'scatter-muzzle': 18,
  repeater: 20, detonator: 18, tether: 20,
};

// prettier-ignore
export const SURVIVOR_WORTH: Record<SurvivorId, number> = {
  medic: 28, mason: 32, marksman: 35, gunner: 40, loader: 40, lookout: 40, firebug: 38, courier: 33,
};

/** A rank that is held adds 1. */
// prettier-ignore
export const UPGRADE_WORTH: Record<UpgradeId, number> = {
  ricochet: 4, 'last-word': 3, 'burning-arrows': 4, volley: 4, salvage: 1, deadeye: 14, 'frost-rounds': 2,
  'full-metal': 3, 'steam-vent': 4, 'powder-bolts': 7, 'stopping-power': 1, 'storm-coil': 11, 'wall-spikes': 10,
  'barbed-wire': 8, masons: 4, minefield: 7, flares: 1, sentry: 9, scavenger: 5, 'steady-nerves': 0, 'bad-blood': 7,
};
