/** Sparks and grit: lines that fly out in a cone, fall, and bounce on the sand. */
import { Vector3 } from 'three';
import { dice } from '../../../../kit/canvas/dice.ts';
import { Recycler, type Fleeting } from '../../../../kit/three/recycler.ts';
import { itemAt } from '../../../../sim/ids.ts';
import type { Spot } from './spot.ts';
import type { Streaks } from './streaks.ts';

/** A kind of shower. Speeds are in metres a second. */
export interface Shower {
  readonly colours: readonly string[];
  readonly count: number;
  readonly seconds: number;
  /** Along the heading, and then in any direction. */
  readonly speed: number;
  readonly scatter: number;
  readonly gravity: number;
  readonly halfWidth: number;
}

interface Spark extends Fleeting {
  readonly place: Vector3;
  readonly velocity: Vector3;
  colour: string;
  gravity: number;
  halfWidth: number;
}

/** A spark is as long as the way that it flies in this time. */
const BLUR_SECONDS = 0.04;
const DRAG_PER_SECOND = 2.5;

export class Sparks {
  private readonly roll = dice(5);
  private readonly sparks = new Recycler<Spark>(160, () => ({
    age: 0,
    life: 0,
    place: new Vector3(),
    velocity: new Vector3(),
    colour: '',
    gravity: 0,
    halfWidth: 0,
  }));
  private readonly head = new Vector3();
  private seconds = 0;

  constructor(private readonly streaks: Streaks) {}

  /** `plenty` is the share of them that is made. */
  shower(
    { colours, count, seconds, speed, scatter, gravity, halfWidth }: Shower,
    at: Spot,
    heading: number,
    plenty: number,
  ): void {
    const { roll } = this;
    for (let index = 0; index < count * plenty; index++) {
      const spark = this.sparks.start(seconds * roll(0.6, 1.2));
      spark.velocity.set(roll(-1, 1), roll(-0.7, 1), roll(-1, 1)).setLength(scatter * roll(0.5, 1));
      spark.velocity.x += Math.cos(heading) * speed * roll(0.5, 1.2);
      spark.velocity.z += Math.sin(heading) * speed * roll(0.5, 1.2);
      spark.place.copy(at).addScaledVector(spark.velocity, BLUR_SECONDS / 2);
      spark.colour = itemAt(colours, index % colours.length);
      spark.gravity = gravity;
      spark.halfWidth = halfWidth;
    }
  }

  draw(elapsedSeconds: number): void {
    this.seconds = elapsedSeconds;
    this.sparks.advance(elapsedSeconds, this.drawSpark);
  }

  private readonly drawSpark = (
    { place, velocity, colour, gravity, halfWidth }: Spark,
    spent: number,
  ): void => {
    const { seconds, head } = this;
    head.copy(place).addScaledVector(velocity, BLUR_SECONDS);
    this.streaks.line(place, head, halfWidth * (1 - spent * 0.6), colour, Math.min(1, (1 - spent) * 4));
    velocity.multiplyScalar(Math.exp(-seconds * DRAG_PER_SECOND));
    velocity.y = place.y < 0.03 ? Math.abs(velocity.y) * 0.5 : velocity.y - gravity * seconds;
    place.addScaledVector(velocity, seconds);
  };
}
