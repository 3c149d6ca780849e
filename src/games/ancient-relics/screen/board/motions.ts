/** How pieces move. Each motion is an offset from the piece's cell that dies away, so any two can overlap. */
import { smoothstep } from '../../../../kit/easing.ts';
import { settings } from '../../../../kit/settings.ts';
import { TAU, type Point } from '../../../../sim/maths.ts';
import { columnOf, rowOf } from '../../protocol-cells.ts';
import type { Pieces } from './pieces.ts';
import { arch, overshoot, scatter, wobble, type Timeline } from './timeline.ts';
import type { Token } from './token.ts';

const SWAP_SECONDS = 0.15;
/** In cells and seconds. */
const FALL = { speed: 3, gravity: 58 };

export const pointOf = (cell: number): Point => ({ x: columnOf(cell), y: rowOf(cell) });
/** Multiplies every motion that is only for show. */
export const liveliness = (): number => (settings.value.reducedMotion ? 0 : 1);

export class Motions {
  constructor(
    private readonly timeline: Timeline,
    private readonly pieces: Pieces,
  ) {}

  /** From where it was last drawn. Of two that pass each other, one is `over`. */
  slide(token: Token, cell: number, isOver: boolean): void {
    const [across, down] = [token.x - columnOf(cell), token.y - rowOf(cell)];
    const far = Math.min(1, Math.hypot(across, down));
    const [seconds, lively] = [SWAP_SECONDS * (0.45 + far * 0.55), liveliness() * far];
    token.cell = cell;
    token.arrivesAt = this.timeline.now + seconds;
    this.timeline.play(seconds, (share) => {
      const left = (1 - share) ** 2;
      token.x += across * left;
      token.y += down * left;
      token.scale *= 1 + arch(share) * (isOver ? 0.2 : -0.14) * lively;
      token.yaw -= across * arch(share) * 0.6 * lively;
      token.pitch -= down * arch(share) * 0.6 * lively;
      if (isOver) token.layer = 1;
    });
  }

  /** It tries another cell, and springs back. */
  rebound(token: Token, cell: number, isOver: boolean): void {
    const [home, lively] = [pointOf(token.cell), liveliness()];
    const [startX, startY] = [token.x - home.x, token.y - home.y];
    const [across, down] = [(columnOf(cell) - home.x) * 0.8, (rowOf(cell) - home.y) * 0.8];
    this.timeline.play(0.42, (share) => {
      const out = smoothstep(0, 0.26, share);
      const away = 1 - overshoot(Math.max(0, (share - 0.32) / 0.68));
      token.x += (startX + (across - startX) * out) * away;
      token.y += (startY + (down - startY) * out) * away;
      token.roll += wobble(share, 3) * 0.3 * lively;
      if (isOver) token.layer = 1;
    });
  }

  /** Returns the seconds until it lands. */
  fall(token: Token, fromRow: number, cell: number, delay: number): number {
    const { speed, gravity } = FALL;
    const height = rowOf(cell) - fromRow;
    const seconds = (Math.sqrt(speed * speed + 2 * gravity * height) - speed) / gravity;
    const lively = liveliness();
    const twist = (scatter(token.piece.id + cell) - 0.5) * 2 * lively * Math.min(1, height / 2);
    token.cell = cell;
    token.arrivesAt = this.timeline.now + delay + seconds;
    this.timeline.play(delay + seconds, (_, age) => {
      const falling = Math.max(0, age - delay);
      const swing = arch(falling / seconds);
      token.y += falling * (speed + (gravity * falling) / 2) - height;
      token.stretch *= 1 + falling * 0.3 * lively;
      token.yaw += twist * swing * 1.1;
      token.roll += twist * swing * 0.45;
      token.layer = -1;
    });
    const weight = Math.min(1, 0.45 + height * 0.16) * lively;
    const land = (share: number): void => {
      const squash = wobble(share, 1.5) * 0.27 * weight;
      token.stretch *= 1 - squash;
      token.y += squash * 0.42 - arch(smoothstep(0.25, 0.8, share)) * 0.075 * weight;
      token.roll -= twist * wobble(share, 1) * 0.2;
    };
    this.timeline.play(0.3, land, delay + seconds);
    return delay + seconds;
  }

  /** All are drawn into a whirl about `middle`, and flung out to their new cells. */
  whirl(token: Token, cell: number, middle: Point, seconds: number): void {
    const [from, to, lively] = [pointOf(token.cell), pointOf(cell), liveliness()];
    token.cell = cell;
    token.arrivesAt = this.timeline.now + seconds;
    this.timeline.play(seconds, (share) => {
      const [along, drawn] = [smoothstep(0.1, 0.9, share), 1 - arch(share) * 0.3 * lively];
      const across = (from.x + (to.x - from.x) * along - middle.x) * drawn;
      const down = (from.y + (to.y - from.y) * along - middle.y) * drawn;
      const angle = smoothstep(0, 1, share) * TAU * lively;
      token.x += middle.x + across * Math.cos(angle) - down * Math.sin(angle) - to.x;
      token.y += middle.y + across * Math.sin(angle) + down * Math.cos(angle) - to.y;
      token.scale *= 1 - arch(share) * 0.25;
      token.roll -= angle;
      token.yaw += arch(share) * (scatter(token.piece.id) - 0.5) * 2 * lively;
      token.layer = 1 + scatter(token.piece.id) * arch(share) * 3;
    });
  }

  appear(token: Token, delay = 0, size = 0): void {
    const [seconds, lively] = [0.34, liveliness()];
    token.arrivesAt = this.timeline.now + delay;
    this.timeline.play(delay + seconds, (_, age) => {
      const share = Math.max(0, age - delay) / seconds;
      token.scale *= overshoot(Math.min(1, share * 1.6)) + arch(share) * size;
      token.yaw -= (1 - share) ** 2 * Math.PI * lively;
      if (size > 0) token.layer = 1;
    });
  }

  shiver(token: Token, seconds = 0.32): void {
    const lively = 0.3 + liveliness() * 0.7;
    this.timeline.play(seconds, (share) => {
      token.x += wobble(share, seconds * 10) * 0.1 * lively;
      token.roll += wobble(share, seconds * 10) * 0.16 * lively;
    });
  }

  /** A gleam runs over the board from its top left corner, and each piece hops as it passes. */
  ripple(): void {
    const lively = liveliness();
    this.timeline.play(0.85, (_, age) => {
      for (const token of this.pieces.tokens.values()) {
        const share = (age - (columnOf(token.cell) + rowOf(token.cell)) * 0.035) / 0.38;
        if (share <= 0 || share >= 1) continue;
        token.y -= arch(share) * 0.13 * lively;
        token.yaw += Math.sin(share * TAU) * 0.7 * lively;
        token.flash += arch(share) * 0.2;
      }
    });
  }

  /** A wave that runs out from a point, and rocks every piece that it passes. */
  shove({ x, y }: Point, force: number): void {
    if (liveliness() === 0) return;
    this.timeline.play(0.6, (_, age) => {
      for (const token of this.pieces.tokens.values()) {
        const [across, down] = [token.x - x, token.y - y];
        const far = Math.sqrt(across * across + down * down) + 0.01;
        const share = (age - far * 0.028) / 0.34;
        if (share <= 0 || share >= 1) continue;
        const push = (wobble(share, 1) * force) / (far * (1 + far * 0.4));
        token.x += across * push;
        token.y += down * push;
        token.yaw += across * push * 2;
        token.pitch += down * push * 2;
      }
    });
  }
}
