/** Keeps each foot on its spot of sand, and steps when the body has left it behind. */
import { smoothstep } from '../../../../../kit/easing.ts';
import { Triple, type Bone } from '../../../../../kit/three/bones.ts';
import { clamp } from '../../../../../sim/maths.ts';
import type { Pose } from './pose.ts';

/** A foot that is this far from where it should be steps in its turn. One that is `STRANDED` does not wait. */
const ASTRAY_METRES = 0.07;
const STRANDED_METRES = 0.36;
const SKID_METRES = 0.38;
/** A step leads the body by no more than a brisk walk's would, or a dodge that begins in mid-step would fling the foot. */
const BRISK_METRES_PER_SECOND = 2.6;

class Foot {
  /** In the fighter's own space. */
  readonly sole = new Triple();
  /** The rest are in the world. */
  readonly at = new Triple();
  readonly from = new Triple();
  readonly home = new Triple();
  /** Through a step. 1 is planted. */
  share = 1;
  /** Whether the pose has it in the air. */
  lifted = false;
}

const goal = new Triple();

export class Footwork {
  readonly main = new Foot();
  readonly off = new Foot();
  /** Whether a foot came down in the last frame. */
  stepped = false;
  /** From 0 to 1: the height of the step that is being taken. */
  bounce = 0;
  private stepSeconds = 0.2;

  /** `ground` is the fighter's place and heading. With no `seconds`, the feet are put straight down. */
  follow(pose: Pose, ground: Bone, velocity: Triple, seconds: number | undefined): void {
    const { main, off } = this;
    this.stepped = false;
    this.bounce = 0;
    this.stepSeconds = clamp(0.25 - velocity.length * 0.028, 0.11, 0.2);
    this.aim(main, pose.foot, pose, ground);
    this.aim(off, pose.offFoot, pose, ground);
    const mainFirst = this.error(main, velocity) > this.error(off, velocity);
    this.move(mainFirst ? main : off, mainFirst ? off : main, velocity, seconds);
    this.move(mainFirst ? off : main, mainFirst ? main : off, velocity, seconds);
    this.drag(main);
    this.drag(off);
    ground.own(main.sole, main.at);
    ground.own(off.sole, off.at);
  }

  /** A blow that drives the body faster than it can step skids the feet after it. */
  private drag({ at, home }: Foot): void {
    const metres = at.distanceTo(home);
    if (metres > SKID_METRES) at.toward(home, 1 - SKID_METRES / metres);
  }

  private aim(foot: Foot, wanted: Triple, pose: Pose, ground: Bone): void {
    const lifted = wanted.y > 0.004 || pose.loose > 0.01;
    if (lifted) foot.at.add(foot.home, -1);
    ground.place(foot.home, wanted.x, wanted.y, wanted.z + pose.hips.z * pose.loose);
    if (lifted) foot.at.add(foot.home);
    if (foot.lifted && !lifted) {
      this.stepped = true;
      foot.at.toward(foot.home, 0.9).y = 0;
    }
    foot.lifted = lifted;
  }

  /** Where a step should end, so that the foot is as far ahead when it lands as behind when it leaves. */
  private goalOf(foot: Foot, velocity: Triple): Triple {
    const share = Math.min(1, BRISK_METRES_PER_SECOND / velocity.length);
    return goal.copy(foot.home).add(velocity, share * this.stepSeconds * (1.5 - foot.share));
  }

  private error(foot: Foot, velocity: Triple): number {
    return foot.at.distanceTo(this.goalOf(foot, velocity));
  }

  private move(foot: Foot, other: Foot, velocity: Triple, seconds: number | undefined): void {
    if (foot.lifted || seconds === undefined) {
      foot.share = 1;
      foot.at.toward(foot.home, seconds === undefined ? 1 : 1 - Math.exp(-25 * seconds));
      return;
    }
    if (foot.share === 1) {
      const mayStep = other.share === 1 && !other.lifted && this.error(foot, velocity) > ASTRAY_METRES;
      if (seconds === 0 || (!mayStep && foot.at.distanceTo(foot.home) < STRANDED_METRES)) return;
      foot.share = 0;
      foot.from.copy(foot.at);
    }
    foot.share = Math.min(1, foot.share + seconds / this.stepSeconds);
    const to = this.goalOf(foot, velocity);
    const arc = foot.share === 1 ? 0 : Math.sin(foot.share * Math.PI);
    const size = Math.min(1, 0.2 + foot.from.distanceTo(to) * 1.3);
    foot.at.copy(foot.from).toward(to, smoothstep(-0.1, 1, foot.share)).y = arc * size * 0.13;
    this.bounce = Math.max(this.bounce, arc * size);
    this.stepped ||= foot.share === 1 && size > 0.45;
  }
}
