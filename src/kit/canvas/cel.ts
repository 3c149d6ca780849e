/** Cel shading, lit from the upper left. It clips, so bake what it draws. */
import { darker, INK, lighter } from './colour.ts';
import { clipped, fill, placed, stroke, type Pen } from './pen.ts';
import { pathOf, type Shape } from './shapes.ts';

const FAR = 4000;

/** One shape in three tones and an ink line. Shifted copies of the shape make its shade and its rim. */
export function cel(pen: Pen, shape: Shape, colour: string, depth = 2, inkWidth = 1): void {
  const path = pathOf(shape);
  const rim = new Path2D();
  rim.rect(-FAR, -FAR, FAR * 2, FAR * 2);
  rim.addPath(path, { e: 0.6 + depth * 0.2, f: 0.8 + depth * 0.25 });
  clipped(pen, path, () => {
    fill(pen, path, darker(colour));
    placed(pen, { x: -depth, y: -depth * 0.9 }, () => fill(pen, path, colour));
    pen.fillStyle = lighter(colour);
    pen.fill(rim, 'evenodd');
  });
  if (inkWidth > 0) stroke(pen, path, INK, inkWidth);
}

/** A shaded, outlined tube along a line: an arm, a pole, a pipe. */
export function tube(pen: Pen, line: Shape, width: number, colour: string): void {
  const path = pathOf(line);
  stroke(pen, path, INK, width + 1.8);
  stroke(pen, path, darker(colour), width);
  placed(pen, { x: -width * 0.14, y: -width * 0.14 }, () => stroke(pen, path, colour, width * 0.66));
}
