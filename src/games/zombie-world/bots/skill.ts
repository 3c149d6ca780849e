/** How quick and how steady a bot's hands are. Times are seconds. */
import { WEAPON_IDS } from '../content/tables.ts';
import { SIDEARM, type WeaponId } from '../content/weapons.ts';

export interface Skill {
  /** To notice a new target and start toward it. */
  reaction: number;
  /** To swing the aim through a quarter turn. */
  swing: number;
  /** Between two taps on one target. */
  tap: number;
  gesture: number;
  /** To reach for a slot, a drop or the tray. */
  reach: number;
  draw: number;
  crank: number;
  /** Standard deviations. The dark makes the aim half as bad again. */
  aimDegrees: number;
  rangePixels: number;
  /** How much of a moving target's lead it allows for. */
  lead: number;
  weapons: readonly WeaponId[];
}

export const NOVICE: Skill = {
  ...{ reaction: 0.6, swing: 0.9, tap: 0.4, gesture: 0.6, reach: 0.8, draw: 1, crank: 1.5 },
  ...{ aimDegrees: 2.6, rangePixels: 50, lead: 0.3 },
  weapons: [SIDEARM],
};

export const EXPERT: Skill = {
  ...{ reaction: 0.2, swing: 0.35, tap: 0.2, gesture: 0.25, reach: 0.3, draw: 0.4, crank: 0.7 },
  ...{ aimDegrees: 1, rangePixels: 18, lead: 0.9 },
  weapons: WEAPON_IDS,
};
