/** The strokes that every arena's floor is painted with. Units are metres, from its centre. */
import type { Roll } from '../kit/canvas/dice.ts';
import { placed, stroke, type Pen } from '../kit/canvas/pen.ts';
import { box, polyline, type Corner } from '../kit/canvas/shapes.ts';
import { itemAt } from '../sim/ids.ts';
import { TAU } from '../sim/maths.ts';

export const RUNNING_WAVE =
  'M-.5 .38C-.1 .38 -.3 -.36 .2 -.36C.56 -.36 .56 .08 .3 .08M.14 -.08C0 .1 .14 .38 .5 .38';

export const everywhere = (radius: number): string => box(-radius * 2, -radius * 2, radius * 4, radius * 4);

export const anyOf = (roll: Roll, shades: readonly string[]): string =>
  itemAt(shades, Math.floor(roll(0, shades.length)));

export function repeat(times: number, draw: (time: number) => void): void {
  for (let time = 0; time < times; time++) draw(time);
}

export function rings(pen: Pen, inner: number, outer: number, colours: readonly string[]): CanvasGradient {
  const gradient = pen.createRadialGradient(0, 0, inner, 0, 0, outer);
  colours.forEach((colour, stop) => gradient.addColorStop(stop / (colours.length - 1), colour));
  return gradient;
}

export function arcOf(radius: number, from: number, to: number): Path2D {
  const path = new Path2D();
  path.arc(0, 0, radius, from, to);
  return path;
}

export function paveRing(
  pen: Pen,
  roll: Roll,
  inner: number,
  outer: number,
  tiles: number,
  shades: string[],
): void {
  pen.lineCap = 'butt';
  pen.lineWidth = outer - inner;
  repeat(tiles, (tile) => {
    pen.strokeStyle = anyOf(roll, shades);
    pen.stroke(arcOf((inner + outer) / 2, (tile / tiles) * TAU, ((tile + 1) / tiles) * TAU - 0.06 / outer));
  });
}

export function paintCrack(pen: Pen, roll: Roll, colour: string): void {
  const corners: Corner[] = [[0, 0]];
  repeat(6, (step) => corners.push([(step + 1) * 0.22, roll(-0.13, 0.13)]));
  stroke(pen, polyline(corners), colour, 0.04);
}

/** Draws `times` times, evenly round a circle. `draw` finds the centre toward +y. */
export function encircle(pen: Pen, radius: number, times: number, draw: (time: number) => void): void {
  repeat(times, (time) =>
    placed(pen, { turn: (time / times) * TAU }, () => placed(pen, { y: -radius }, () => draw(time))),
  );
}

/** A band of one `motif`, which is a metre wide. */
export function paintFrieze(pen: Pen, radius: number, motif: string, colour: string): void {
  encircle(pen, radius, Math.round(radius * 6.1), () => stroke(pen, motif, colour, 0.13));
}

/** Gives a function that draws `times` times, each anywhere and turned any way. */
export function scattering(pen: Pen, roll: Roll, radius: number) {
  return (times: number, draw: (time: number) => void): void =>
    repeat(times, (time) => {
      const place = { x: roll(-radius, radius), y: roll(-radius, radius), turn: roll(0, TAU) };
      placed(pen, place, () => draw(time));
    });
}
