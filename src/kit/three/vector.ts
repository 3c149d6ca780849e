/** The little geometry that building a model needs. It is free of three.js, so that menus can use models too. */

/** Metres. Y is up, and a figure faces +z. */
export type Vec = readonly [x: number, y: number, z: number];

export const ORIGIN: Vec = [0, 0, 0];

export const plus = (a: Vec, b: Vec): Vec => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
export const minus = (a: Vec, b: Vec): Vec => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
export const times = (a: Vec, factor: number): Vec => [a[0] * factor, a[1] * factor, a[2] * factor];
export const dot = (a: Vec, b: Vec): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const lengthOf = (a: Vec): number => Math.sqrt(dot(a, a));
export const unit = (a: Vec): Vec => times(a, 1 / (lengthOf(a) || 1));
export const between = (a: Vec, b: Vec, share: number): Vec => plus(a, times(minus(b, a), share));

export function cross(a: Vec, b: Vec): Vec {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

/** Rolls about z, then pitches about x (the top goes forward), then yaws about y (the front goes to +x). */
export function turned([x, y, z]: Vec, [pitch, yaw, roll]: Vec): Vec {
  const rolledX = x * Math.cos(roll) - y * Math.sin(roll);
  const rolledY = x * Math.sin(roll) + y * Math.cos(roll);
  const pitchedZ = rolledY * Math.sin(pitch) + z * Math.cos(pitch);
  return [
    rolledX * Math.cos(yaw) + pitchedZ * Math.sin(yaw),
    rolledY * Math.cos(pitch) - z * Math.sin(pitch),
    pitchedZ * Math.cos(yaw) - rolledX * Math.sin(yaw),
  ];
}

/** Points are written as in SVG: `'0 0, 0.4 1'`. A missing figure is 0. */
export type Points = string | readonly Vec[];

export function pointsOf(points: Points): readonly Vec[] {
  if (typeof points !== 'string') return points;
  return points.split(',').map((point) => {
    const [x = 0, y = 0, z = 0] = point.trim().split(/\s+/).map(Number);
    return [x, y, z];
  });
}

const packedColours = new Map<string, number>();

/** `#rrggbb` as one number. A float holds all 24 bits, so a shader can unpack it. */
export function packed(colour: string): number {
  let value = packedColours.get(colour);
  if (value === undefined) {
    value = parseInt(colour.slice(1, 7), 16);
    packedColours.set(colour, value);
  }
  return value;
}

export function channelsOf(colour: string): Vec {
  const value = packed(colour);
  return [(value >> 16) / 255, ((value >> 8) & 255) / 255, (value & 255) / 255];
}
