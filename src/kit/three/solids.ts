/** The bare shapes that models are made of. Faces wind anticlockwise, seen from outside. */
import { itemAt } from '../../sim/ids.ts';
import { TAU } from '../../sim/maths.ts';
import { between, cross, minus, plus, times, unit, type Vec } from './vector.ts';

export type Face = readonly [Vec, Vec, Vec];

/** Joins each row of points to the next. */
export function skin(rows: readonly (readonly Vec[])[]): Face[] {
  return rows.slice(1).flatMap((upper, row) => {
    const lower = itemAt(rows, row);
    return upper.slice(1).flatMap((upperRight, column): Face[] => [
      [itemAt(lower, column), itemAt(lower, column + 1), upperRight],
      [itemAt(lower, column), upperRight, itemAt(upper, column)],
    ]);
  });
}

/** A flat side faces the front, unless `gap` leaves that many radians of the front open. */
function anglesRound(sides: number, gap = 0): number[] {
  const first = gap > 0 ? gap / 2 : Math.PI / sides;
  return Array.from({ length: sides + 1 }, (_, side) => first + ((TAU - gap) * side) / sides);
}

/** `profile` is radius and height, from the bottom up. */
export function lathed(profile: readonly Vec[], sides: number, gap = 0): Face[] {
  const angles = anglesRound(sides, gap);
  return skin(
    profile.map(([radius, height]) =>
      angles.map((angle): Vec => [Math.sin(angle) * radius, height, Math.cos(angle) * radius]),
    ),
  );
}

export function sphere(sides: number, rings: number): Face[] {
  const profile = Array.from({ length: rings + 1 }, (_, ring): Vec => {
    const angle = (ring / rings) * Math.PI;
    return [Math.sin(angle), -Math.cos(angle), 0];
  });
  return lathed(profile, sides);
}

/** The point that lies `share` of the way along a smooth curve through the path's points. */
function along(path: readonly Vec[], share: number): Vec {
  const place = share * (path.length - 1);
  const index = Math.min(Math.floor(place), path.length - 2);
  const t = place - index;
  const [from, to] = [itemAt(path, index), itemAt(path, index + 1)];
  const straight = between(from, to, t);
  const leaving = minus(from, between(path[index - 1] ?? between(to, from, 2), to, 0.5));
  const arriving = minus(to, between(from, path[index + 2] ?? between(from, to, 2), 0.5));
  return plus(straight, times(between(leaving, arriving, t), t * (1 - t)));
}

/** A tube along a curve, with one ring for each radius. */
export function swept(path: readonly Vec[], radii: readonly number[], sides: number): Face[] {
  const angles = anglesRound(sides);
  let front: Vec = [0.01, 0.02, 1];
  const rings = radii.map((radius, ring) => {
    const share = ring / (radii.length - 1);
    const centre = along(path, share);
    const way = unit(minus(along(path, Math.min(1, share + 0.01)), along(path, Math.max(0, share - 0.01))));
    const side = unit(cross(way, front));
    // Each ring starts from the last one's front, so the tube never twists.
    front = cross(side, way);
    return angles.map((angle) =>
      plus(centre, plus(times(side, Math.sin(angle) * radius), times(front, Math.cos(angle) * radius))),
    );
  });
  return skin(rings);
}

const bend = (a: Vec, b: Vec, c: Vec): number => cross(minus(b, a), minus(c, a))[2];

function anticlockwise(outline: readonly Vec[]): Vec[] {
  const area = outline.reduce(
    (sum, corner, index) => sum + cross(corner, itemAt(outline, (index + 1) % outline.length))[2],
    0,
  );
  return area < 0 ? outline.toReversed() : [...outline];
}

/** A flat outline that faces +z, cut into triangles by clipping its ears. */
export function filled(outline: readonly Vec[]): Face[] {
  const corners = anticlockwise(outline);
  const earAt = (index: number): Face => [
    itemAt(corners, (index + corners.length - 1) % corners.length),
    itemAt(corners, index),
    itemAt(corners, (index + 1) % corners.length),
  ];
  const isEar = ([a, b, c]: Face): boolean =>
    bend(a, b, c) > 0 && !corners.some((p) => bend(a, b, p) > 0 && bend(b, c, p) > 0 && bend(c, a, p) > 0);
  const faces: Face[] = [];
  while (corners.length > 2) {
    const found = corners.findIndex((_, index) => isEar(earAt(index)));
    const ear = Math.max(0, found);
    faces.push(earAt(ear));
    corners.splice(ear, 1);
  }
  return faces;
}

export function extruded(outline: readonly Vec[], depth: number): Face[] {
  const corners = anticlockwise(outline);
  const loop = [...corners, itemAt(corners, 0)];
  const front = (corner: Vec): Vec => plus(corner, [0, 0, depth / 2]);
  const back = (corner: Vec): Vec => plus(corner, [0, 0, -depth / 2]);
  const lids = filled(corners).flatMap(([a, b, c]): Face[] => [
    [front(a), front(b), front(c)],
    [back(c), back(b), back(a)],
  ]);
  return [...lids, ...skin([loop.map(back), loop.map(front)])];
}

/** A regular outline of radius 1 with a corner at the top. A `waist` below 1 makes it a star. */
export function rosette(corners: number, waist = 1): Vec[] {
  return Array.from({ length: corners }, (_, corner) => {
    const reach = corner % 2 ? waist : 1;
    const angle = (corner / corners) * TAU;
    return [Math.sin(angle) * reach, Math.cos(angle) * reach, 0];
  });
}
