/** A fighter's bones, and how a pose places them. All is in the fighter's own space. */
import { Bone, Limb, Triple } from '../../../../../kit/three/bones.ts';
import { clamp } from '../../../../../sim/maths.ts';
import type { Pose } from './pose.ts';

const ARM_BONE_METRES = 0.3;
const LEG_BONE_METRES = 0.345;
const ANKLE_METRES = 0.11;
const HIP_METRES = 0.78;
/** A head is modelled as the crowd's are, with a radius of 0.4. */
const HEAD_SCALE = 0.68;
const ARM_REACH = ARM_BONE_METRES * 2.15;
/** The off hand's place on a weapon that both hold. */
const SECOND_GRIP = -0.17;
const MOST_FLOWS = 5;

const root = new Triple();
const end = new Triple();
const bend = new Triple();
const ahead = new Triple();
const way = new Triple();

/** An arm and a leg. `sign` is -1 for the weapon's side. */
export class Side {
  readonly arm = new Limb(ARM_BONE_METRES);
  readonly leg = new Limb(LEG_BONE_METRES);
  readonly fist = new Bone();
  readonly held = new Bone();
  readonly foot = new Bone();

  constructor(readonly sign: number) {}

  get bones(): Bone[] {
    return [this.arm.upper, this.arm.lower, this.fist, this.held, this.leg.upper, this.leg.lower, this.foot];
  }

  /** Puts the fist where the pose has it, before the arm is fitted to it. */
  hold(body: Bone, chest: Bone, hand: Triple, blade: Triple, twist: number): void {
    this.fist.copy(body).roll(blade.z).yaw(blade.y).pitch(blade.x).yaw(twist);
    body.direction(end, hand.x, hand.y, hand.z).resize(Math.min(hand.length, ARM_REACH));
    this.shoulder(chest, this.fist.at).add(end);
    this.fist.at.y = Math.max(0.1, this.fist.at.y);
  }

  fitArm(chest: Bone): void {
    this.shoulder(chest, root);
    way.copy(this.fist.at).add(root, -1).resize(1);
    // The elbow is carried round with the arm from where it rests, so that it never flips.
    chest.direction(ahead, this.sign * 0.6, 0, 0.8);
    chest.direction(bend, this.sign * 0.5, -0.78, -0.375).swing(ahead, way);
    this.arm.reach(root, this.fist.at, bend);
    this.held.copy(this.fist);
  }

  /** `sole` is where the foot stands, and `free` where it hangs from the body once it is `loose`. */
  stand(body: Bone, hips: Bone, pose: Pose, sole: Triple, free: Triple): void {
    const { foot, sign } = this;
    hips.place(root, sign * 0.125, 0, 0);
    const trailing = clamp((root.z - sole.z - 0.2) * 3, 0, 0.8);
    const toes = (trailing + clamp(sole.y * 3, 0, 0.5)) * (1 - pose.loose) + pose.loose * 0.3;
    foot.copy(body).yaw((pose.pelvis.y * 0.7 + sign * 0.42) * (1 - trailing * 0.6));
    body.place(end, free.x, free.y + ANKLE_METRES - HIP_METRES, free.z);
    foot.at.set(sole.x, sole.y + ANKLE_METRES + trailing * 0.15, sole.z).toward(end, pose.loose);
    foot.at.y = Math.max(ANKLE_METRES, foot.at.y);
    bend.copy(foot.z).add(body.y, 0.35);
    this.leg.reach(root, foot.at, bend);
    foot.pitch(toes);
  }

  private shoulder(chest: Bone, out: Triple): Triple {
    return chest.place(out, this.sign * 0.3, 0.35, 0);
  }
}

const STILL = new Bone();

export class Skeleton {
  readonly hips = new Bone();
  readonly chest = new Bone();
  readonly head = new Bone();
  readonly openEyes = new Bone();
  readonly shutEyes = new Bone();
  readonly mouth = new Bone();
  readonly stars = new Bone();
  readonly snare = new Bone();
  readonly main = new Side(-1);
  readonly off = new Side(1);
  /** For cloth and hair. */
  readonly flows = Array.from({ length: MOST_FLOWS }, () => new Bone());
  readonly bones = [
    ...[this.hips, this.chest, this.head, this.openEyes, this.shutEyes, this.mouth, this.stars, this.snare],
    ...[...this.main.bones, ...this.off.bones, ...this.flows],
  ];
  private readonly body = new Bone();

  /** The soles are where the feet really are, which may not yet be where the pose wants them. */
  solve(pose: Pose, sole = pose.foot, offSole = pose.offFoot, seconds = 1): void {
    const { body, hips, chest, head, main, off } = this;
    body.copy(STILL).move(pose.hips.x, HIP_METRES + pose.hips.y, pose.hips.z);
    body.turn(pose.tumble);
    hips.copy(body).turn(pose.pelvis);
    chest.copy(hips).move(0, 0.1, 0).turn(pose.chest);
    chest.place(head.copy(body).turn(pose.head).at, 0, 0.46, 0.02);
    head.move(0, 0.24, 0.02).scale(HEAD_SCALE);

    main.stand(body, hips, pose, sole, pose.foot);
    off.stand(body, hips, pose, offSole, pose.offFoot);
    main.hold(body, chest, pose.hand, pose.blade, pose.twist);
    off.hold(body, chest, pose.offHand, pose.offBlade, pose.offTwist);
    off.fist.at.toward(main.fist.place(end, 0, SECOND_GRIP, 0), pose.grip);
    main.fitArm(chest);
    off.fitArm(chest);
    main.held.move(0, -pose.slide, 0);
    off.held.scale(1 + pose.spread * 2, 1 - pose.spread * 0.2, 1 + pose.spread * 2).scale(1 - pose.gone);
    this.express(pose, seconds);
  }

  private express({ shout, wince, stars, snare }: Pose, seconds: number): void {
    const { head } = this;
    const blinking = seconds % 3.1 < 0.1 && shout < 0.2;
    const shut = wince > 0.4;
    this.openEyes
      .copy(head)
      .scale(1, blinking ? 0.15 : 1, 1)
      .scale(Number(!shut));
    this.shutEyes.copy(head).scale(Number(shut));
    this.mouth.copy(head).move(0, -0.2, 0.315).pitch(0.5);
    this.mouth.scale(0.85 + shout * 0.3, 0.2 + shout * 0.9, 1);
    this.stars.copy(STILL).at.copy(head.at);
    this.stars
      .move(0, 0.46, 0)
      .roll(0.2)
      .yaw(seconds * 5)
      .scale(stars);
    this.snare.copy(STILL).at.copy(head.at);
    // It hangs from the head to the sand, however low the head is.
    this.snare.y
      .copy(head.at)
      .add(this.hips.at, -1)
      .scale(0.6 / head.at.y).y = 1;
    this.snare.scale(snare, (snare * head.at.y) / 1.3, snare);
  }
}
