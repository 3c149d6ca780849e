/** The plain strokes that every 2D picture is made of. */
import { INK } from './colour.ts';
import { pathOf, type Shape } from './shapes.ts';

export type Pen = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** As much of a pen as stamping a sprite takes. A `DisplayList` has only this much. */
export interface Stamper {
  globalAlpha: number;
  globalCompositeOperation: GlobalCompositeOperation;
  save(): void;
  restore(): void;
  transform(a: number, b: number, c: number, d: number, e: number, f: number): void;
  drawImage(image: ImageBitmap, x: number, y: number, width: number, height: number): void;
}

export type Paint = string | CanvasGradient | CanvasPattern;

/** Beyond two device pixels to a CSS pixel, a canvas costs battery and looks no sharper. */
export function pixelRatio(): number {
  return Math.min(2, globalThis.devicePixelRatio || 1);
}

export function fill(pen: Pen, shape: Shape, paint: Paint): void {
  pen.fillStyle = paint;
  pen.fill(pathOf(shape));
}

export function stroke(pen: Pen, shape: Shape, paint: Paint = INK, width = 1, dashes?: number[]): void {
  pen.strokeStyle = paint;
  pen.lineWidth = width;
  pen.lineJoin = 'round';
  pen.lineCap = 'round';
  if (dashes) pen.setLineDash(dashes);
  pen.stroke(pathOf(shape));
  if (dashes) pen.setLineDash([]);
}

/** Two or more colours, evenly spaced from (x0, y0) to (x1, y1). */
export function ramp(
  pen: Pen,
  x0: number,
  y0: number,
  x1: number,
  y1: number,
  colours: readonly string[],
): CanvasGradient {
  const gradient = pen.createLinearGradient(x0, y0, x1, y1);
  colours.forEach((colour, stop) => gradient.addColorStop(stop / (colours.length - 1), colour));
  return gradient;
}

export interface Placement {
  readonly x?: number;
  readonly y?: number;
  /** Clockwise, in radians. */
  readonly turn?: number;
  /** A negative scale mirrors left and right. */
  readonly scale?: number;
  readonly scaleY?: number;
}

export function placed(pen: Stamper, placement: Placement, draw: () => void): void {
  const { x = 0, y = 0, turn = 0, scale = 1, scaleY = Math.abs(scale) } = placement;
  pen.save();
  movePen(pen, x, y, turn, scale, scaleY);
  draw();
  pen.restore();
}

/** Translates, rotates and scales in one call. */
export function movePen(
  pen: Pick<Stamper, 'transform'>,
  x: number,
  y: number,
  turn: number,
  scaleX = 1,
  scaleY = 1,
): void {
  const cos = Math.cos(turn);
  const sin = Math.sin(turn);
  pen.transform(cos * scaleX, sin * scaleX, -sin * scaleY, cos * scaleY, x, y);
}

export function clipped(pen: Pen, shape: Shape, draw: () => void): void {
  pen.save();
  pen.clip(pathOf(shape));
  draw();
  pen.restore();
}

export function blended(pen: Stamper, mode: GlobalCompositeOperation, alpha: number, draw: () => void): void {
  pen.save();
  pen.globalCompositeOperation = mode;
  pen.globalAlpha *= alpha;
  draw();
  pen.restore();
}
