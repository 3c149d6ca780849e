/** How each hero moves. The models are in `cast/heroes.ts`, and the signs of their traits in `looks/traits.ts`. */
import { BRIGHT, FIRE, TEAL } from '../../../../colosseum/cast/palette.ts';
import type { Action } from '../../../../kit/three/pose.ts';
import type { HeroId } from '../../content/heroes.ts';

export interface DodgeLook {
  /** Held all through it. */
  readonly gesture: Action | null;
  readonly leapMetres: number;
  readonly tilt: number;
  /** Whole turns about the upright. */
  readonly spins: number;
  readonly trail: string;
  readonly trailWidth: number;
  /** How far its trail reaches ahead of the hero. */
  readonly pointMetres: number;
}

export interface HeroLook {
  readonly dodge: DodgeLook;
  /** In place of the weapons' own. */
  readonly gestures?: Partial<Record<Action, Action>>;
  /** Wound up as the hero's meter fills. */
  readonly poise?: Action;
}

const ROLL: DodgeLook = {
  gesture: null,
  leapMetres: 0.45,
  tilt: 0.7,
  spins: 0,
  trail: BRIGHT,
  trailWidth: 0.7,
  pointMetres: 0,
};

export const HERO_LOOKS: Record<HeroId, HeroLook> = {
  knight: { dodge: ROLL },
  mage: { dodge: ROLL },
  ranger: { dodge: ROLL },
  murmillo: {
    dodge: { ...ROLL, gesture: 'shove', leapMetres: 0, tilt: 0.3, trailWidth: 1.2 },
  },
  retiarius: { dodge: { ...ROLL, gesture: 'throw', leapMetres: 0.8, tilt: 0.2, spins: 1, trail: TEAL } },
  dimachaerus: {
    dodge: { ...ROLL, gesture: 'flurry', tilt: 0.3, spins: 1 },
    gestures: { swing: 'flurry' },
    poise: 'flurry',
  },
  'lady-knight': {
    dodge: { ...ROLL, gesture: 'thrust', leapMetres: 0.15, tilt: 0.15, trail: FIRE, pointMetres: 2.6 },
    poise: 'thrust',
  },
  'tomb-raider': { dodge: { ...ROLL, gesture: 'cheer', leapMetres: 0, tilt: -0.9 } },
};
