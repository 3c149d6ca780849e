/** Lightning that leaps from one place to the next. */
import { distance, lerp, type Point } from '../../sim/maths.ts';
import type { Marks } from './marks.ts';
import { Recycler, type Fleeting } from './recycler.ts';

interface Leap extends Fleeting {
  corners: Point[];
}

interface LightningLook {
  readonly colour: string;
  readonly seconds: number;
  readonly widthMetres: number;
}

const KINK = { everyMetres: 1.1, asideMetres: 0.45 };

function zigzag(from: Point, to: Point): Point[] {
  const metres = Math.max(KINK.everyMetres, distance(from, to));
  const kinks = Math.ceil(metres / KINK.everyMetres);
  return Array.from({ length: kinks + 1 }, (_, kink) => {
    const aside = kink % kinks === 0 ? 0 : ((kink % 2 ? 1 : -1) * KINK.asideMetres) / metres;
    return {
      x: lerp(from.x, to.x, kink / kinks) - (to.y - from.y) * aside,
      y: lerp(from.y, to.y, kink / kinks) + (to.x - from.x) * aside,
    };
  });
}

export class Lightning {
  private readonly leaps = new Recycler<Leap>(24, () => ({ age: 0, life: 0, corners: [] }));

  constructor(
    private readonly air: Marks,
    private readonly look: LightningLook,
  ) {}

  strike(from: Point, through: readonly Point[]): void {
    through.forEach((to, leap) => {
      this.leaps.start(this.look.seconds).corners = zigzag(through[leap - 1] ?? from, to);
    });
  }

  draw(elapsedSeconds: number): void {
    this.leaps.advance(elapsedSeconds, this.drawLeap);
  }

  private readonly drawLeap = ({ corners }: Leap, spent: number): void => {
    const air = this.air.in(this.look.colour);
    corners.forEach((to, corner) => {
      const from = corners[corner - 1];
      if (!from) return;
      const heading = Math.atan2(to.y - from.y, to.x - from.x);
      air.streak(to.x, to.y, heading, distance(from, to) + 0.1, this.look.widthMetres * (1 - spent ** 2), 0);
    });
  };
}
