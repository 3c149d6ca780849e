/** A dressed fighter's model and moving bones. It needs no WebGL, so portraits and tests use it too. */
import { Triple } from '../../../../kit/three/bones.ts';
import type { Piece } from '../../../../kit/three/rigged-model.ts';
import { byId, itemAt } from '../../../../sim/ids.ts';
import type { FighterId } from '../../content/fighters.ts';
import type { Acting } from './acting.ts';
import { Animator } from './animator.ts';
import { outfitOf, type LookId } from './looks.ts';
import { flowsOf, parentOf, piecesOf } from './models/assemble.ts';
import type { Outfit } from './models/outfit.ts';
import { Flow } from './rig/flow.ts';
import type { Side, Skeleton } from './rig/skeleton.ts';

/** `base` and `tip` are the ends of whatever strikes now, and `guard` is where a blow is stopped. */
// prettier-ignore
const POINTS = [
  'head', 'chest', 'hips', 'hand', 'offHand', 'base', 'tip', 'offTip', 'guard', 'foot', 'offFoot', 'knee', 'offKnee',
] as const;

/** In the world. */
export type Points = Record<(typeof POINTS)[number], Triple>;

export const blankPoints = (): Points => byId(POINTS, () => new Triple());

const own = new Triple();

export class Puppet {
  readonly animator: Animator;
  private readonly outfit: Outfit;
  private readonly flows: Flow[];

  constructor(
    readonly fighter: FighterId,
    readonly look: LookId,
    private readonly skeleton: Skeleton,
  ) {
    this.animator = new Animator(fighter, skeleton);
    this.outfit = outfitOf(fighter, look);
    this.flows = flowsOf(this.outfit).map(
      (shape, index) => new Flow(shape, parentOf(shape, skeleton), itemAt(skeleton.flows, index)),
    );
  }

  get pieces(): Piece[] {
    return piecesOf(this.outfit, this.skeleton);
  }

  /** The arm that strikes now. */
  get striker(): Side {
    return this.animator.clip.script.offHanded ? this.skeleton.off : this.skeleton.main;
  }

  pose(acting: Acting, seconds: number): void {
    const { animator } = this;
    const continues = animator.update(acting, seconds);
    const breeze = Math.sin(animator.seconds * 2.3) * Math.sin(animator.seconds * 0.9 + 1);
    for (const flow of this.flows) flow.follow(animator.ground, continues ? seconds : undefined, breeze);
  }

  measure(points: Points): void {
    const { head, chest, hips, main, off } = this.skeleton;
    const { tip, offTip } = this.animator.repertoire.manner;
    this.mark(points.head, head.at);
    this.mark(points.chest, chest.place(own, 0, 0.25, 0));
    this.mark(points.hips, hips.at);
    this.mark(points.hand, main.fist.at);
    this.mark(points.offHand, off.fist.at);
    this.mark(points.foot, main.foot.at);
    this.mark(points.offFoot, off.foot.at);
    this.mark(points.knee, main.leg.lower.at);
    this.mark(points.offKnee, off.leg.lower.at);
    this.mark(points.tip, main.held.place(own, tip[0], tip[1], tip[2]));
    this.mark(points.offTip, off.held.place(own, offTip[0], offTip[1], offTip[2]));
    this.mark(points.guard, own.set(0, chest.at.y + 0.42, Math.max(main.fist.at.z, off.fist.at.z) + 0.1));
    if (this.striker === off) points.tip.copy(points.offTip);
    points.base.copy(this.striker === off ? points.offHand : points.hand).toward(points.tip, 0.2);
  }

  private mark(point: Triple, { x, y, z }: Triple): void {
    this.animator.ground.place(point, x, y, z);
  }
}
