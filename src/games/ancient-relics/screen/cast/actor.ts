/** One figure in the scene: where it stands, the pose that it holds, and what it is doing for a moment. */
import { smoothstep } from '../../../../kit/easing.ts';
import { settings } from '../../../../kit/settings.ts';
import type { Figures } from '../../../../kit/three/figures.ts';
import { rest, restingPose, type Action, type Pose } from '../../../../kit/three/pose.ts';
import { lerp } from '../../../../sim/maths.ts';
import { arch, wobble } from '../board/timeline.ts';
import type { Look } from './looks.ts';
import type { Scene } from './scene.ts';

/** `across` is a share of the scene's width, from its middle. `z` is in metres toward the viewer. */
export interface Mark {
  readonly across: number;
  readonly z: number;
}

export interface Gesture {
  readonly seconds: number;
  /** Bends the pose that the actor would have had. */
  show(pose: Pose, share: number, actor: Actor): void;
}

/** A pose that is held while nothing moves. */
export interface Bearing {
  readonly action: Action;
  readonly progress: number;
  /** Keeled over to the right, in radians. */
  readonly keel?: number;
}

const FLINCH_SECONDS = 0.34;
const BEARING_SECONDS = 0.25;
/** The lens is too long to give depth, so each metre nearer makes a figure this much larger. */
const GROWTH_PER_METRE = 0.08;
const SHADE = '#1a1030';

export class Actor {
  readonly pose = restingPose();
  /** A colour that lies over it for as long as it is set. */
  stain = SHADE;
  stainShare = 0;
  private from: Mark;
  private walked = 1;
  private walkSeconds = 1;
  private bearing: Bearing | null = null;
  private borne = 1;
  private gesture: Gesture | null = null;
  private gestured = 0;
  private readonly flinching = { share: 1, colour: '', force: 0 };

  /** `facing` is 1 for the right and -1 for the left. */
  constructor(
    private readonly scene: Scene,
    private readonly figures: Figures,
    readonly look: Look,
    readonly facing: number,
    private mark: Mark,
  ) {
    this.from = mark;
    this.stand();
  }

  get isBusy(): boolean {
    return this.walked < 1 || this.borne < 1 || this.flinching.share < 1 || this.gesture !== null;
  }

  get height(): number {
    return this.look.metres * this.pose.scale;
  }

  goTo(mark: Mark, seconds: number): void {
    const { from, mark: to, walked } = this;
    if (mark.across === to.across && mark.z === to.z) return;
    this.from = { across: lerp(from.across, to.across, walked), z: lerp(from.z, to.z, walked) };
    this.mark = mark;
    this.walked = 0;
    this.walkSeconds = seconds;
  }

  hold(bearing: Bearing | null): void {
    if (bearing !== this.bearing) this.borne = 0;
    this.bearing = bearing;
  }

  /** It takes the place of the last one. */
  play(gesture: Gesture): void {
    this.gesture = gesture;
    this.gestured = 0;
  }

  flinch(colour: string, force: number): void {
    Object.assign(this.flinching, { share: 0, colour, force });
  }

  /** Ends at once all that it was doing. */
  finish(): void {
    this.walked = this.borne = this.flinching.share = 1;
    this.gesture = null;
    this.stand();
  }

  draw(seconds: number): void {
    const { pose, flinching, scene } = this;
    this.walked = Math.min(1, this.walked + seconds / this.walkSeconds);
    this.borne = Math.min(1, this.borne + seconds / BEARING_SECONDS);
    flinching.share = Math.min(1, flinching.share + seconds / FLINCH_SECONDS);
    this.stand();
    const { x, y, z } = pose;
    if (this.gesture) this.gestured += seconds / this.gesture.seconds;
    if (this.gestured >= 1) this.gesture = null;
    this.gesture?.show(pose, this.gestured, this);
    if (flinching.share < 1) this.recoil();
    if (settings.value.reducedMotion) [pose.x, pose.y, pose.z] = [x, y, z];
    if (scene.dimness > pose.washShare) {
      pose.wash = SHADE;
      pose.washShare = Math.min(1, scene.dimness) * 0.6;
    }
    this.figures.add(pose);
    scene.diorama.shadows.add(pose.x, pose.z, (pose.scale * 0.58) / (1 + pose.y * 0.4));
  }

  private stand(): void {
    const { pose, look, from, mark, walked, bearing, scene } = this;
    const way = smoothstep(0, 1, walked);
    const z = lerp(from.z, mark.z, way);
    const scale = Math.min(look.scale, scene.headroom / look.metres) * (1.04 + z * GROWTH_PER_METRE);
    const x = lerp(from.across, mark.across, way) * scene.width;
    rest(pose, x, z, Math.PI / 2 - this.facing * look.turn, scale);
    pose.y = look.lift;
    if (walked < 1) {
      const hops = Math.max(1, Math.round(this.walkSeconds * 4));
      pose.y += Math.abs(arch(walked * hops)) * look.hop;
      pose.phase = walked * Math.ceil(hops / 2) * Math.PI * 2;
      pose.stride = Math.min(1, arch(walked) * 2);
      pose.stretch = 1 + arch(walked * hops * 2) * 0.06;
    }
    if (bearing) {
      pose.action = bearing.action;
      pose.progress = lerp(bearing.progress < 0 ? -1 : 0, bearing.progress, this.borne);
      pose.roll = -(bearing.keel ?? 0) * this.borne ** 2;
      pose.y -= Math.sin(pose.roll) * 0.3;
    }
    pose.wash = this.stain;
    pose.washShare = this.stainShare;
  }

  private recoil(): void {
    const { pose } = this;
    const { share, colour, force } = this.flinching;
    const left = (1 - share) ** 2;
    pose.x -= this.facing * force * 0.35 * left;
    pose.tilt -= force * 0.4 * left;
    pose.stretch -= wobble(share, 1.5) * 0.25 * force;
    pose.wash = colour;
    pose.washShare = left * 0.85;
  }
}
