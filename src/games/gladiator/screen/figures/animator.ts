/** Turns what a fighter is doing into a pose of the skeleton: the clip, a fade from the last, breath and a walk. */
import { Bone, Triple } from '../../../../kit/three/bones.ts';
import { clamp, TAU, wrapAngle } from '../../../../sim/maths.ts';
import type { FighterId } from '../../content/fighters.ts';
import { TICKS_PER_SECOND } from '../../content/tables.ts';
import { isFree } from '../../protocol-view.ts';
import type { Acting } from './acting.ts';
import { LAUNCH, type Clip } from './moves/clip.ts';
import { isStopped, phaseTime, Repertoire } from './moves/repertoire.ts';
import { Footwork } from './rig/footwork.ts';
import { blankPose, copyPose, mix } from './rig/pose.ts';
import type { Skeleton } from './rig/skeleton.ts';

const TICK_SECONDS = 1 / TICKS_PER_SECOND;
/** Farther than this in one frame, a fighter has been put somewhere else. */
const TELEPORT_METRES = 1.2;
/** A clip's time may be corrected backward by this much without a fade. */
const SLIP = 0.08;

const TO_AUDIENCE_RADIANS = 0.34;

/** One fighter's clock is ahead by this much, so that the two do not breathe and blink as one. */
const OUT_OF_STEP_SECONDS = 1.3;

const SLOW_LAUNCH_TICKS = 7;
const ROOMY_METRES = 1.85;

const moved = new Triple();

export class Animator {
  readonly repertoire: Repertoire;
  readonly footwork = new Footwork();
  /** The fighter's own space, in the world. */
  readonly ground = new Bone();
  clip: Clip;
  /** A clock for what sways. */
  seconds = 0;
  private playedSeconds = 0;
  /** What the blow in hand meets. It is fixed once the blow has landed, as the victim is then driven back. */
  private readonly target = { gap: 0, blocked: false, range: 0 };
  private stopped = false;
  private crowded = 0;
  private time = 0;
  private fadedSeconds = Infinity;
  private placed = false;
  private readonly velocity = new Triple();
  /** The velocity in the fighter's own space, smoothed further. */
  private readonly pace = new Triple();
  private readonly before = blankPose();
  private readonly acted = blankPose();
  private readonly pose = blankPose();

  constructor(
    fighter: FighterId,
    private readonly skeleton: Skeleton,
  ) {
    this.repertoire = new Repertoire(fighter);
    this.clip = this.repertoire.clipOf('stand');
  }

  /** The next pose is taken at once, with no fade and no steps. */
  snap(): void {
    this.placed = false;
  }

  /** Returns whether it went on from the last pose. */
  update(acting: Acting, seconds: number): boolean {
    const { pose, footwork } = this;
    const continues = this.travel(acting, seconds);
    this.playedSeconds += seconds;
    this.seconds = this.playedSeconds + (acting.mirrored ? OUT_OF_STEP_SECONDS : 0);
    this.play(acting, seconds, continues);
    this.breathe();
    this.strain();
    this.makeRoom(acting, seconds);
    if (acting.sideOn) pose.head.y -= TO_AUDIENCE_RADIANS;
    this.walk(acting, seconds);
    footwork.follow(pose, this.ground, this.velocity, continues ? seconds : undefined);
    this.swing();
    this.skeleton.solve(pose, footwork.main.sole, footwork.off.sole, this.seconds);
    return continues;
  }

  private travel({ x, z, heading, mirrored }: Acting, seconds: number): boolean {
    const { ground, velocity } = this;
    const continues = this.placed && moved.set(x, 0, z).add(ground.at, -1).length < TELEPORT_METRES;
    if (!continues) velocity.scale(0);
    else if (seconds > 0) velocity.toward(moved.scale(1 / seconds), 1 - Math.exp(-30 * seconds));
    ground.at.set(x, 0, z);
    ground.z.set(Math.cos(heading), 0, Math.sin(heading));
    ground.x.set(ground.z.z, 0, -ground.z.x).scale(mirrored ? -1 : 1);
    this.placed = true;
    return continues;
  }

  private play(acting: Acting, seconds: number, continues: boolean): void {
    const { repertoire, acted, before, pose, target } = this;
    const clip = repertoire.clipOf(acting.action);
    const { script } = clip;
    const clocked = clip === this.clip && continues ? this.time + seconds : acting.done * TICK_SECONDS;
    const time = script.timed === 'phases' ? phaseTime(acting, script) : clocked;
    this.fadedSeconds += seconds;
    if (!continues) this.fadedSeconds = Infinity;
    else if (clip !== this.clip || time < this.time - SLIP) this.leave();
    if (clip !== this.clip || this.time < 1 || time < 1 || !continues) {
      target.gap = acting.gap;
      target.range = acting.range;
      // A guard that is broken was still there to be struck.
      target.blocked = acting.blocked || (target.blocked && clip === this.clip && time >= 1);
      this.stopped = isStopped(acting);
    }
    this.clip = clip;
    this.time = time;

    clip.sample(pose, this.stopped && acting.phase === 'active' ? 1 : time);
    repertoire.fit(pose, acting.action, target);
    const left = 1 - Math.min(1, this.fadedSeconds / script.blendSeconds);
    // After a whirl, the way back is the short one.
    before.tumble.y = pose.tumble.y + wrapAngle(before.tumble.y - pose.tumble.y);
    before.offBlade.y = pose.offBlade.y + wrapAngle(before.offBlade.y - pose.offBlade.y);
    if (left > 0) mix(pose, before, left * left);
    copyPose(acted, pose);
  }

  private leave(): void {
    copyPose(this.before, this.acted);
    // The new pose has begun in this very frame, even if the picture is being held.
    this.fadedSeconds = TICK_SECONDS;
  }

  /** A long wind-up shakes with effort, so that it is never still. */
  private strain(): void {
    const { pose, time } = this;
    if ((this.clip.script.launchTicks ?? 0) < SLOW_LAUNCH_TICKS || time > LAUNCH) return;
    const shake = Math.sin(this.seconds * 55) * time * 0.035;
    pose.blade.x += shake;
    pose.offBlade.x += shake;
    pose.chest.z += shake * 0.4;
  }

  /** Face to face, a weapon is drawn in and up, out of the opponent's body. */
  private makeRoom({ gap }: Acting, seconds: number): void {
    const { pose } = this;
    const wanted =
      this.clip === this.repertoire.clipOf('stand') ? clamp((ROOMY_METRES - gap) / 0.7, 0, 1) : 0;
    this.crowded += (wanted - this.crowded) * (1 - Math.exp(-14 * seconds));
    pose.hand.z -= this.crowded * 0.1;
    pose.offHand.z -= this.crowded * 0.08;
    pose.blade.x -= this.crowded * 0.3;
  }

  private breathe(): void {
    const { pose } = this;
    const { tempo, spring } = this.repertoire.manner;
    const beat = this.seconds * tempo * TAU;
    const calm = (1 - pose.lunge) * (1 - pose.loose * 0.8);
    pose.hips.y += Math.sin(beat) * spring * calm;
    pose.hips.z += Math.sin(beat / 2) * spring * calm;
    pose.chest.x -= Math.sin(beat - 0.7) * 0.03 * calm;
    pose.head.x -= Math.sin(beat - 1.4) * 0.025 * calm;
    pose.hand.y += Math.sin(beat - 1.2) * 0.014 * calm;
    pose.offHand.y += Math.sin(beat - 1.6) * 0.014 * calm;
    pose.blade.x += Math.sin(beat - 2) * 0.04 * calm;
  }

  /** Leans into the way that it goes, and brings the feet under the body for a stride. */
  private walk({ action, forward, right, mirrored }: Acting, seconds: number): void {
    const { pose, pace, velocity, ground } = this;
    moved.set(velocity.dot(ground.x), 0, velocity.dot(ground.z)).scale(Number(isFree(action)));
    pace.toward(moved, 1 - Math.exp(-12 * seconds));
    const stride = clamp(Math.abs(pace.z) / 2, 0, 1);
    pose.foot.z *= 1 - stride * 0.6;
    pose.offFoot.z *= 1 - stride * 0.6;
    pose.pelvis.y += stride * 0.25;
    pose.chest.y -= stride * 0.2;
    pose.pelvis.x += pace.z * 0.05;
    pose.pelvis.z -= pace.x * 0.05;
    pose.chest.z += pace.x * 0.02;
    pose.tumble.x += pose.lean * (forward === 0 && right === 0 ? -1 : forward) * 0.5;
    pose.tumble.z += pose.lean * (mirrored ? -right : right) * 0.42;
  }

  /** The hips rise with each step, and the arms swing against the legs. */
  private swing(): void {
    const { pose, footwork } = this;
    const walking = Math.min(1, this.pace.length);
    const apart = (footwork.main.sole.z - pose.foot.z - footwork.off.sole.z + pose.offFoot.z) * walking;
    pose.hips.y += (footwork.bounce - 0.5) * 0.05 * walking;
    pose.pelvis.y += apart * 0.25;
    pose.chest.y -= apart * 0.36;
    pose.hand.z -= apart * 0.05;
    pose.offHand.z += apart * 0.05;
  }
}
