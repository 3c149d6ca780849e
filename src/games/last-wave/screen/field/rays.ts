/** The straight rays of relics, from the hero to what they hit. */
import type { Marks } from '../../../../kit/three/marks.ts';
import { Recycler, type Fleeting } from '../../../../kit/three/recycler.ts';
import { distance, type Point } from '../../../../sim/maths.ts';

interface Ray extends Fleeting {
  from: Point;
  to: Point;
  colour: string;
}

const NOWHERE: Point = { x: 0, y: 0 };
const SECONDS = 0.2;

export class Rays {
  private readonly rays = new Recycler<Ray>(8, () => ({
    age: 0,
    life: 0,
    from: NOWHERE,
    to: NOWHERE,
    colour: '',
  }));

  constructor(private readonly air: Marks) {}

  add(from: Point, to: Point, colour: string): void {
    Object.assign(this.rays.start(SECONDS), { from, to, colour });
  }

  draw(elapsedSeconds: number): void {
    this.rays.advance(elapsedSeconds, this.drawRay);
  }

  private readonly drawRay = ({ from, to, colour }: Ray, spent: number): void => {
    const heading = Math.atan2(to.y - from.y, to.x - from.x);
    this.air.in(colour).streak(to.x, to.y, heading, distance(from, to) * (1 - spent * spent), 0.26);
  };
}
