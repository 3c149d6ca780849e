/** What a blow leaves behind: a ring that spreads, a bolt of lightning, a stain that the sand slowly takes. */
import { easeOut } from '../../../../kit/interpolation.ts';
import { Recycler } from '../../../../kit/three/recycler.ts';
import { lerp, type Point } from '../../../../sim/maths.ts';
import type { Arena } from './pictures.ts';

interface Trace {
  age: number;
  life: number;
  at: Point;
  to: Point;
  metres: number;
  colour: string;
}

const NOWHERE: Point = { x: 0, y: 0 };
const blank = (): Trace => ({ age: 0, life: 0, at: NOWHERE, to: NOWHERE, metres: 0, colour: '' });
const STAIN_SECONDS = 14;
const FORKS = 4;

export class Traces {
  private readonly rings = new Recycler(24, blank);
  private readonly bolts = new Recycler(24, blank);
  private readonly stains = new Recycler(90, blank);

  constructor(private readonly arena: Arena) {}

  ring(at: Point, metres: number, colour: string): void {
    Object.assign(this.rings.start(0.26 + metres * 0.03), { at, metres, colour });
  }

  lightning(at: Point, to: Point): void {
    Object.assign(this.bolts.start(0.2), { at, to });
  }

  stain(at: Point, metres: number, colour: string): void {
    Object.assign(this.stains.start(STAIN_SECONDS), { at, metres, colour });
  }

  /** Call it before anything else marks the floor, so that warnings lie on top. */
  draw(elapsedSeconds: number): void {
    this.stains.advance(elapsedSeconds, this.drawStain);
    this.rings.advance(elapsedSeconds, this.drawRing);
    this.bolts.advance(elapsedSeconds, this.drawBolt);
  }

  private readonly drawStain = ({ at, metres, colour }: Trace, spent: number): void => {
    this.arena.floor.in(colour, Math.min(1, (1 - spent) * 2) * 0.22).stain(at.x, at.y, metres, at.x * 7);
  };

  private readonly drawRing = ({ at, metres, colour }: Trace, spent: number): void => {
    const radius = metres * lerp(0.35, 1, easeOut(spent));
    this.arena.air
      .in(colour, Math.min(1, (1 - spent) * 1.6))
      .ring(at.x, at.y, radius, 0.3 * (1 - spent), 0.7);
  };

  private readonly drawBolt = ({ at, to }: Trace, spent: number): void => {
    const air = this.arena.air.in('#4a6cff', 1 - spent * spent);
    let { x, y } = at;
    for (let fork = 1; fork <= FORKS; fork++) {
      const aside = fork === FORKS ? 0 : (fork % 2 ? 0.13 : -0.13) * (1 + Math.sin(at.x * 9 + fork) * 0.5);
      const nextX = lerp(at.x, to.x, fork / FORKS) + (to.y - at.y) * aside;
      const nextY = lerp(at.y, to.y, fork / FORKS) - (to.x - at.x) * aside;
      air.streak(
        nextX,
        nextY,
        Math.atan2(nextY - y, nextX - x),
        Math.hypot(nextX - x, nextY - y) + 0.1,
        0.16,
        0,
      );
      x = nextX;
      y = nextY;
    }
  };
}
