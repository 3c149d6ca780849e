/** The small effects that the large ones are made of. Places and sizes are in cells. */
import { easeOut } from '../../../../kit/easing.ts';
import { settings } from '../../../../kit/settings.ts';
import type { Build } from '../../../../kit/three/model.ts';
import { lerp, TAU, type Point } from '../../../../sim/maths.ts';
import type { Flat, Flats } from '../layers/flats.ts';
import { DEPTH } from '../layers/pane.ts';
import type { Solids } from '../layers/solids.ts';
import { arch, overshoot, scatter, type Timeline } from './timeline.ts';

export interface Spray {
  readonly picture: Flat;
  readonly count: number;
  readonly seconds: number;
  readonly radius: number;
  /** How far it flies, and how far it has sunk by its end. */
  readonly reach: number;
  readonly sink?: number;
  readonly light?: number;
  /** True swells and fades. Otherwise it shrinks away. */
  readonly billows?: boolean;
}

export const GLINTS: Spray = {
  picture: 'glint',
  count: 4,
  seconds: 0.45,
  radius: 0.2,
  reach: 0.85,
  light: 0.3,
};
export const STREAKS: Spray = {
  picture: 'shard',
  count: 12,
  seconds: 0.38,
  radius: 0.5,
  reach: 2,
  light: 0.4,
};
export const DUST: Spray = {
  picture: 'puff',
  count: 5,
  seconds: 0.45,
  radius: 0.26,
  reach: 0.55,
  sink: -0.15,
  billows: true,
};

/** Lights are faint for a player who has turned flashes off. */
export const brightness = (): number => (settings.value.flashes ? 1 : 0.35);

export class Sparks {
  /** The share of each burst that is made. */
  plenty = 1;
  private seed = 0;

  constructor(
    private readonly timeline: Timeline,
    private readonly solids: Solids,
    private readonly flats: Flats,
  ) {}

  spray(spray: Spray, { x, y }: Point, colour: string, size = 1): void {
    const { picture, radius, reach, sink = 0, light = 0, billows } = spray;
    const [seed, count] = [(this.seed += 97), Math.ceil(spray.count * this.plenty)];
    this.timeline.play(spray.seconds, (share) => {
      const flown = easeOut(share) * reach * size;
      const grown = radius * size * (billows ? 0.6 + easeOut(share) * 0.7 : 1 - share * share);
      this.flats.in(colour, billows ? Math.min(0.9, (1 - share) * 1.8) : 1, light);
      for (let index = 0; index < count; index++) {
        const angle = ((index + scatter(seed + index)) / count) * TAU;
        const vigour = 0.55 + scatter(seed - index) * 0.6;
        // A cloud has no hole in its middle.
        const far = flown * (billows ? scatter(seed + index * 7) * 1.25 : vigour);
        const [across, down] = [Math.cos(angle) * far, Math.sin(angle) * far];
        this.flats.add(
          picture,
          x + across,
          y + down + sink * share * share,
          grown * vigour,
          billows ? 0 : angle,
        );
      }
    });
  }

  /** Solid bits that leap, tumble and drop. */
  shatter(model: Build, { x, y }: Point, colour: string, most: number, size: number, force = 1): void {
    if (settings.value.reducedMotion) return;
    const [seed, count] = [(this.seed += 97), Math.ceil(most * this.plenty)];
    this.timeline.play(0.55, (share, age) => {
      for (let index = 0; index < count; index++) {
        const angle = ((index + scatter(seed + index)) / count) * TAU;
        const vigour = 0.5 + scatter(seed - index) * 0.7;
        const flown = 0.2 + age * (1 - share * 0.4) * 3.2 * vigour * force;
        const dropped = age * (age * 9 - 2.2);
        const scale = size * vigour * Math.min(1, (1 - share) * 2.5);
        const stance = this.solids.at(
          x + Math.cos(angle) * flown,
          y + Math.sin(angle) * flown + dropped,
          scale,
          DEPTH.flying,
          colour,
        );
        stance.roll = angle + age * 7;
        stance.yaw = index + age * 11 * vigour;
        this.solids.add(model);
      }
    });
  }

  ring({ x, y }: Point, colour: string, radius: number, seconds = 0.3, delay = 0): void {
    const show = (share: number): void => {
      const grown = radius * (0.2 + 0.8 * easeOut(share));
      const thickness = Math.min(0.6, grown * 0.3) * (1.1 - share);
      this.flats.in(colour, brightness() * Math.min(1, (1 - share) * 2), 0.25).ring(x, y, grown, thickness);
    };
    this.timeline.play(seconds, show, delay);
  }

  /** A ring that closes on a point. */
  gather({ x, y }: Point, colour: string, radius: number, seconds: number, delay = 0): void {
    const show = (share: number): void =>
      this.flats.in(colour, share, 0.5).ring(x, y, radius * (1.02 - share * share), 0.2);
    this.timeline.play(seconds, show, delay);
  }

  flare(picture: Flat, { x, y }: Point, colour: string, radius: number, seconds = 0.25, light = 0.7): void {
    const [strength, turn] = [brightness(), scatter(this.seed++) * TAU];
    this.timeline.play(seconds, (share) => {
      this.flats.in(colour, strength * Math.min(1, (1 - share) * 1.7), light);
      this.flats.add(picture, x, y, radius * (0.6 + 0.4 * easeOut(share)), turn + share * 0.4);
    });
  }

  /** Lightning, which leaps to its end and crackles there. */
  bolt(from: Point, to: Point, colour: string, seconds: number): void {
    const seed = (this.seed += 97);
    const [across, down] = [to.x - from.x, to.y - from.y];
    const length = Math.hypot(across, down) || 1;
    const joints = Math.ceil(length * 1.5) + 1;
    const crackles = settings.value.flashes && !settings.value.reducedMotion;
    this.timeline.play(seconds, (share, age) => {
      const [reached, fade] = [Math.min(1, age / 0.07), Math.min(1, (1 - share) * 4)];
      let { x, y } = from;
      for (let joint = 1; joint <= joints; joint++) {
        const along = (joint / joints) * reached;
        const noise = scatter(seed + joint + (crackles ? Math.floor(age * 14) * 31 : 0)) - 0.5;
        const aside = joint < joints ? (noise * 0.42) / length : 0;
        const [nextX, nextY] = [
          from.x + across * along - down * aside,
          from.y + down * along + across * aside,
        ];
        this.flats.in(colour, fade, 0.6).span('beam', x, y, nextX, nextY, 0.15);
        this.flats.in('#ffffff', fade).span('beam', x, y, nextX, nextY, 0.05);
        x = nextX;
        y = nextY;
      }
    });
  }

  /** A light, with a model in it or none, that swings out to one side and speeds to its end. */
  throw(model: Build | null, from: Point, to: Point, colour: string, seconds: number): void {
    const swing = (scatter(this.seed++) - 0.5) * 2.6;
    const xAt = (share: number): number =>
      lerp(from.x, to.x, share * share) + swing * share * (1 - share) * 2;
    const yAt = (share: number): number =>
      lerp(from.y, to.y, share * share) + share * (1 - share) * (to.y < -1 ? 1.2 : -3);
    this.timeline.play(seconds, (share) => {
      const [x, y, earlier] = [xAt(share), yAt(share), Math.max(0, share - 0.17)];
      this.flats.in(colour, 0.9, 0.5, DEPTH.held).span('comet', xAt(earlier), yAt(earlier), x, y, 0.2);
      this.flats.add('glow', x, y, 0.5);
      if (!model) return this.flats.in('#fffbe0').add('star', x, y, 0.26, share * 6);
      const stance = this.solids.at(x, y, 0.55 + arch(share) * 0.2 + (1 - share) * 0.2, DEPTH.flying);
      stance.roll = settings.value.reducedMotion ? 0 : share * share * swing * 4;
      stance.yaw = Math.sin(stance.roll) * 0.6;
      this.solids.add(model);
    });
    this.timeline.after(seconds, () => this.flare('star', to, colour, 0.6, 0.18));
  }

  number(figures: string, { x, y }: Point, colour: string, height: number): void {
    this.timeline.play(0.7, (share) => {
      const grown = overshoot(Math.min(1, share * 5)) * Math.min(1, (1 - share) * 7);
      this.flats.in(colour).write(figures, x, y - easeOut(share) * 0.55, height * grown);
    });
  }
}
