/** A zombie is a jointed puppet. Its parts are baked once, and each frame only turns and stamps them. */
import { movePen, type Pen, type Stamper } from '../../../../kit/canvas/pen.ts';
import type { Corner } from '../../../../kit/canvas/shapes.ts';

/** Parts are drawn where they rest, on a figure that stands at (0, 0). A limb is drawn as the right one. */
export interface Part {
  readonly role: 'leg' | 'arm' | 'trunk' | 'head';
  readonly joint: Corner;
  /** -1 mirrors the drawing, and moves it half a stride out of step. */
  readonly side?: 1 | -1;
  /** How much of the pose's turn it takes: less for an arm that holds something. */
  readonly freedom?: number;
  readonly eyes?: readonly Corner[];
  draw(pen: Pen): void;
}

/** Turns are in radians, and lengths in the drawing's units. */
export interface Gait {
  /** The ground that one left-and-right covers, in field pixels. */
  readonly stridePixels: number;
  readonly legLift: number;
  readonly legTurn: number;
  readonly armTurn: number;
  readonly bob: number;
  readonly sway: number;
  readonly headTurn: number;
  /** How much less the left leg lifts than the right. */
  readonly limp?: number;
}

export interface Puppet {
  /** The colour of its shards. */
  readonly colour: string;
  /** The drawing is scaled until this matches the radius in the rules. */
  readonly radius: number;
  readonly height: number;
  /** How high the body's centre is. */
  readonly middle: number;
  readonly gait: Gait;
  /** Back to front. */
  readonly parts: readonly Part[];
}

export interface Pose {
  /** The walk's angle: a whole turn is one stride. */
  readonly step: number;
  /** How much of the walk shows, from 0 to 1. */
  readonly vigour: number;
  /** How far both arms are thrown up, from 0 to 1. */
  readonly reach: number;
  /** How far the body is dropped onto the legs, as a share of its height. Negative rears up. */
  readonly crouch: number;
}

/** A pose to move into. `pace` is strides a second on the spot, and `swell` is the share that the figure grows by. */
export type Stance = Partial<Pose> & { readonly pace?: number; readonly swell?: number };

export const AT_REST: Pose = { step: 0, vigour: 0, reach: 0, crouch: 0 };

const FULL_REACH_RADIANS = 2.3;
const HEAD_LAG_RADIANS = 0.9;

export function pair(part: Part): Part[] {
  return [{ ...part, side: -1 }, part];
}

function bend(pen: Pick<Stamper, 'transform'>, { gait, height }: Puppet, part: Part, pose: Pose): void {
  const { role, joint, side = 1, freedom = 1 } = part;
  const swing = Math.sin(pose.step) * pose.vigour;
  let drop = pose.crouch * height - Math.abs(swing) * gait.bob;
  let sway = -swing * gait.sway;
  let turn = 0;
  if (role === 'leg') {
    const lift = side < 0 ? gait.legLift * (1 - (gait.limp ?? 0)) : gait.legLift;
    drop = -Math.max(0, swing * side) * lift;
    sway = 0;
    turn = -swing * side * gait.legTurn;
  }
  if (role === 'arm') turn = swing * side * gait.armTurn - pose.reach * FULL_REACH_RADIANS;
  if (role === 'head') turn = Math.sin(pose.step - HEAD_LAG_RADIANS) * pose.vigour * gait.headTurn;

  // The part sways about the feet and turns about its joint. As one move, the joint goes only with the sway.
  const whole = sway + turn * freedom * side;
  const cosGap = Math.cos(sway) - Math.cos(whole);
  const sinGap = Math.sin(sway) - Math.sin(whole);
  const x = joint[0] * side;
  const y = joint[1];
  movePen(pen, x * cosGap - y * sinGap, x * sinGap + y * cosGap + drop, whole, side);
}

/** Moves the pen with each part in turn, and lets `paint` draw it. */
export function posed(
  pen: Stamper,
  puppet: Puppet,
  pose: Pose,
  paint: (part: Part) => void,
  parts = puppet.parts,
): void {
  for (const part of parts) {
    pen.save();
    bend(pen, puppet, part, pose);
    paint(part);
    pen.restore();
  }
}
