/** What a fighter's model is made of. Each part is built in the space of its bone. */
import type { Livery } from '../../../../../colosseum/cast/liveries.ts';
import type { Build, Modeller } from '../../../../../kit/three/model.ts';
import type { Flowing } from '../rig/flow.ts';

export interface Colours extends Livery {
  readonly skin: string;
  readonly hair: string;
  /** For a chest that is otherwise bare. */
  readonly shirt?: string;
}

export interface Headwear {
  readonly build: Build;
  readonly flows?: readonly Flowing[];
  readonly lashes?: boolean;
}

/** `side` is -1 for the weapon's. A limb's bone hangs down its -y, with the knee or elbow toward +z. */
export type Paired = (m: Modeller, side: number) => void;

export interface Costume {
  /** How broad the trunk is, from about 0.9 to 1.2. */
  readonly bulk: number;
  readonly head: Headwear;
  readonly chest: Build;
  readonly hips: Build;
  readonly upperArm: Paired;
  readonly forearm: Paired;
  readonly glove: string;
  readonly thigh: Paired;
  readonly shin: Paired;
  readonly foot: Paired;
  /** It points up from the grip, with its edges toward +z and -z. */
  readonly weapon: Build;
  readonly offWeapon?: Build;
  readonly flows: readonly Flowing[];
}

export interface Outfit extends Costume {
  readonly colours: Colours;
}
