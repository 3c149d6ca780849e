/** Builds a model from coloured parts. The result is plain arrays, for the GPU or for a portrait. */
import { extruded, filled, lathed, rosette, sphere, swept, type Face } from './solids.ts';
import { between, channelsOf, cross, lengthOf, minus, ORIGIN, plus, pointsOf } from './vector.ts';
import { turned, unit, type Points, type Vec } from './vector.ts';

/** What moves a part. `cloth` ripples below its pivot, `flame` flickers, and `spin` turns with the phase. */
export const BONES = {
  still: 0,
  body: 1,
  head: 2,
  weaponArm: 3,
  offArm: 4,
  tail: 5,
  legA: 6,
  legB: 7,
  cloth: 8,
  flame: 9,
  spin: 10,
};

/** A part in this colour takes the tint of each copy. */
export const TINTED = '#ffffff';
export const SIDES = [-1, 1];

export interface Place {
  readonly at?: Vec;
  /** Pitch, yaw and roll. */
  readonly turn?: Vec;
  /** Never negative: that would turn the part inside out. */
  readonly scale?: number | Vec;
}

export interface Finish extends Place {
  /** The colour shades into this one toward the top. */
  readonly top?: string;
  /** 1 gives a metal's glint. */
  readonly shine?: number;
  /** 1 ignores the light. */
  readonly glow?: number;
  /** False leaves out the outline, which halves the part's triangles. */
  readonly ink?: boolean;
  readonly faceted?: boolean;
  readonly sides?: number;
}

/** A vertex is position, normal, colour, then shine, glow and ink, then its bone's pivot and number. */
export const VERTEX_FLOATS = 16;

export interface Model {
  readonly vertices: Float32Array;
  readonly indices: Uint32Array;
}

function moved(point: Vec, { at = ORIGIN, turn = ORIGIN, scale = 1 }: Place): Vec {
  const [wide, tall, deep] = typeof scale === 'number' ? [scale, scale, scale] : scale;
  const scaled: Vec = [point[0] * wide, point[1] * tall, point[2] * deep];
  return plus(at, turn === ORIGIN ? scaled : turned(scaled, turn));
}

const areaNormal = ([a, b, c]: Face): Vec => cross(minus(b, a), minus(c, a));
const keyOf = ([x, y, z]: Vec): number =>
  (Math.round(x * 500) * 65_536 + Math.round(y * 500)) * 65_536 + Math.round(z * 500);

/** The mean direction of the faces that meet at each corner. Faces that lie alike count once. */
function weldedNormals(faces: readonly Face[]): (corner: Vec) => Vec {
  const meeting = new Map<number, Map<number, Vec>>();
  for (const face of faces) {
    const normal = unit(areaNormal(face));
    for (const key of face.map(keyOf)) {
      meeting.set(key, (meeting.get(key) ?? new Map<number, Vec>()).set(keyOf(normal), normal));
    }
  }
  return (corner) => unit([...(meeting.get(keyOf(corner))?.values() ?? [])].reduce(plus, ORIGIN));
}

export class Modeller {
  private readonly vertices: number[] = [];
  private readonly indices: number[] = [];
  private readonly places: Place[] = [];
  private joint = [0, 0, 0, BONES.still];

  constructor(private readonly defaults: Finish) {}

  group(place: Place, build: () => void): void {
    this.places.unshift(place);
    build();
    this.places.shift();
  }

  bone(bone: keyof typeof BONES, pivot: Vec, build: () => void): void {
    const outer = this.joint;
    this.joint = [...this.places.reduce(moved, pivot), BONES[bone]];
    build();
    this.joint = outer;
  }

  ball(colour: string, at: Vec, radii: number | Vec, finish: Finish & { rings?: number } = {}): void {
    this.add(sphere(finish.sides ?? 6, finish.rings ?? 4), colour, { at, scale: radii, ...finish });
  }

  box(colour: string, at: Vec, size: Vec, finish: Finish = {}): void {
    this.plate(colour, at, '-.5 -.5, .5 -.5, .5 .5, -.5 .5', 1, { scale: size, ...finish });
  }

  /** `profile` is radius and height, from the bottom up. `gap` leaves that many radians of the front open. */
  lathe(colour: string, profile: Points, finish: Finish & { gap?: number } = {}): void {
    this.add(lathed(pointsOf(profile), finish.sides ?? 8, finish.gap), colour, finish);
  }

  /** An open tube along a curve, with one ring for each radius: limbs, poles, horns, tails. */
  tube(colour: string, path: Points, radii: readonly number[], finish: Finish = {}): void {
    this.add(swept(pointsOf(path), radii, finish.sides ?? 4), colour, finish);
  }

  /** An outline with thickness, facing +z: blades, crests, shields. */
  plate(colour: string, at: Vec, outline: Points, depth: number, finish: Finish = {}): void {
    this.add(extruded(pointsOf(outline), depth), colour, { at, faceted: true, ...finish });
  }

  /** A one-sided mark with no ink, facing +z: eyes, emblems. */
  decal(colour: string, at: Vec, outline: Points, finish: Finish = {}): void {
    this.add(filled(pointsOf(outline)), colour, { at, ink: false, ...finish });
  }

  spot(colour: string, at: Vec, width: number, height = width, finish: Finish = {}): void {
    this.decal(colour, at, rosette(finish.sides ?? 6), { scale: [width, height, 1], ...finish });
  }

  add(solid: readonly Face[], colour: string, own: Finish = {}): void {
    const finish = { ...this.defaults, ...own };
    const put = (corner: Vec): Vec => this.places.reduce(moved, moved(corner, finish));
    const faces = solid
      .map(([a, b, c]): Face => [put(a), put(b), put(c)])
      .filter((face) => lengthOf(areaNormal(face)) > 1e-7);
    const heights = faces.flat().map((corner) => corner[1]);
    const [lowest, highest] = [Math.min(...heights), Math.max(...heights)];
    const [low, high] = [channelsOf(colour), channelsOf(finish.top ?? colour)];
    const paintAt = (corner: Vec): Vec => between(low, high, (corner[1] - lowest) / (highest - lowest || 1));
    const welded = weldedNormals(faces);

    const emit = (some: readonly Face[], normalAt: (corner: Vec) => Vec, surface: Vec): void => {
      const known = new Map<number, number>();
      for (const corner of some.flat()) {
        let index = known.get(keyOf(corner));
        if (index === undefined) {
          index = this.vertices.length / VERTEX_FLOATS;
          known.set(keyOf(corner), index);
          this.vertices.push(...corner, ...normalAt(corner), ...paintAt(corner), ...surface, ...this.joint);
        }
        this.indices.push(index);
      }
    };
    const surface: Vec = [finish.shine ?? 0, finish.glow ?? 0, 0];
    if (finish.faceted) for (const face of faces) emit([face], () => unit(areaNormal(face)), surface);
    else emit(faces, welded, surface);
    if (finish.ink === false) return;
    // The outline is an inside-out copy that the shader swells. In the same buffer, it costs no draw call.
    const insideOut = faces.map(([a, b, c]): Face => [c, b, a]);
    emit(insideOut, welded, [0, 0, 1]);
  }

  finished(): Model {
    return { vertices: new Float32Array(this.vertices), indices: new Uint32Array(this.indices) };
  }
}

export type Build = (m: Modeller) => void;

export function modelOf(build: Build, defaults: Finish = {}): Model {
  const modeller = new Modeller(defaults);
  build(modeller);
  return modeller.finished();
}
