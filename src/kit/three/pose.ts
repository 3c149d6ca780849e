/** How one copy of a model stands in one frame, and the actions that its limbs can play. */
import { smoothstep } from '../easing.ts';
import { TINTED } from './model.ts';

/** Pitch, yaw and roll about the joint, then a push forward in metres. */
export type Joint = readonly [pitch: number, yaw: number, roll: number, push: number];
export type Stance = readonly [weaponArm: Joint, offArm: Joint, trunk: Joint];

function stance(weaponArm: number[], offArm: number[], trunk: number[]): Stance {
  const joint = ([pitch = 0, yaw = 0, roll = 0, push = 0]: number[]): Joint => [pitch, yaw, roll, push];
  return [joint(weaponArm), joint(offArm), joint(trunk)];
}

/** Each action is two stances: wound up, and struck. */
export const ACTIONS = {
  swing: [
    stance([0, -0.7, 0.9], [0, -0.3], [-0.1, -0.6]),
    stance([0.1, 1.7, 0.9, 0.15], [0, 0.5], [0.2, 0.7, 0, 0.15]),
  ],
  thrust: [
    stance([1.4, 0, 0, -0.1], [], [-0.15, -0.35, 0, -0.12]),
    stance([1.15, 0, 0, 0.45], [0.4], [0.3, 0.2, 0, 0.4]),
  ],
  slam: [
    stance([-1.5, 0, -0.3], [-1.8, 0, 0.4], [-0.3]),
    stance([0.7, 0.5, -0.3, 0.4], [0.3], [0.5, 0, 0, 0.15]),
  ],
  throw: [
    stance([0.2, 0, -0.4], [-1.3, 0.5, 0.3], [-0.2, 0.5]),
    stance([], [0.9, -0.5, 0, 0.4], [0.3, -0.5]),
  ],
  shoot: [
    stance([0.9, 0.5, -0.5, 0.3], [-0.2, -0.6, 0, 0.1], [0.05]),
    stance([0.5, 0.4, -0.5, 0.1], [-0.3, -0.6], [-0.22, 0, 0, -0.12]),
  ],
  cast: [stance([-0.6, 0, -0.2], [-0.9], [-0.15]), stance([0.7, 0.3, 0, 0.45], [0.4], [0.2, 0.2])],
  shove: [
    stance([-0.4], [0, 0, 0, -0.12], [-0.25, 0, 0, -0.15]),
    stance([0.4], [-0.3, 0, 0, 0.35], [0.35, 0, 0, 0.35]),
  ],
  flurry: [
    stance([-0.3, -0.6, 0.6], [-0.3, 0.6, -0.6], [-0.15]),
    stance([0.3, 1.6, 0.7, 0.2], [0.3, -1.6, -0.7, 0.2], [0.35, 0, 0, 0.2]),
  ],
  lunge: [stance([0.5], [0.5], [0.32, 0, 0, -0.25]), stance([0.7], [0.7], [-0.25, 0, 0, 0.3])],
  cheer: [stance([-0.3, 0, 0.2], [-0.3, 0, -0.2], [0.1]), stance([-0.5, 0, -0.7], [-0.5, 0, 1.2], [-0.2])],
  slump: [stance([], [], []), stance([0.6, 0, 0.7], [0.4, 0, -0.6], [0.45])],
} satisfies Record<string, [Stance, Stance]>;

export type Action = keyof typeof ACTIONS;

export interface Pose {
  x: number;
  /** Height above the ground. */
  y: number;
  z: number;
  scale: number;
  /** `atan2(dz, dx)` of the way that it faces: 0 is right, and a quarter turn is toward the camera. */
  heading: number;
  /** Forward, about the feet. */
  tilt: number;
  roll: number;
  /** Above 1 it is tall and thin, below 1 squashed. */
  stretch: number;
  /** Radians of its own walk: two steps to a turn. */
  phase: number;
  /** 0 stands and breathes, 1 runs. */
  stride: number;
  action: Action;
  /** From -1 to 0 the action winds up; from 0 to 1 it strikes and recovers. At either end it rests. */
  progress: number;
  /** The colour of its `TINTED` parts. */
  tint: string;
  /** A colour over the whole figure, such as a hit's flash. */
  wash: string;
  washShare: number;
}

/** The `progress` at which an action is held fully struck. */
export const STRUCK = 0.4;

export function restingPose(): Pose {
  return {
    x: 0,
    y: 0,
    z: 0,
    scale: 1,
    heading: Math.PI / 2,
    tilt: 0,
    roll: 0,
    stretch: 1,
    phase: 0,
    stride: 0,
    action: 'swing',
    progress: 1,
    tint: TINTED,
    wash: TINTED,
    washShare: 0,
  };
}

/** Puts a used pose back at rest, in a new place. */
export function rest(pose: Pose, x: number, z: number, heading = Math.PI / 2, scale = 1): Pose {
  pose.x = x;
  pose.z = z;
  pose.heading = heading;
  pose.scale = scale;
  pose.y = pose.tilt = pose.roll = pose.phase = pose.stride = pose.washShare = 0;
  pose.stretch = pose.progress = 1;
  pose.action = 'swing';
  pose.tint = pose.wash = TINTED;
  return pose;
}

const scratch = restingPose();

/** A resting pose to adjust and add at once. Every call returns the same object, so a frame makes no garbage. */
export function poseAt(x: number, z: number, heading?: number, scale?: number): Pose {
  return rest(scratch, x, z, heading, scale);
}

const STRIKE_ENDS = 0.25;

export function woundShare(progress: number): number {
  return smoothstep(-1, -0.4, progress) - smoothstep(0, STRIKE_ENDS, progress);
}

export function struckShare(progress: number): number {
  return smoothstep(0, STRIKE_ENDS, progress) - smoothstep(0.5, 1, progress);
}
