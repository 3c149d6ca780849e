/** Smooth motion between the simulation's ticks, whatever the display's rate. */
import { lerp, type Point } from '../sim/maths.ts';

export interface Clock {
  readonly tick: number;
  /** How far the clock has run toward the next tick, from 0 to 1. */
  readonly tickShare: number;
}

export interface Mover extends Point {
  readonly id: number;
}

/** How far to show a thing between two places that it had `ticksApart`, so that it runs one tick late. */
export function shareOfTheWay(tickShare: number, ticksApart: number): number {
  return 1 - (1 - tickShare) / ticksApart;
}

/** Shows things one tick late, on their way from the place they had to the place they have. */
export class Interpolation {
  private before = new Map<number, Point>();
  private latest = new Map<number, Point>();
  private tick = -Infinity;
  private ticksApart = Infinity;
  private share = 1;

  /** Call it with every snapshot. It keeps the objects that it is given, so do not change them. */
  receive({ tick, tickShare }: Clock, movers: Iterable<Mover>): void {
    if (tick !== this.tick) {
      [this.before, this.latest] = [this.latest, this.before];
      // A jump back in time, as in a replay, has no way to it worth showing.
      this.ticksApart = tick > this.tick ? tick - this.tick : Infinity;
      this.tick = tick;
    }
    this.latest.clear();
    for (const mover of movers) this.latest.set(mover.id, mover);
    this.share = shareOfTheWay(tickShare, this.ticksApart);
  }

  placeOf(mover: Mover): Point {
    const before = this.before.get(mover.id) ?? mover;
    return { x: lerp(before.x, mover.x, this.share), y: lerp(before.y, mover.y, this.share) };
  }
}
