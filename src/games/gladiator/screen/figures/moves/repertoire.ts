/** One fighter's clips, and how a blow is fitted to the distance of what it meets. */
import { Triple } from '../../../../../kit/three/bones.ts';
import { clamp } from '../../../../../sim/maths.ts';
import type { FighterId } from '../../../content/fighters.ts';
import { tables } from '../../../content/tables.ts';
import { ACTION_IDS, isMove, type ActionId } from '../../../protocol-view.ts';
import type { Acting } from '../acting.ts';
import { blankPose, type Pose } from '../rig/pose.ts';
import { Skeleton } from '../rig/skeleton.ts';
import { ATTACKS } from './attacks.ts';
import { Clip, LAUNCH, type Script } from './clip.ts';
import { MANNERS, type Manner } from './manners.ts';
import { statesOf } from './states.ts';

/** From a fighter's middle to their chest, and to their guard. */
const CHEST_METRES = 0.1;
const GUARD_METRES = 0.45;
/** A blow that misses by a hair is seen to miss by this much. */
const MISS_METRES = 0.28;

/** The time in a clip that is timed in phases. */
export function phaseTime({ action, phase, done, ticks }: Acting, { launchTicks = 0 }: Script): number {
  const share = clamp(done / Math.max(1, ticks), 0, 1);
  if (phase !== 'wind-up') return share + Number(isMove(action)) + Number(phase === 'recovery');
  // However long the wind-up is, the blow itself takes the same few ticks.
  const launch = Math.max(0.5, 1 - launchTicks / Math.max(1, ticks));
  return share < launch
    ? (share / launch) * LAUNCH
    : LAUNCH + ((share - launch) / (1 - launch)) * (1 - LAUNCH);
}

type Target = Pick<Acting, 'gap' | 'blocked' | 'range'>;

/** Whether the weapon is held on a guard, where it would else follow through. */
export function isStopped({ action, blocked, gap, range }: Acting): boolean {
  return blocked && isMove(action) && !tables.moves[action].thrown && gap <= range;
}

export class Repertoire {
  readonly manner: Manner;
  private readonly scripts: Record<ActionId, Script>;
  private readonly clips = new Map<Script, Clip>();
  /** Where each move's tip is as it lands, as it was written. */
  private readonly reaches = new Map<Clip, Triple>();

  constructor(fighter: FighterId) {
    this.manner = MANNERS[fighter];
    this.scripts = { ...statesOf(this.manner), ...ATTACKS };
  }

  /** Reads every clip now. Left to its first use, each would hold up the frame in which a blow begins or lands. */
  rehearse(): void {
    for (const action of ACTION_IDS) {
      const clip = this.clipOf(action);
      if (isMove(action)) this.tipOf(clip);
    }
  }

  clipOf(action: ActionId): Clip {
    const script = this.scripts[action];
    let clip = this.clips.get(script);
    if (!clip) this.clips.set(script, (clip = new Clip(script, this.manner.stance)));
    return clip;
  }

  /** Steps in, or draws back the body, the arm and a pole, so that the tip ends at the victim or at its reach. */
  fit(pose: Pose, action: ActionId, { gap, blocked, range }: Target): void {
    if (!isMove(action) || pose.lunge === 0) return;
    const clip = this.clipOf(action);
    const tip = this.tipOf(clip);
    const hand = clip.script.offHanded ? pose.offHand : pose.hand;
    const short = (blocked ? GUARD_METRES : CHEST_METRES) + (gap > range ? MISS_METRES : 0);
    const excess = tip.z - Math.min(range - CHEST_METRES, gap - short);
    const slide = clamp(excess * 0.5, 0, this.manner.slideMetres ?? 0);
    const arm = clamp((excess - slide) * 0.5, 0, 0.46);
    const step = clamp(slide + arm - excess, -0.4, 0.5) * pose.lunge;
    pose.slide = slide * pose.lunge;
    hand.z -= arm * pose.lunge;
    hand.x -= tip.x * 0.5 * pose.lunge;
    pose.hips.z += step;
    pose.offFoot.z += step * 0.8;
    pose.foot.z += step * 0.6;
  }

  private tipOf(clip: Clip): Triple {
    let reach = this.reaches.get(clip);
    if (reach === undefined) {
      const [pose, skeleton, { tip, offTip }] = [blankPose(), new Skeleton(), this.manner];
      clip.sample(pose, 1);
      skeleton.solve(pose);
      const { held } = clip.script.offHanded ? skeleton.off : skeleton.main;
      reach = held.place(new Triple(), ...(clip.script.offHanded ? offTip : tip));
      this.reaches.set(clip, reach);
    }
    return reach;
  }
}
