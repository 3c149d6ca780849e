/** The ways in which a stone is cut. Each is the same behind as in front, so that it can tumble. */
import type { Finish } from '../../../../kit/three/model.ts';
import { filled, skin, type Face } from '../../../../kit/three/solids.ts';
import {
  between,
  minus,
  plus,
  pointsOf,
  times,
  unit,
  type Points,
  type Vec,
} from '../../../../kit/three/vector.ts';
import { itemAt } from '../../../../sim/ids.ts';

export const GEM: Finish = { faceted: true, shine: 1 };
export const METAL: Finish = { faceted: true, shine: 0.75 };
export const GOLD = '#ffc226';

const flipped = ([x, y, z]: Vec): Vec => [x, y, -z];
const closed = (ring: readonly Vec[]): Vec[] => [...ring, itemAt(ring, 0)];
const next = (ring: readonly Vec[], index: number, by = 1): Vec =>
  itemAt(ring, (index + by + ring.length) % ring.length);

export function bothSides(front: readonly Face[]): Face[] {
  return [...front, ...front.map(([a, b, c]): Face => [flipped(c), flipped(b), flipped(a)])];
}

/** The right half of an outline, from the bottom up, and its mirror image: anticlockwise, as every cut needs. */
export function mirrored(half: Points): Vec[] {
  const right = pointsOf(half);
  const left = right.filter(([x]) => x > 0).map(([x, y, z]): Vec => [-x, y, z]);
  return [...right, ...left.reverse()];
}

export function circle(radius: number, corners: number): Vec[] {
  return Array.from({ length: corners }, (_, corner): Vec => {
    const angle = ((corner + 0.5) / corners) * Math.PI * 2;
    return [Math.cos(angle) * radius, Math.sin(angle) * radius, 0];
  });
}

/** Rings of the outline, each a share of its size and a height. The last is a flat table, unless `isOpen`. */
export function stepped(outline: readonly Vec[], steps: Points, isOpen = false): Face[] {
  const rings = pointsOf(steps).map(([share, z]) => outline.map(([x, y]): Vec => [x * share, y * share, z]));
  return [...skin(rings.map(closed)), ...(isOpen ? [] : filled(itemAt(rings, rings.length - 1)))];
}

/** A crown of triangles, from the outline up to a table that is `share` of its size, and rises by `peak` to its middle. */
export function brilliant(outline: readonly Vec[], share: number, height: number, peak = 0): Face[] {
  const table = outline.map((corner, index) =>
    plus(times(between(corner, next(outline, index), 0.5), share), [0, 0, height]),
  );
  const crown = outline.flatMap((corner, index): Face[] => [
    [corner, next(outline, index), itemAt(table, index)],
    [corner, itemAt(table, index), next(table, index, -1)],
  ]);
  return [
    ...crown,
    ...table.map((corner, index): Face => [corner, next(table, index), [0, 0, height + peak]]),
  ];
}

/** An even chamfer, which suits an outline with hollows. */
export function bevelled(outline: readonly Vec[], inset: number, height: number): Face[] {
  const top = outline.map((corner, index): Vec => {
    const [from, to] = [
      unit(minus(corner, next(outline, index, -1))),
      unit(minus(next(outline, index), corner)),
    ];
    const reach = inset / Math.max(0.5, 1 + from[0] * to[0] + from[1] * to[1]);
    return [corner[0] - (from[1] + to[1]) * reach, corner[1] + (from[0] + to[0]) * reach, height];
  });
  return [...skin([closed(outline), closed(top)]), ...filled(top)];
}
