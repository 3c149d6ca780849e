/** The camera shows the valley's whole width and a good length of it, with the hero low, to see more of the north. */
import { approach } from '../../../../kit/easing.ts';
import type { Lens, TiltedCamera } from '../../../../kit/three/camera.ts';
import { clamp, type Point } from '../../../../sim/maths.ts';

export const LENS: Lens = { pitchDegrees: 52, fieldDegrees: 24 };

/** Perspective narrows the foot of the screen, and the walked ground must fit there too. */
const WIDTH_FACTOR = 1.18;
const LENGTH_METRES = { least: 36, most: 42 };
/** A screen shows more than the least only while a metre still gets this many pixels. */
const PIXELS_PER_METRE = 20;
/** How far down the screen the hero stands. An upright screen has thumbs below it. */
const HERO_SHARE = { upright: 0.66, wide: 0.7 };
const LAG_SECONDS = 0.14;
/** Anything farther is a jump, and the ground between is not worth showing. */
const CUT_METRES = 25;
const SHAKE_METRES = 0.6;

export class Framing {
  /** The ground on the screen: the y of its top and its foot, and half its width at the top. */
  north = 0;
  south = 0;
  halfWidth = 0;
  private y = Infinity;

  constructor(
    private readonly camera: TiltedCamera,
    private readonly widthMetres: number,
  ) {}

  follow(y: number, shake: Point, elapsedSeconds: number): void {
    const { camera } = this;
    const { width, height } = camera;
    this.y = Math.abs(y - this.y) > CUT_METRES ? y : approach(this.y, y, LAG_SECONDS, elapsedSeconds);
    const length = clamp(height / PIXELS_PER_METRE, LENGTH_METRES.least, LENGTH_METRES.most);
    const across = Math.max(
      this.widthMetres * WIDTH_FACTOR,
      (length * Math.sin(camera.pitch) * width) / height,
    );
    camera.aim(0, 0, across);
    const lead = camera.toGround({
      x: width / 2,
      y: height * HERO_SHARE[width < height ? 'upright' : 'wide'],
    }).y;
    camera.aim(shake.x * SHAKE_METRES, this.y - lead + shake.y * SHAKE_METRES, across);
    const corner = camera.toGround({ x: width, y: 0 });
    this.north = corner.y;
    this.halfWidth = corner.x;
    this.south = camera.toGround({ x: 0, y: height }).y;
  }

  shows(y: number, marginMetres: number): boolean {
    return y > this.north - marginMetres && y < this.south + marginMetres;
  }
}
