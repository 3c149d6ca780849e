/**
 * Draws a model on a 2D canvas, with no WebGL and no three.js, so that covers and menus show the game's own
 * figures. It follows the figure shader: the same stances, light and ink.
 */
import { itemAt } from '../../sim/ids.ts';
import { bake, type Sprite } from '../canvas/sprite.ts';
import { atOnce } from '../jobs.ts';
import { smoothstep } from '../easing.ts';
import { BONES, VERTEX_FLOATS, type Model } from './model.ts';
import { ACTIONS, struckShare, woundShare, type Action, type Joint } from './pose.ts';
import { between, dot, minus, plus, turned, unit, type Vec } from './vector.ts';

export interface Posture {
  /** 0 faces the viewer, and more turns it to the viewer's right. */
  readonly yaw?: number;
  /** How far the viewer looks down on it. */
  readonly pitch?: number;
  readonly action?: Action;
  readonly progress?: number;
  /** From -1 to 1: which leg is forward, and how far. */
  readonly gait?: number;
}

interface Corner {
  readonly at: Vec;
  readonly normal: Vec;
  readonly paint: Vec;
  readonly finish: Vec;
}

const SUN = unit([-0.6, 0.55, 0.6]);
const GLINT = unit(plus(SUN, [0, 0, 1]));
const KEY: Vec = [1.1, 1.02, 0.9];
const FILL: Vec = [0.6, 0.6, 0.82];
const RIM: Vec = [0.4, 0.36, 0.3];
const INK: Vec = [0.11, 0.06, 0.12];
const INK_METRES = 0.038;
const WAIST: Vec = [0, 0.4, 0];
/** It is drawn up to twice as large and then shrunk, for smooth edges. Fine pixels need less of that. */
const FINE_PIXELS_PER_METRE = 150;
const TRIANGLES_PER_STEP = 150;

function jointOf(bone: number, { action = 'swing', progress = 1, gait = 0 }: Posture): Joint {
  if (bone === BONES.legA) return [gait, 0, 0, 0];
  if (bone === BONES.legB) return [-gait, 0, 0, 0];
  const part = [BONES.weaponArm, BONES.offArm, BONES.body].indexOf(bone);
  if (part < 0) return [0, 0, 0, 0];
  const [wound, struck] = ACTIONS[action];
  const mixed = (axis: 0 | 1 | 2 | 3): number =>
    itemAt(wound, part)[axis] * woundShare(progress) + itemAt(struck, part)[axis] * struckShare(progress);
  return [mixed(0), mixed(1), mixed(2), mixed(3)];
}

function posedCorner(vertex: Float32Array, posture: Posture): Corner {
  const read = (from: number): Vec => [vertex[from] ?? 0, vertex[from + 1] ?? 0, vertex[from + 2] ?? 0];
  let [at, normal] = [read(0), read(3)];
  const bend = (pivot: Vec, [pitch, yaw, roll, push]: Joint): void => {
    at = plus(plus(pivot, turned(minus(at, pivot), [pitch, yaw, roll])), [0, 0, push]);
    normal = turned(normal, [pitch, yaw, roll]);
  };
  const bone = vertex[15] ?? 0;
  if (bone !== BONES.body) bend(read(12), jointOf(bone, posture));
  if (bone >= BONES.body && bone <= BONES.tail) bend(WAIST, jointOf(BONES.body, posture));
  bend([0, 0, 0], [0, posture.yaw ?? 0, 0, 0]);
  bend([0, 0, 0], [posture.pitch ?? 0.2, 0, 0, 0]);
  const finish = read(9);
  const swell = (finish[2] * INK_METRES) / Math.max(0.35, Math.hypot(normal[0], normal[1]));
  at = plus(at, [normal[0] * swell, normal[1] * swell, -finish[2] * INK_METRES * 0.5]);
  return { at, normal, paint: read(6), finish };
}

function shade(pixels: Uint8ClampedArray, index: number, paint: Vec, normal: Vec, finish: Vec): void {
  const sunward = dot(normal, SUN);
  const lit = smoothstep(0.14, 0.3, sunward);
  const warmth = 0.8 + 0.14 * sunward + 0.08 * smoothstep(0.62, 0.7, sunward);
  const rim = smoothstep(0.6, 0.75, normal[0] * 0.9 + normal[1] * 0.3 - normal[2] * 0.2);
  const glint = finish[0] * 0.34 * smoothstep(0.94, 0.96, dot(normal, GLINT));
  for (const channel of [0, 1, 2] as const) {
    const light = FILL[channel] * (1 - lit) + KEY[channel] * warmth * lit;
    const solid = paint[channel] * light + RIM[channel] * rim * (0.3 + paint[channel]) + glint;
    const glowing = solid + (paint[channel] - solid) * finish[1];
    pixels[index * 4 + channel] = 255 * (finish[2] ? paint[channel] * 0.14 + INK[channel] : glowing);
  }
  pixels[index * 4 + 3] = 255;
}

/** The corners are in pixels, with y down. */
function fillTriangle(image: ImageData, depths: Float32Array, a: Corner, b: Corner, c: Corner): void {
  const [[ax, ay, az], [bx, by, bz], [cx, cy, cz]] = [a.at, b.at, c.at];
  const area = (bx - ax) * (cy - ay) - (by - ay) * (cx - ax);
  if (area >= 0) return;
  const [left, right] = [Math.ceil(Math.min(ax, bx, cx)), Math.max(ax, bx, cx)];
  const bottom = Math.max(ay, by, cy);
  for (let y = Math.ceil(Math.min(ay, by, cy)); y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      const toB = ((x - ax) * (cy - ay) - (y - ay) * (cx - ax)) / area;
      const toC = ((bx - ax) * (y - ay) - (by - ay) * (x - ax)) / area;
      const depth = az + (bz - az) * toB + (cz - az) * toC;
      const index = y * image.width + x;
      if (toB < 0 || toC < 0 || toB + toC > 1 || depth <= (depths[index] ?? 0)) continue;
      depths[index] = depth;
      const blend = (first: Vec, second: Vec, third: Vec): Vec =>
        between(between(first, second, toB / (1 - toC || 1)), third, toC);
      const normal = unit(blend(a.normal, b.normal, c.normal));
      shade(image.data, index, blend(a.paint, b.paint, c.paint), normal, a.finish);
    }
  }
}

/** The sprite's units are metres, with the feet at (0, 0). */
export function portrait(model: Model, pixelsPerMetre: number, posture: Posture = {}): Sprite {
  return atOnce(portraitInSteps(model, pixelsPerMetre, posture));
}

/** For loading: a large figure takes the time of ten frames. */
export function* portraitInSteps(
  { vertices, indices }: Model,
  pixelsPerMetre: number,
  posture: Posture,
): Generator<void, Sprite, void> {
  const posed = Array.from({ length: vertices.length / VERTEX_FLOATS }, (_, vertex) =>
    posedCorner(vertices.subarray(vertex * VERTEX_FLOATS), posture),
  );
  yield;
  const [xs, ys] = [posed.map(({ at }) => at[0]), posed.map(({ at }) => -at[1])];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const bounds = { left, top, width: Math.max(...xs) - left, height: Math.max(...ys) - top };
  const density = Math.min(pixelsPerMetre * 2, Math.max(pixelsPerMetre * 1.5, FINE_PIXELS_PER_METRE));
  const corners = posed.map((corner): Corner => {
    const [x, y, z] = corner.at;
    return { ...corner, at: [(x - left) * density, (-y - top) * density, z] };
  });
  const image = new ImageData(Math.ceil(bounds.width * density) + 1, Math.ceil(bounds.height * density) + 1);
  const depths = new Float32Array(image.width * image.height).fill(-Infinity);
  const cornerAt = (place: number): Corner => itemAt(corners, itemAt(indices, place));
  for (let first = 0; first < indices.length; first += 3) {
    if (first % (TRIANGLES_PER_STEP * 3) === 0) yield;
    fillTriangle(image, depths, cornerAt(first), cornerAt(first + 1), cornerAt(first + 2));
  }
  return bake(bounds, density, (pen) => pen.putImageData(image, 0, 0));
}
