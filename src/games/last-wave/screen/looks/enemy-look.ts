/** What an enemy's look is made of. The looks themselves are in `enemies.ts` and `leaders.ts`. */
import type { Sound } from '../../../../kit/audio/recipe.ts';
import type { Build } from '../../../../kit/three/model.ts';
import type { Burst } from '../../../../kit/three/particles.ts';
import type { Action } from '../../../../kit/three/pose.ts';
import type { Vec } from '../../../../kit/three/vector.ts';
import type { PictureId } from '../field/pictures.ts';

/** What comes down in a warned circle. One that is `thrown` flies from the hand, and one that `falls` from the sky. */
export interface Payload {
  readonly comes: 'thrown' | 'falls' | 'lies';
  readonly picture: PictureId;
  readonly tumbles?: true;
  readonly radius: number;
  readonly colour: string;
  readonly burst: Burst<PictureId>;
}

/** A champion's or a boss's. Places are on the model, before it is scaled. */
export interface LeaderLook {
  /** The colour of its tinted parts. */
  readonly tintByPhase: readonly string[];
  /** It puts on the first in its second phase, and the next in its third. */
  readonly gear: readonly Build[];
  /** Worn until it is stunned. */
  readonly armour?: Build;
  readonly whenStunned: 'reels' | 'topples' | { readonly statue: Build };
  /** What flies off it as a stun begins. */
  readonly sheds: Burst<PictureId>;
  readonly head: Vec;
  readonly wheels?: { readonly build: Build; readonly axle: Vec };
  /** The model of what the hero uses against it. */
  readonly fixture?: Build;
  /** Those whom it summons protect it, and are shown on a leash. */
  readonly leashes?: true;
}

export interface EnemyLook {
  readonly build: Build;
  /** For portraits, which have no tint, if `build` would not show it well. */
  readonly likeness?: Build;
  readonly scale: number;
  readonly attack: Action;
  /** How much of the attack's motion one strike plays, if not all up to the blow. */
  readonly strikeShare?: number;
  /** Held through a strike, and played after it, in place of the attack's motion. */
  readonly striking?: Action;
  readonly recovering?: Action;
  /** How high it leaps as it strikes. */
  readonly leapMetres?: number;
  /** How far it tips back as it winds up, in radians. */
  readonly rears?: number;
  /** It turns right round with each strike. */
  readonly whirls?: true;
  /** The colour in which its blow crosses the warned ground: a lash, a gaze, a blade's sweep. */
  readonly trail?: string;
  /** Where a fuse spits sparks, on the model. */
  readonly fuse?: Vec;
  readonly payload?: Payload;
  readonly leader?: LeaderLook;
  readonly sounds: {
    /** A wind-up is heard as well as seen. */
    readonly tell: Sound | null;
    readonly strike: Sound | null;
    readonly death: Sound;
    /** For one whose blows land in warned circles. */
    readonly impact?: Sound;
    /** A leader's. */
    readonly voice?: Record<'roar' | 'summons' | 'stunned' | 'recovered' | 'cast', Sound>;
  };
}
