/** A clip is poses in time. Each is written as its differences from the fighter's stance. */
import { itemAt } from '../../../../../sim/ids.ts';
import { copyPose, mix, poseOf, type Pose } from '../rig/pose.ts';

/** How a key is reached from the one before. */
const EASES = {
  smooth: (share: number) => share * share * (3 - 2 * share),
  even: (share: number) => share,
  snap: (share: number) => 1 - (1 - share) ** 3,
  slow: (share: number) => 1 - (1 - share) ** 2,
  fall: (share: number) => share * share,
  whip: (share: number) => share,
};

/** In a `whip`, the body leads the hands and the hands lead the blade. */
const WHIP_LAG = 1.3;
/** A foot that goes farther than this between two keys is lifted on its way. */
const SHUFFLE_METRES = 0.1;

export type Key = readonly [at: number, notation: string, ease?: keyof typeof EASES];

export interface Script {
  readonly keys: readonly Key[];
  /**
   * Its times are in `seconds`, or in `phases`: 1 for each of the action's phases. A move's wind-up is from 0 to 1,
   * and its weapon sets off at `LAUNCH`.
   */
  readonly timed: 'seconds' | 'phases';
  /** After its last key, it goes on from this time. */
  readonly loopsFrom?: number;
  /** How long the pose before it takes to fade. */
  readonly blendSeconds: number;
  /** A move's: the ticks from `LAUNCH` to the blow, and whether the off hand deals it. */
  readonly launchTicks?: number;
  readonly offHanded?: boolean;
}

export const LAUNCH = 0.7;

export class Clip {
  private readonly keys;

  constructor(
    readonly script: Script,
    stance: string,
  ) {
    this.keys = script.keys.map(([at, notation, ease = 'smooth']) => {
      return { at, ease, pose: poseOf(`${stance}, ${notation}`) };
    });
  }

  sample(pose: Pose, time: number): void {
    const { keys } = this;
    const { loopsFrom } = this.script;
    const end = itemAt(keys, keys.length - 1).at;
    const looped = loopsFrom !== undefined && time > end;
    const at = looped ? loopsFrom + ((time - loopsFrom) % (end - loopsFrom)) : Math.min(time, end);
    let next = 0;
    while (itemAt(keys, next).at < at) next++;
    const to = itemAt(keys, next);
    const from = itemAt(keys, Math.max(0, next - 1));
    copyPose(pose, from.pose);
    if (from === to) return;
    const share = EASES[to.ease]((at - from.at) / (to.at - from.at));
    mix(pose, to.pose, share, to.ease === 'whip' ? WHIP_LAG : 1);
    const arc = 4 * share * (1 - share) * 0.08;
    if (from.pose.foot.distanceTo(to.pose.foot) > SHUFFLE_METRES) pose.foot.y += arc;
    if (from.pose.offFoot.distanceTo(to.pose.offFoot) > SHUFFLE_METRES) pose.offFoot.y += arc;
  }
}
