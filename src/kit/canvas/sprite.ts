/** Pictures that are drawn once, off screen, and from then on only stamped. */
import { TAU, type Point } from '../../sim/maths.ts';
import { INK } from './colour.ts';
import { blended, movePen, type Pen, type Stamper } from './pen.ts';

/** A rectangle around a picture's own (0, 0), in the units that it is drawn in. */
export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export interface Sprite extends Bounds {
  readonly image: ImageBitmap;
  /** Image pixels to one unit. */
  readonly density: number;
}

export function around(radiusX: number, radiusY = radiusX, x = 0, y = 0): Bounds {
  return { left: x - radiusX, top: y - radiusY, width: radiusX * 2, height: radiusY * 2 };
}

/** The smallest that hold all the points, with a margin. */
export function spanning(points: readonly Point[], margin: number): Bounds {
  const [across, down] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, top] = [Math.min(...across) - margin, Math.min(...down) - margin];
  return { left, top, width: Math.max(...across) + margin - left, height: Math.max(...down) + margin - top };
}

/** A canvas of its own, whose pen draws in the units of `bounds`. */
export function penFor(bounds: Bounds, density: number): OffscreenCanvasRenderingContext2D {
  // The allowance keeps a rounding error from adding a pixel when a sprite is baked from another's bounds.
  const pixels = (units: number): number => Math.max(1, Math.ceil(units * density - 1e-6));
  const canvas = new OffscreenCanvas(pixels(bounds.width), pixels(bounds.height));
  // This hint keeps the bake off the GPU, where each new kind of path would stall to compile a shader.
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  if (!pen) throw new Error('The browser gave no 2D canvas to bake a picture on');
  pen.scale(density, density);
  pen.translate(-bounds.left, -bounds.top);
  return pen;
}

function spriteOf(canvas: OffscreenCanvas, { left, top }: Bounds, density: number): Sprite {
  const [width, height] = [canvas.width / density, canvas.height / density];
  return { image: canvas.transferToImageBitmap(), left, top, width, height, density };
}

export function bake(bounds: Bounds, density: number, draw: (pen: Pen) => void): Sprite {
  const pen = penFor(bounds, density);
  draw(pen);
  return spriteOf(pen.canvas, bounds, density);
}

/** Bakes a large picture a piece at a time: it may be interrupted wherever `draw` yields. */
export function* bakeInSteps(
  bounds: Bounds,
  density: number,
  draw: (pen: Pen) => Iterable<unknown>,
): Generator<void, Sprite, void> {
  const pen = penFor(bounds, density);
  for (const steps = draw(pen)[Symbol.iterator](); !steps.next().done; yield) {
    // A canvas puts off its painting until it is read, and would do it all in the last step.
    pen.getImageData(0, 0, 1, 1);
  }
  return spriteOf(pen.canvas, bounds, density);
}

/** What a drawing covers, anywhere within `limits`, with a `margin` around it. */
export function inkedBounds(limits: Bounds, margin: number, draw: (pen: Pen) => void): Bounds {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  // A trial at one pixel to the unit finds the edges cheaply.
  bake(limits, 1, (pen) => {
    draw(pen);
    const { data, width, height } = pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
    for (let pixel = 0; pixel < width * height; pixel++) {
      if (data[pixel * 4 + 3] === 0) continue;
      const [x, y] = [limits.left + (pixel % width), limits.top + Math.floor(pixel / width)];
      [left, right] = [Math.min(left, x - margin), Math.max(right, x + 1 + margin)];
      [top, bottom] = [Math.min(top, y - margin), y + 1 + margin];
    }
  }).image.close();
  return left < right ? { left, top, width: right - left, height: bottom - top } : limits;
}

/** Bakes a drawing whose size is not known. */
export function bakeTight(limits: Bounds, margin: number, density: number, draw: (pen: Pen) => void): Sprite {
  return bake(inkedBounds(limits, margin, draw), density, draw);
}

/** Draws the sprite with its own (0, 0) at (x, y). */
export function stamp(pen: Stamper, sprite: Sprite, x = 0, y = 0, scale = 1, scaleY = scale): void {
  const { image, left, top, width, height } = sprite;
  pen.drawImage(image, x + left * scale, y + top * scaleY, width * scale, height * scaleY);
}

export function stampTurned(
  pen: Stamper,
  sprite: Sprite,
  x: number,
  y: number,
  turn: number,
  scale = 1,
): void {
  pen.save();
  movePen(pen, x, y, turn);
  stamp(pen, sprite, 0, 0, scale);
  pen.restore();
}

function flood(pen: Pen, { left, top, width, height }: Bounds, colour: string): void {
  pen.fillStyle = colour;
  blended(pen, 'source-atop', 1, () => pen.fillRect(left, top, width, height));
}

/** A copy washed with a colour. An opaque colour gives the silhouette. */
export function tinted(sprite: Sprite, colour: string, density = sprite.density): Sprite {
  return bake(sprite, density, (pen) => {
    stamp(pen, sprite);
    flood(pen, sprite, colour);
  });
}

/** A copy in one hue that keeps its lights and darks, as if cast in gold or in ice. */
export function dyed(sprite: Sprite, colour: string): Sprite {
  const { left, top, width, height } = sprite;
  return bake(sprite, sprite.density, (pen) => {
    stamp(pen, sprite);
    pen.fillStyle = colour;
    blended(pen, 'color', 1, () => pen.fillRect(left, top, width, height));
    blended(pen, 'overlay', 0.8, () => pen.fillRect(left, top, width, height));
    blended(pen, 'destination-in', 1, () => stamp(pen, sprite));
  });
}

const OUTLINE_COPIES = 8;

/** A copy with a line around the whole figure. Its bounds must leave room for the line. */
export function outlined(sprite: Sprite, width = 1, colour = INK): Sprite {
  return bake(sprite, sprite.density, (pen) => {
    for (let copy = 0; copy < OUTLINE_COPIES; copy++) {
      const radians = (copy / OUTLINE_COPIES) * TAU;
      // Whole pixels are copied without filtering, which is several times quicker.
      const shift = (share: number): number => Math.round(share * width * sprite.density) / sprite.density;
      stamp(pen, sprite, shift(Math.cos(radians)), shift(Math.sin(radians)));
    }
    flood(pen, sprite, colour);
    stamp(pen, sprite);
  });
}

/** A copy whose upper left edges catch a light. */
export function rimLit(sprite: Sprite, colour: string, width = 1.2): Sprite {
  const shift = Math.ceil(width * sprite.density) / sprite.density;
  return bake(sprite, sprite.density, (pen) => {
    stamp(pen, sprite);
    flood(pen, sprite, colour);
    blended(pen, 'destination-out', 1, () => stamp(pen, sprite, shift, shift));
    blended(pen, 'destination-over', 1, () => stamp(pen, sprite));
  });
}

/** Bakes each picture when it is first asked for. Past `limit`, the oldest is let go. */
export class Shelf<Key, Picture = Sprite> {
  private readonly pictures = new Map<Key, Picture>();

  constructor(private readonly limit = Infinity) {}

  find(key: Key): Picture | undefined {
    return this.pictures.get(key);
  }

  get(key: Key, make: () => Picture): Picture {
    const kept = this.pictures.get(key);
    if (kept !== undefined) return kept;
    const oldest = this.pictures.keys().next();
    if (this.pictures.size >= this.limit && !oldest.done) this.pictures.delete(oldest.value);
    const picture = make();
    this.pictures.set(key, picture);
    return picture;
  }

  clear(): void {
    this.pictures.clear();
  }
}
