/** A stick that appears under the thumb, wherever that lands. */
import { signal } from '@preact/signals';
import type { Point } from '../../sim/maths.ts';
import type { Drag } from './pointers.ts';

export const FULL_THROW_PIXELS = 50;
const DEAD_PIXELS = 5;
/** A flick is a touch this brief that travels this far. */
const FLICK = { mostMs: 220, leastPixels: 36 };
const CENTRED: Point = { x: 0, y: 0 };

export class ThumbStick {
  /** In CSS pixels: the base on the viewport, and the knob from the base. Null while no thumb is down. */
  readonly grip = signal<{ base: Point; knob: Point } | null>(null);

  /** `flicked` is given the way of a flick, with a length of 1. */
  constructor(private readonly flicked: (way: Point) => void = () => {}) {}

  /** Up to 1 in length, with y down. */
  get push(): Point {
    const knob = this.grip.peek()?.knob ?? CENTRED;
    if (Math.hypot(knob.x, knob.y) < DEAD_PIXELS) return CENTRED;
    return { x: knob.x / FULL_THROW_PIXELS, y: knob.y / FULL_THROW_PIXELS };
  }

  /** A second finger gets null: the first keeps the stick. */
  grab(at: Point): Drag | null {
    if (this.grip.peek()) return null;
    const startMs = performance.now();
    let base = at;
    let last = at;
    this.grip.value = { base, knob: CENTRED };
    return {
      lasts: true,
      move: (to) => {
        last = to;
        const share = Math.min(1, FULL_THROW_PIXELS / Math.hypot(to.x - base.x, to.y - base.y));
        const knob = { x: (to.x - base.x) * share, y: (to.y - base.y) * share };
        // The base follows a thumb that goes too far, so that turning back takes effect at once.
        base = { x: to.x - knob.x, y: to.y - knob.y };
        this.grip.value = { base, knob };
      },
      release: () => {
        this.grip.value = null;
        const pixels = Math.hypot(last.x - at.x, last.y - at.y);
        if (performance.now() - startMs > FLICK.mostMs || pixels < FLICK.leastPixels) return;
        this.flicked({ x: (last.x - at.x) / pixels, y: (last.y - at.y) / pixels });
      },
      cancel: () => (this.grip.value = null),
    };
  }
}
