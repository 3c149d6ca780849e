/** Lightning, as it leaps from one enemy to the next, and the straight rays of relics. */
import type { Marks } from '../../../../kit/three/marks.ts';
import { Recycler } from '../../../../kit/three/recycler.ts';
import { distance, lerp, type Point } from '../../../../sim/maths.ts';

interface Ray {
  from: Point;
  to: Point;
  colour: string;
}

const NOWHERE: Point = { x: 0, y: 0 };
const SECONDS = 0.2;
const FORKS = 4;

export class Lightning {
  private readonly bolts = new Recycler(24, () => ({ age: 0, life: 0, from: NOWHERE, to: NOWHERE }));
  private readonly rays = new Recycler(8, () => ({
    age: 0,
    life: 0,
    from: NOWHERE,
    to: NOWHERE,
    colour: '',
  }));

  constructor(private readonly air: Marks) {}

  strike(from: Point, to: Point): void {
    Object.assign(this.bolts.start(SECONDS), { from, to });
  }

  ray(from: Point, to: Point, colour: string): void {
    Object.assign(this.rays.start(SECONDS), { from, to, colour });
  }

  draw(elapsedSeconds: number): void {
    this.rays.advance(elapsedSeconds, this.drawRay);
    this.bolts.advance(elapsedSeconds, ({ from, to }, spent) => {
      this.air.in('#4a6cff', 1 - spent * spent);
      let { x, y } = from;
      for (let fork = 1; fork <= FORKS; fork++) {
        const swerve = (fork % 2 ? 0.13 : -0.13) * (1 + Math.sin(from.x * 9 + fork) * 0.5);
        const aside = fork === FORKS ? 0 : swerve;
        const nextX = lerp(from.x, to.x, fork / FORKS) + (to.y - from.y) * aside;
        const nextY = lerp(from.y, to.y, fork / FORKS) - (to.x - from.x) * aside;
        const length = Math.hypot(nextX - x, nextY - y) + 0.1;
        this.air.streak(nextX, nextY, Math.atan2(nextY - y, nextX - x), length, 0.16, 0);
        x = nextX;
        y = nextY;
      }
    });
  }

  private readonly drawRay = ({ from, to, colour }: Ray, spent: number): void => {
    const heading = Math.atan2(to.y - from.y, to.x - from.x);
    this.air.in(colour).streak(to.x, to.y, heading, distance(from, to) * (1 - spent * spent), 0.26);
  };
}
