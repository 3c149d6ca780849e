/** Shows what the player points at on the board: a drag, a selection, a cursor, a hint and an aim. */
import type { ReadonlySignal } from '@preact/signals';
import { approach, easeOut } from '../../../../kit/easing.ts';
import { clamp, type Point } from '../../../../sim/maths.ts';
import { cellAt, COLUMNS, columnOf, isMovable, rowOf, ROWS } from '../../protocol-cells.ts';
import { DEPTH } from '../layers/pane.ts';
import type { Layout } from '../tomb/layout.ts';
import type { BoardHandle, Pointing } from './handle.ts';
import { liveliness, pointOf } from './motions.ts';
import type { Playback } from './playback.ts';
import type { Show } from './show.ts';
import { arch, wobble } from './timeline.ts';
import type { Token } from './token.ts';

/** A swap that the rules have not answered by then was not taken. */
const ANSWER_MS = 2500;
const COLOURS = { selected: '#fff3b0', cursor: '#ffffff', hint: '#8cf4ff', aim: '#ffb23a' };

export class Pointer implements BoardHandle {
  private readonly pointing: Pointing = { selected: null, cursor: null, hint: null, aim: null };
  private held: { token: Token; x: number; y: number; neighbour: Token | null } | null = null;
  private grip = 0;
  private answer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly layout: ReadonlySignal<Layout>,
    private readonly show: Show,
    private readonly playback: Playback,
    private readonly wake: () => void,
  ) {}

  get isBusy(): boolean {
    return this.held !== null && this.grip < 0.98;
  }

  point(change: Partial<Pointing>): void {
    const { selected, hint } = this.pointing;
    const now = Object.assign(this.pointing, change);
    if (now.selected !== null && now.selected !== selected) this.greet(now.selected);
    if (now.hint && String(now.hint) !== String(hint)) this.nudge(...now.hint);
    this.wake();
  }

  drag(cell: number, offset: Point): void {
    const token = this.movableAt(cell);
    if (!token) return;
    if (this.held?.token !== token) this.grip = 0;
    const isAcross = Math.abs(offset.x) > Math.abs(offset.y);
    const [x, y] = isAcross ? [clamp(offset.x, -1, 1), 0] : [0, clamp(offset.y, -1, 1)];
    const [column, row] = [columnOf(cell) + Math.sign(x), rowOf(cell) + Math.sign(y)];
    const isInside = column >= 0 && column < COLUMNS && row >= 0 && row < ROWS && (x !== 0 || y !== 0);
    const neighbour = isInside ? this.movableAt(cellAt(column, row)) : null;
    // Against stone it only strains.
    const give = neighbour ? 1 : 0.18;
    this.held = { token, x: x * give, y: y * give, neighbour };
    this.wake();
  }

  release(): void {
    const { held } = this;
    this.held = null;
    if (held) {
      this.show.timeline.play(0.26, (share) => {
        const left = (1 - share) ** 4 - wobble(share, 1) * 0.2 * liveliness();
        this.lean(held.token, held.neighbour, held.x * left, held.y * left, 1 - easeOut(share));
      });
    }
    this.wake();
  }

  swap(from: number, to: number): void {
    const { pieces, motions, audience } = this.show;
    const [first, second] = [pieces.at(from), pieces.at(to)];
    this.held = null;
    if (!first || !second) return;
    motions.slide(first, to, true);
    motions.slide(second, from, false);
    first.isAhead = second.isAhead = true;
    audience.notice({ type: 'swap' });
    this.answered();
    this.answer = setTimeout(() => {
      this.playback.recall();
      this.wake();
    }, ANSWER_MS);
    this.wake();
  }

  /** The last swap has its script, or the screen is going. */
  answered(): void {
    clearTimeout(this.answer);
  }

  refuse(from: number, to: number): void {
    const { pieces, motions, audience } = this.show;
    const [first, second] = [this.movableAt(from), this.movableAt(to)];
    if (first && second && first !== second) {
      this.held = null;
      motions.rebound(first, to, true);
      motions.rebound(second, from, false);
    } else {
      const stuck = pieces.at(first ? to : from);
      if (stuck) motions.shiver(stuck);
    }
    audience.notice({ type: 'refuse' });
    this.release();
  }

  isAtRest(cell: number): boolean {
    return this.playback.isAtRest(cell);
  }

  draw(elapsedSeconds: number): void {
    const { flats, pieces } = this.show;
    const { selected, cursor, hint, aim } = this.pointing;
    if (this.held) {
      const { token, neighbour, x, y } = this.held;
      this.grip = approach(this.grip, 1, 0.025, elapsedSeconds);
      this.mark(token.cell, COLOURS.selected, this.grip * 0.6);
      this.lean(token, neighbour, x, y, this.grip);
    }
    if (hint && !this.held) {
      const [from, to] = [pointOf(hint[0]), pointOf(hint[1])];
      for (const cell of hint) this.mark(cell, COLOURS.hint, 0.8);
      const turn = Math.atan2(to.y - from.y, to.x - from.x);
      flats.in(COLOURS.hint).add('chevron', (from.x + to.x) / 2, (from.y + to.y) / 2, 0.23, turn);
    }
    if (selected !== null) this.raise(selected, COLOURS.selected, 1.12);
    if (aim) {
      pieces.dimness = Math.max(pieces.dimness, aim.length > 0 ? 0.34 : 0.14);
      for (const cell of aim) this.raise(cell, COLOURS.aim, 1.06);
    }
    if (cursor !== null) flats.in(COLOURS.cursor).add('corners', columnOf(cursor), rowOf(cursor), 0.58);
  }

  private movableAt(cell: number): Token | null {
    const { pieces } = this.show;
    const token = this.isAtRest(cell) ? pieces.at(cell) : null;
    return token && isMovable({ piece: token.piece, sand: 0, chained: pieces.chained[cell] === 1 })
      ? token
      : null;
  }

  private lean(token: Token, neighbour: Token | null, x: number, y: number, grip: number): void {
    const far = Math.abs(x + y);
    token.x += x;
    token.y += y;
    token.scale *= 1 + grip * 0.16;
    token.yaw += x * (1 - far) * 1.6 * liveliness();
    token.pitch += y * (1 - far) * 1.6 * liveliness();
    token.layer = 1;
    if (!neighbour) return;
    neighbour.x -= x;
    neighbour.y -= y;
    neighbour.scale *= 1 - arch(far) * 0.14;
  }

  private mark(cell: number, colour: string, strength: number): void {
    const { flats } = this.show;
    flats.in(colour, strength * 0.3, 0.3, DEPTH.bed).add('tile', columnOf(cell), rowOf(cell), 0.5);
    flats.in(colour, strength, 0, DEPTH.bed).add('outline', columnOf(cell), rowOf(cell), 0.51);
  }

  private raise(cell: number, colour: string, size: number): void {
    const token = this.show.pieces.at(cell);
    if (!token) return;
    this.mark(cell, colour, 1);
    token.scale *= size;
    token.layer ||= 1;
  }

  private greet(cell: number): void {
    const { pieces, timeline, audience } = this.show;
    const token = pieces.at(cell);
    audience.notice({ type: 'select' });
    if (!token) return;
    timeline.play(0.36, (share) => {
      token.stretch *= 1 - wobble(share, 1.5) * 0.2 * liveliness();
      token.yaw += wobble(share, 1) * 1.1 * liveliness();
    });
  }

  private nudge(from: number, to: number): void {
    const { timeline, audience } = this.show;
    const [token, neighbour] = [this.movableAt(from), this.movableAt(to)];
    const [across, down] = [columnOf(to) - columnOf(from), rowOf(to) - rowOf(from)];
    audience.notice({ type: 'hint' });
    if (!token || liveliness() === 0) return;
    timeline.play(0.9, (share) => {
      const far = arch(share * 2) ** 2 * 0.17;
      if (token.cell === from && !this.held) this.lean(token, neighbour, across * far, down * far, far * 3);
    });
  }
}
