/** What a blow leaves behind: a ring that spreads, and a stain that the ground slowly takes. */
import { lerp, type Point } from '../../sim/maths.ts';
import { easeOut } from '../easing.ts';
import type { Marks } from './marks.ts';
import { Recycler, type Fleeting } from './recycler.ts';

interface Trace extends Fleeting {
  at: Point;
  metres: number;
  colour: string;
}

const blank = (): Trace => ({ age: 0, life: 0, at: { x: 0, y: 0 }, metres: 0, colour: '' });
const STAIN_SECONDS = 14;

export class Traces {
  private readonly rings = new Recycler(24, blank);
  private readonly stains = new Recycler(90, blank);

  constructor(protected readonly marks: { readonly floor: Marks; readonly air: Marks }) {}

  ring(at: Point, metres: number, colour: string): void {
    Object.assign(this.rings.start(0.26 + metres * 0.03), { at, metres, colour });
  }

  stain(at: Point, metres: number, colour: string): void {
    Object.assign(this.stains.start(STAIN_SECONDS), { at, metres, colour });
  }

  /** Call it before anything else marks the floor, so that warnings lie on top. */
  draw(elapsedSeconds: number): void {
    this.stains.advance(elapsedSeconds, this.drawStain);
    this.rings.advance(elapsedSeconds, this.drawRing);
  }

  private readonly drawStain = ({ at, metres, colour }: Trace, spent: number): void => {
    this.marks.floor.in(colour, Math.min(1, (1 - spent) * 2) * 0.22).stain(at.x, at.y, metres, at.x * 7);
  };

  private readonly drawRing = ({ at, metres, colour }: Trace, spent: number): void => {
    const radius = metres * lerp(0.35, 1, easeOut(spent));
    // A wide ring is nearly hollow, or it would hide all that stands in it.
    const haze = Math.min(0.7, 1.6 / metres);
    this.marks.air
      .in(colour, Math.min(1, (1 - spent) * 1.6))
      .ring(at.x, at.y, radius, 0.3 * (1 - spent), haze);
  };
}
