/** What the expert thinks of each choice, from bot runs with and without it. */
import type { PartId } from '../content/parts.ts';
import type { SurvivorId } from '../content/survivors.ts';
import type { UpgradeId } from '../content/upgrades.ts';

/** In HP of wall a night. */
// prettier-ignore
export const PART_WORTH: Record<PartId, number> = {
  drum: 20, 'speed-loader': 20, 'hot-swap': 20, 'war-limbs': 20, 'flat-rest': 20, 'pitch-pot': 20,
  bayonet: 20, 'straight-pull': 20, 'night-scope': 20, 'spare-barrel': 20, rotary: 20, 'scatter-muzzle': 20,
  repeater: 20, detonator: 20, tether: 20,
};

// prettier-ignore
export const SURVIVOR_WORTH: Record<SurvivorId, number> = {
  medic: 35, mason: 35, marksman: 35, gunner: 35, loader: 35, lookout: 35, firebug: 35, courier: 35,
};

/** Only the order matters. */
// prettier-ignore
export const UPGRADE_WORTH: Record<UpgradeId, number> = {
  ricochet: 6, 'last-word': 6, 'burning-arrows': 5, volley: 5, salvage: 5, deadeye: 5, 'frost-rounds': 2,
  'full-metal': 6, 'steam-vent': 3, 'powder-bolts': 7, 'stopping-power': 6, 'storm-coil': 9, 'wall-spikes': 9,
  'barbed-wire': 3, masons: 5, minefield: 6, flares: 1, sentry: 7, scavenger: 6, 'steady-nerves': 1, 'bad-blood': 6,
};
