/** What the stands throw onto the sand. */
import { dice } from '../../../../../kit/canvas/dice.ts';
import { Recycler } from '../../../../../kit/three/recycler.ts';
import { lerp, type Point } from '../../../../../sim/maths.ts';
import type { Arena, PictureId } from '../../field/pictures.ts';

const ARC_METRES = 5;
/** Where a thrower sits: behind the wall, and above the sand. */
const SEAT = { depthMetres: 3, heightMetres: 3 };
const SHOWER = { seconds: 0.55, spreadSeconds: 0.5 };

export class Throws {
  /** Where `fly` last found a thing. */
  readonly spot = { x: 0, y: 0, z: 0 };
  private readonly roll = dice(6);
  private readonly showers = new Recycler<Thrown>(32, () => ({
    age: 0,
    life: 0,
    x: 0,
    y: 0,
    picture: 'coin',
    aside: 0,
  }));

  constructor(
    private readonly arena: Arena,
    private readonly radius: number,
  ) {}

  /** Finds a thing that is `share` of the way to `to`. It comes from the seats nearest to there, or `aside` radians from those. */
  fly(to: Point, share: number, aside = 0): void {
    const bearing = Math.atan2(to.y, to.x) + aside;
    const reach = this.radius + SEAT.depthMetres;
    // It slows as it comes, so that most of its flight is on the screen.
    const way = 1 - (1 - share) ** 2;
    this.spot.x = lerp(Math.cos(bearing) * reach, to.x, way);
    this.spot.z = lerp(Math.sin(bearing) * reach, to.y, way);
    this.spot.y = lerp(SEAT.heightMetres, 0.4, share) + ARC_METRES * 4 * share * (1 - share);
  }

  shower(picture: PictureId, count: number, at: Point, metres: number): void {
    const { roll } = this;
    for (let piece = 0; piece < count; piece++) {
      const landing = { x: at.x + roll(-metres, metres), y: at.y + roll(-metres, metres) };
      Object.assign(this.showers.start(SHOWER.seconds + roll(0, SHOWER.spreadSeconds)), landing, {
        picture,
        aside: roll(-1, 1),
      });
    }
  }

  draw(elapsedSeconds: number): void {
    this.showers.advance(elapsedSeconds, this.drawThrown);
  }

  private readonly drawThrown = (thrown: Thrown, spent: number): void => {
    const { spot } = this;
    this.fly(thrown, spent, thrown.aside);
    this.arena.labels
      .in()
      .add(thrown.picture, spot.x, spot.y, spot.z, Math.min(0.45, (1 - spent) * 4), spent * 9 * thrown.aside);
  };
}

interface Thrown extends Point {
  age: number;
  life: number;
  picture: PictureId;
  aside: number;
}
