/**
 * The geometry of a skeleton. It runs in every frame, so each thing is changed in place and nothing is allocated.
 * The commonest steps are written out: until the browser has compiled them, a call costs more than its sums.
 */
import { clamp } from '../../sim/maths.ts';
import type { Vec } from './vector.ts';

/** A place or a direction. */
export class Triple {
  constructor(
    public x = 0,
    public y = 0,
    public z = 0,
  ) {}

  get length(): number {
    return Math.sqrt(this.x * this.x + this.y * this.y + this.z * this.z);
  }

  get vec(): Vec {
    return [this.x, this.y, this.z];
  }

  set(x: number, y: number, z: number): this {
    this.x = x;
    this.y = y;
    this.z = z;
    return this;
  }

  copy({ x, y, z }: Triple): this {
    this.x = x;
    this.y = y;
    this.z = z;
    return this;
  }

  add({ x, y, z }: Triple, factor = 1): this {
    this.x += x * factor;
    this.y += y * factor;
    this.z += z * factor;
    return this;
  }

  scale(factor: number): this {
    this.x *= factor;
    this.y *= factor;
    this.z *= factor;
    return this;
  }

  resize(length: number): this {
    return this.scale(length / (this.length || 1));
  }

  toward({ x, y, z }: Triple, share: number): this {
    const kept = 1 - share;
    this.x = this.x * kept + x * share;
    this.y = this.y * kept + y * share;
    this.z = this.z * kept + z * share;
    return this;
  }

  dot({ x, y, z }: Triple): number {
    return this.x * x + this.y * y + this.z * z;
  }

  cross(a: Triple, b: Triple): this {
    return this.set(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
  }

  distanceTo({ x, y, z }: Triple): number {
    return Math.sqrt((this.x - x) ** 2 + (this.y - y) ** 2 + (this.z - z) ** 2);
  }

  /** Returns the index after its last. */
  write(floats: Float32Array, index: number): number {
    floats[index] = this.x;
    floats[index + 1] = this.y;
    floats[index + 2] = this.z;
    return index + 3;
  }

  /** Takes the shortest turn that carries `from` to `to`. Both are of length 1. */
  swing(from: Triple, to: Triple): this {
    const across = (this.dot(from) + this.dot(to)) / Math.max(1e-4, 1 + from.dot(to));
    const along = 2 * this.dot(from);
    return this.add(from, -across).add(to, along - across);
  }
}

/** Turns the first axis toward the second. */
function spin(first: Triple, second: Triple, radians: number): void {
  if (radians === 0) return;
  const cosine = Math.cos(radians);
  const sine = Math.sin(radians);
  const { x, y, z } = first;
  first.x = x * cosine + second.x * sine;
  first.y = y * cosine + second.y * sine;
  first.z = z * cosine + second.z * sine;
  second.x = second.x * cosine - x * sine;
  second.y = second.y * cosine - y * sine;
  second.z = second.z * cosine - z * sine;
}

/** An origin and three axes. Each move and turn is along its own axes, with the signs of `turned`. */
export class Bone {
  readonly at = new Triple();
  readonly x = new Triple(1, 0, 0);
  readonly y = new Triple(0, 1, 0);
  readonly z = new Triple(0, 0, 1);

  copy({ at, x, y, z }: Bone): this {
    this.at.copy(at);
    this.x.copy(x);
    this.y.copy(y);
    this.z.copy(z);
    return this;
  }

  move(x: number, y: number, z: number): this {
    this.at.add(this.x, x).add(this.y, y).add(this.z, z);
    return this;
  }

  pitch(radians: number): this {
    spin(this.y, this.z, radians);
    return this;
  }

  yaw(radians: number): this {
    spin(this.z, this.x, radians);
    return this;
  }

  roll(radians: number): this {
    spin(this.x, this.y, radians);
    return this;
  }

  /** By pitch, yaw and roll. */
  turn(by: Triple): this {
    return this.yaw(by.y).pitch(by.x).roll(by.z);
  }

  /** 0 hides what is on the bone. */
  scale(wide: number, tall = wide, deep = wide): this {
    this.x.scale(wide);
    this.y.scale(tall);
    this.z.scale(deep);
    return this;
  }

  /** Writes a direction of its own as seen from outside. */
  direction(out: Triple, x: number, y: number, z: number): Triple {
    const { x: wide, y: tall, z: deep } = this;
    out.x = wide.x * x + tall.x * y + deep.x * z;
    out.y = wide.y * x + tall.y * y + deep.y * z;
    out.z = wide.z * x + tall.z * y + deep.z * z;
    return out;
  }

  /** Writes a place of its own as seen from outside. */
  place(out: Triple, x: number, y: number, z: number): Triple {
    return this.direction(out, x, y, z).add(this.at);
  }

  /** The reverse of `place`, for a bone that is not scaled. */
  own(out: Triple, place: Triple): Triple {
    out.copy(place).add(this.at, -1);
    return out.set(out.dot(this.x), out.dot(this.y), out.dot(this.z));
  }

  /** Hangs it from one place to another, down its -y, stretched from `metres` to fit. */
  span(from: Triple, to: Triple, hinge: Triple, metres: number): void {
    this.at.copy(from);
    this.x.copy(hinge);
    this.y.copy(from).add(to, -1);
    this.z.cross(hinge, this.y).resize(1);
    this.y.scale(1 / metres);
  }
}

const way = new Triple();
const outward = new Triple();
const joint = new Triple();
const hinge = new Triple();

/** Two bones of one length, which bend to join two places. */
export class Limb {
  readonly upper = new Bone();
  readonly lower = new Bone();

  constructor(private readonly metres: number) {}

  /** The joint, and each bone's front, point toward `bend`. What is out of reach stretches both bones. */
  reach(root: Triple, end: Triple, bend: Triple): void {
    const half = root.distanceTo(end) / 2;
    way.copy(end).add(root, -1).resize(1);
    outward.copy(bend).add(way, -bend.dot(way)).resize(1);
    // A true joint snaps straight over the last few millimetres. This one eases into it.
    const slack = clamp(1 - half / this.metres + 0.06, 0, 0.12);
    const lift = Math.sqrt(Math.max(0, this.metres ** 2 - half ** 2));
    joint.copy(root).add(way, half);
    joint.add(outward, slack < 0.12 ? slack * this.metres * 2.84 : lift);
    hinge.cross(outward, way);
    this.upper.span(root, joint, hinge, this.metres);
    this.lower.span(joint, end, hinge, this.metres);
  }
}
