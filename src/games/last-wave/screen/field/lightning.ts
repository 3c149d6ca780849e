/** The storm trident's lightning, as it leaps from one enemy to the next. */
import type { Marks } from '../../../../kit/three/marks.ts';
import { Recycler } from '../../../../kit/three/recycler.ts';
import { lerp, type Point } from '../../../../sim/maths.ts';

const NOWHERE: Point = { x: 0, y: 0 };
const SECONDS = 0.2;
const FORKS = 4;

export class Lightning {
  private readonly bolts = new Recycler(24, () => ({ age: 0, life: 0, from: NOWHERE, to: NOWHERE }));

  constructor(private readonly air: Marks) {}

  strike(from: Point, to: Point): void {
    Object.assign(this.bolts.start(SECONDS), { from, to });
  }

  draw(elapsedSeconds: number): void {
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
}
