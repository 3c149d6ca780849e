/** A finger or a mouse on the board: a drag that the piece follows, a tap, or the aiming of a power. */
import { Pointers, type Drag } from '../../../../kit/input/pointers.ts';
import { clamp, type Point } from '../../../../sim/maths.ts';
import { cellAt } from '../tomb/layout.ts';
import type { Hand } from './hand.ts';
import { neighbourOf, wayOf, WAYS } from './ways.ts';

/** In cells. Past the first, the swap is made at once; past the second, on letting go; within it, the press is a tap. */
const SWAP_AT = 0.5;
const FLICK_AT = 0.22;
/** A click this soon after a press is that press again. */
const ECHO_MS = 600;

export class Touch {
  private readonly pointers: Pointers;
  private isHolding = false;
  private endedMs = -Infinity;

  constructor(
    private readonly surface: HTMLElement,
    private readonly hand: Hand,
    signal: AbortSignal,
  ) {
    this.pointers = new Pointers(surface, (at, _, early) => (early ? null : this.grab(at)), signal);
    const hover = ({ clientX: x, clientY: y, pointerType }: PointerEvent): void => {
      if (pointerType === 'mouse') hand.aimAt(this.cellUnder({ x, y }));
    };
    surface.addEventListener('pointermove', hover, { signal });
  }

  listen(listening: boolean): void {
    this.pointers.listen(listening);
  }

  /** A screen reader clicks a cell with no pointer. */
  click(cell: number): void {
    if (!this.isHolding && performance.now() > this.endedMs + ECHO_MS) this.hand.press(cell);
  }

  private cellUnder({ x, y }: Point): number | null {
    const { left, top } = this.surface.getBoundingClientRect();
    return cellAt(this.hand.board.layout.peek(), { x: x - left, y: y - top });
  }

  /** One finger at a time. */
  private grab(at: Point): Drag | null {
    const cell = this.cellUnder(at);
    if (cell === null || this.isHolding) return null;
    const { move, release, cancel } = this.hand.isArmed.peek() ? this.aim(cell) : this.drag(cell, at);
    const ending = (end: () => void) => () => {
      this.isHolding = false;
      this.endedMs = performance.now();
      end();
    };
    this.isHolding = true;
    this.hand.board.point({ cursor: null });
    return { move, release: ending(release), cancel: ending(cancel) };
  }

  /** The power goes where the finger lifts. Off the board, it goes nowhere. */
  private aim(first: number): Grip {
    const { hand } = this;
    let cell: number | null = first;
    hand.aimAt(cell);
    return {
      move: (to) => hand.aimAt((cell = this.cellUnder(to))),
      release: () => cell !== null && hand.isArmed.peek() && hand.press(cell),
      cancel: () => hand.aimAt(null),
    };
  }

  private drag(cell: number, from: Point): Grip {
    const { hand } = this;
    let pull = { x: 0, y: 0 };
    let isDone = false;
    const reach = (): number => Math.max(Math.abs(pull.x), Math.abs(pull.y));
    const target = (): number | null => neighbourOf(cell, wayOf(pull));
    const swap = (): boolean => hand.swap(cell, target());
    const cancel = (): void => void (isDone || hand.board.release());
    return {
      move(to) {
        const side = hand.board.layout.peek().cell;
        pull = { x: (to.x - from.x) / side, y: (to.y - from.y) / side };
        isDone ||= reach() >= SWAP_AT && swap();
        if (isDone || !hand.canLift(cell)) return;
        const [way, length] = [WAYS[wayOf(pull)], clamp(reach(), 0, SWAP_AT)];
        hand.board.drag(cell, { x: way.x * length, y: way.y * length });
      },
      release() {
        if (isDone || (reach() >= FLICK_AT && swap())) return;
        cancel();
        if (reach() < FLICK_AT) hand.press(cell);
        else hand.swapSoon(cell, target());
      },
      cancel,
    };
  }
}

type Grip = Required<Pick<Drag, 'move' | 'release' | 'cancel'>>;
