/**
 * What ASCII figures are made of. One unit is a cell's width; x runs right from the figure's middle, and y up
 * from its feet. Points are written as "x,y x,y".
 */
import { itemAt } from '../../../../sim/ids.ts';
import { lerp, TAU, type Point } from '../../../../sim/maths.ts';

/** Outlines, of which a shape is the union. */
export type Shape = readonly (readonly Point[])[];

/** How a filled area is lettered. */
export type Finish = 'solid' | 'glow' | 'hole' | 'weave' | 'mist' | 'bits' | 'slats' | 'bricks' | 'waves';

export type Part = { readonly colour: string; readonly shape: Shape } & (
  | { readonly kind: 'area'; readonly finish: Finish }
  | { readonly kind: 'wire' }
  /** Centred on the shape's one point. */
  | { readonly kind: 'text'; readonly text: string }
);

/** Parts, back to front, nested as is convenient. */
export type Drawing = Part | readonly Drawing[];

export function partsOf(drawing: Drawing): Part[] {
  return 'kind' in drawing ? [drawing] : drawing.flatMap(partsOf);
}

function readPoints(points: string): (Point & { radius: number })[] {
  return points.split(' ').map((point) => {
    const [x = 0, y = 0, radius = 1] = point.split(',').map(Number);
    return { x, y, radius };
  });
}

const OVAL_SIDES = 20;

export function oval(x: number, y: number, across: number, up = across): Shape {
  const corner = (_: unknown, index: number): Point => ({
    x: x + across * Math.cos((index * TAU) / OVAL_SIDES),
    y: y + up * Math.sin((index * TAU) / OVAL_SIDES),
  });
  return [Array.from({ length: OVAL_SIDES }, corner)];
}

export function poly(points: string): Shape {
  return [readPoints(points)];
}

/** Stands on `foot`, with its middle at `x`. */
export function box(x: number, foot: number, width: number, height: number): Shape {
  const [left, right, top] = [x - width / 2, x + width / 2, foot + height];
  return poly(`${left},${foot} ${right},${foot} ${right},${top} ${left},${top}`);
}

function cutCorners(outline: readonly Point[]): Point[] {
  return outline.flatMap((from, index) => {
    const to = itemAt(outline, (index + 1) % outline.length);
    return [0.25, 0.75].map((share) => ({ x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) }));
  });
}

/** A polygon with its corners rounded off. */
export function blob(points: string): Shape {
  return [cutCorners(cutCorners(readPoints(points)))];
}

/** A tapering stroke through "x,y,radius" points. */
export function limb(points: string): Shape {
  const joints = readPoints(points);
  const bones = joints.slice(1).map((to, index) => {
    const from = itemAt(joints, index);
    const across = Math.atan2(to.y - from.y, to.x - from.x) + TAU / 4;
    const edge = ({ x, y, radius }: typeof to, side: number): Point => ({
      x: x + side * radius * Math.cos(across),
      y: y + side * radius * Math.sin(across),
    });
    return [edge(from, 1), edge(to, 1), edge(to, -1), edge(from, -1)];
  });
  return [...bones, ...joints.flatMap(({ x, y, radius }) => oval(x, y, radius))];
}

export function area(finish: Finish, colour: string, ...shapes: Shape[]): Part {
  return { kind: 'area', finish, colour, shape: shapes.flat() };
}

export const solid = (colour: string, ...shapes: Shape[]): Part => area('solid', colour, ...shapes);
export const glow = (colour: string, ...shapes: Shape[]): Part => area('glow', colour, ...shapes);
export const hole = (...shapes: Shape[]): Part => area('hole', '#050305', ...shapes);

/** Thin lines, one glyph wide. */
export function wire(colour: string, ...lines: string[]): Part {
  return { kind: 'wire', colour, shape: lines.map(readPoints) };
}

/** Glyphs set by hand. Spaces let what is behind show through, except in a line of words. */
export function text(colour: string, x: number, y: number, glyphs: string): Part {
  return { kind: 'text', colour, shape: [[{ x, y }]], text: glyphs };
}

function mapped(drawing: Drawing, move: (point: Point) => Point): Part[] {
  return partsOf(drawing).map((part) => ({ ...part, shape: part.shape.map((outline) => outline.map(move)) }));
}

export function moved(right: number, up: number, ...drawing: Drawing[]): Part[] {
  return mapped(drawing, ({ x, y }) => ({ x: x + right, y: y + up }));
}

export function scaled(factor: number, ...drawing: Drawing[]): Part[] {
  return mapped(drawing, ({ x, y }) => ({ x: x * factor, y: y * factor }));
}

/** Anticlockwise, about the pivot "x,y". */
export function turned(degrees: number, pivot: string, ...drawing: Drawing[]): Part[] {
  const centre = itemAt(readPoints(pivot), 0);
  const [cos, sin] = [Math.cos((degrees * TAU) / 360), Math.sin((degrees * TAU) / 360)];
  return mapped(drawing, ({ x, y }) => ({
    x: centre.x + (x - centre.x) * cos - (y - centre.y) * sin,
    y: centre.y + (x - centre.x) * sin + (y - centre.y) * cos,
  }));
}

export function flipped(...drawing: Drawing[]): Part[] {
  return mapped(drawing, ({ x, y }) => ({ x: -x, y }));
}

/** The drawing and its mirror image. An area is joined to its twin, so that no seam shows between them. */
export function paired(...drawing: Drawing[]): Part[] {
  return partsOf(drawing).map((part) => ({
    ...part,
    shape: [...part.shape, ...itemAt(flipped(part), 0).shape],
  }));
}
