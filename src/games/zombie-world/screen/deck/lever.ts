/** A part that slides along a track under the thumb: a magazine, a slide, a bolt or a handle. */
import { approach } from '../../../../kit/easing.ts';
import type { Drag } from '../../../../kit/input/pointers.ts';
import { clamp, type Point } from '../../../../sim/maths.ts';
import type { Gesture } from '../../protocol.ts';
import type { Shooter } from '../controls/shooter.ts';

/** Under the thumb, a stroke counts this near its end. A flick that is let go counts from half-way. */
const CATCH_SHARE = 0.2;
/** After a stroke the part stays put until the rules have answered. */
const ANSWER_SECONDS = 0.07;
const SPRING_LAG_SECONDS = 0.04;

export class Lever {
  /** 0 at home and 1 at the far end. */
  share = 0;
  private rest = 0;
  private held = false;
  private waitSeconds = 0;

  /** `travel` is the whole stroke. A lever with no `back` gesture springs home by itself. */
  constructor(
    private readonly shooter: Shooter,
    private readonly travel: Point,
    private readonly out: Gesture,
    private readonly back?: Gesture,
  ) {}

  grab(from: Point): Drag | null {
    if (this.held || this.shooter.reloadAssisted()) return null;
    const { x, y } = this.travel;
    let last = from;
    let isOut = this.rest === 1;
    let worked = false;
    const catchWithin = (margin: number): void => {
      if (isOut ? this.share > margin : this.share < 1 - margin) return;
      isOut = !isOut;
      worked = true;
      const gesture = isOut ? this.out : this.back;
      if (gesture) this.shooter.work(gesture);
    };
    const cancel = (): void => {
      this.held = false;
      this.waitSeconds = ANSWER_SECONDS;
    };
    this.held = true;
    return {
      // Steps are added up, not measured from the start, so a thumb that overshoots can turn back at once.
      move: (to) => {
        this.share = clamp(this.share + ((to.x - last.x) * x + (to.y - last.y) * y) / (x * x + y * y), 0, 1);
        last = to;
        catchWithin(CATCH_SHARE);
      },
      release: () => {
        catchWithin(0.45);
        if (!worked) this.shooter.correct();
        cancel();
      },
      cancel,
    };
  }

  /** Shows a stroke that no thumb made: a key's, a bot's or the gun's own. */
  kick(): void {
    if (this.held || this.waitSeconds > 0) return;
    this.share = 1;
    this.waitSeconds = ANSWER_SECONDS / 2;
  }

  settle(rest: number, elapsedSeconds: number): void {
    this.rest = rest;
    if (this.held) return;
    if (this.waitSeconds > 0) this.waitSeconds -= elapsedSeconds;
    else this.share = approach(this.share, rest, SPRING_LAG_SECONDS, elapsedSeconds);
  }
}
