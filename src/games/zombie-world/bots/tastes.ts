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
  ricochet: 6, 'last-word': 3, 'burning-arrows': 3, volley: 3, salvage: 3, deadeye: 8, 'frost-rounds': 2,
  'full-metal': 7, 'steam-vent': 5, 'powder-bolts': 7, 'stopping-power': 4, 'storm-coil': 10, 'wall-spikes': 9,
  'barbed-wire': 5, masons: 5, minefield: 6, flares: 1, sentry: 7, scavenger: 5, 'steady-nerves': 1, 'bad-blood': 7,
};
