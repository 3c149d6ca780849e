/** All that the cast shares: the space above the board, a clock, bursts and numbers. */
import type { Diorama } from '../../../../kit/three/diorama.ts';
import { DAYLIGHT, type Light } from '../../../../kit/three/lighting.ts';
import type { Burst } from '../../../../kit/three/particles.ts';
import type { Pose } from '../../../../kit/three/pose.ts';
import { clamp } from '../../../../sim/maths.ts';
import { Timeline } from '../board/timeline.ts';
import type { Layout } from '../tomb/layout.ts';
import type { Setting } from '../tomb/setting.ts';
import type { Actor } from './actor.ts';
import type { CastPicture } from './pictures.ts';

/** Brighter than the room, and more heavily inked, so that the figures stand out from its carvings. */
const TORCHLIGHT: Light = {
  ...DAYLIGHT,
  key: [1.22, 1.14, 1.02],
  fill: [0.72, 0.7, 0.92],
  rim: [0.5, 0.42, 0.3],
};
const INK_METRES = 0.054;
/** A crest or a crown may reach this far into the HUD's bar. */
const OVERHEAD_METRES = 0.25;
const NUMBER_SECONDS = 0.85;
const LEAST_NUMBER_PIXELS = 24;

interface Tally {
  readonly actor: Actor;
  readonly colour: string;
  readonly x: number;
  readonly y: number;
  amount: number;
  figures: string;
  age: number;
}

export class Scene {
  readonly timeline = new Timeline();
  /** In metres. */
  width = 1;
  headroom = 1;
  /** The height of a number or a sign, which stays legible where the figures are small. */
  signMetres = 1;
  dimness = 0;
  private tallies: Tally[] = [];

  constructor(
    readonly diorama: Diorama<CastPicture>,
    readonly shake: (strength: number) => void,
  ) {
    diorama.lighting.set(TORCHLIGHT);
    diorama.lighting.uniforms.sun.value.set(-0.5, 0.6, 0.65).normalize();
    diorama.lighting.uniforms.inkMetres.value = INK_METRES;
  }

  get isBusy(): boolean {
    return this.timeline.isBusy || this.tallies.length > 0;
  }

  fit({ scene }: Layout, { feet, pixelsPerMetre }: Setting): void {
    this.width = scene.width / pixelsPerMetre;
    this.headroom = (feet - scene.top) / pixelsPerMetre + OVERHEAD_METRES;
    this.signMetres = Math.max(0.6, LEAST_NUMBER_PIXELS / pixelsPerMetre);
  }

  /** `height` is in the figure's own metres. */
  burst(burst: Burst<CastPicture>, at: Pick<Pose, 'x' | 'z' | 'scale'>, height = 0.9, size = 1): void {
    this.diorama.particles.burst(burst, at.x, height * at.scale, at.z + 0.3, size * at.scale);
    this.timeline.after(burst.seconds * 1.2, () => undefined);
  }

  /** A number over an actor, or `shift` to its right. While it shows, more of the same colour adds to it. */
  count(actor: Actor, amount: number, colour: string, shift = 0): void {
    let tally = this.tallies.find((one) => one.actor === actor && one.colour === colour);
    if (!tally) {
      const [x, y] = [actor.pose.x + shift * this.signMetres, Math.min(actor.height, this.headroom - 1.1)];
      tally = { actor, colour, x, y, amount: 0, figures: '', age: 0 };
      this.tallies.push(tally);
    }
    tally.amount += amount;
    tally.figures = tally.amount > 0 ? `+${tally.amount}` : String(tally.amount);
    tally.age = 0;
  }

  clear(): void {
    this.timeline.clear();
    this.tallies = [];
  }

  draw(seconds: number): void {
    this.timeline.advance(seconds);
    // No frame follows the last one, so nothing may be left in the air.
    if (!this.timeline.isBusy) this.diorama.particles.clear();
    let kept = 0;
    for (const tally of this.tallies) {
      tally.age += seconds;
      if (tally.age >= NUMBER_SECONDS) continue;
      this.tallies[kept++] = tally;
      this.write(tally);
    }
    this.tallies.length = kept;
  }

  private write({ colour, x, y, amount, figures, age }: Tally): void {
    const spent = age / NUMBER_SECONDS;
    const pop = Math.min(1 + Math.max(0, 0.5 - spent * 4), (1 - spent) * 7);
    const size = this.signMetres * (1 + Math.min(0.5, Math.abs(amount) / 60));
    const reach = this.width / 2 - size * 0.7;
    this.diorama.labels.in(colour).write(figures, clamp(x, -reach, reach), y + spent * 0.5, 0, size * pop);
  }
}
