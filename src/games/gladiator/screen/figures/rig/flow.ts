/** Cloth and hair: the tip of each hangs on a spring in the world, and its bone turns to follow. */
import { Triple, type Bone } from '../../../../../kit/three/bones.ts';
import type { Build } from '../../../../../kit/three/model.ts';
import type { Vec } from '../../../../../kit/three/vector.ts';

export interface Flowing {
  readonly on: 'head' | 'chest' | 'hips' | 'offWeapon';
  readonly root: Vec;
  readonly tip: Vec;
  /** From 0, which keeps its shape as a feather does, to 1, which hangs straight down. */
  readonly limp: number;
  /** It lies against the body, and cannot swing through it: 1 in front, -1 behind. */
  readonly lies?: 1 | -1;
  readonly build: Build;
}

const LONGEST_STEP_SECONDS = 1 / 60;
const DOWN = new Triple(0, -1, 0);

const root = new Triple();
const rest = new Triple();
const way = new Triple();
const goal = new Triple();

export class Flow {
  private readonly tip = new Triple();
  private readonly speed = new Triple();

  constructor(
    private readonly shape: Flowing,
    private readonly parent: Bone,
    private readonly bone: Bone,
  ) {}

  /** With no `seconds`, it is put at rest. `breeze` is from -1 to 1. */
  follow(ground: Bone, seconds: number | undefined, breeze: number): void {
    const { parent, bone, shape, tip } = this;
    bone.copy(parent);
    parent.place(root, shape.root[0], shape.root[1], shape.root[2]);
    const metres = parent.place(rest, shape.tip[0], shape.tip[1], shape.tip[2]).add(root, -1).length;
    if (metres < 0.01) return;
    way.copy(rest.resize(1)).toward(DOWN, shape.limp * 0.6);
    way.x += breeze * 0.06;
    way.z -= (breeze + 1) * 0.04;
    way.resize(metres).add(root);
    ground.place(goal, way.x, way.y, way.z);
    if (seconds === undefined) tip.copy(goal).add(this.speed.scale(0));
    else this.pull(seconds);

    ground.own(way, tip);
    way.y = Math.max(way.y, 0.08);
    way.add(root, -1).resize(1);
    if (shape.lies) {
      const sunk = (rest.dot(parent.z) - way.dot(parent.z)) * shape.lies - 0.08;
      if (sunk > 0) way.add(parent.z, sunk * shape.lies).resize(1);
    }
    const bent = 0.75 - shape.limp * 0.55 - way.dot(rest);
    if (bent > 0) way.add(rest, bent * 1.3).resize(1);
    goal.copy(root).add(way, metres);
    ground.place(tip, goal.x, goal.y, goal.z);

    bone.x.swing(rest, way);
    bone.y.swing(rest, way);
    bone.z.swing(rest, way);
    bone.at.add(root, -1).swing(rest, way).add(root);
  }

  private pull(seconds: number): void {
    const { tip, speed, shape } = this;
    const stiffness = 330 - shape.limp * 240;
    for (let left = seconds; left > 1e-5; left -= LONGEST_STEP_SECONDS) {
      const step = Math.min(left, LONGEST_STEP_SECONDS);
      speed.add(goal, stiffness * step).add(tip, -stiffness * step);
      tip.add(speed.scale(1 - 9 * step), step);
    }
  }
}
