/** A tilted camera that looks north, along -z, at a point on the ground. */
import { PerspectiveCamera, Vector3 } from 'three';
import type { Point } from '../../sim/maths.ts';
import type { Pose } from './pose.ts';

export interface Lens {
  /** Down from the level. */
  readonly pitchDegrees: number;
  /** Across the screen's diagonal, so that the perspective is the same on every shape of screen. */
  readonly fieldDegrees: number;
}

const toRadians = (degrees: number): number => (degrees * Math.PI) / 180;

export class TiltedCamera {
  readonly eye = new PerspectiveCamera();
  readonly pitch: number;
  /** The screen, in CSS pixels. */
  width = 1;
  height = 1;
  /** At the point that it looks at. */
  metresPerPixel = 1;
  private readonly spot = new Vector3();
  private readonly sine: number;
  private readonly cosine: number;
  /** The tangent of half the field of view, up and down. */
  private spread = 1;

  constructor(private readonly lens: Lens) {
    this.pitch = toRadians(lens.pitchDegrees);
    this.eye.rotation.x = -this.pitch;
    this.sine = Math.sin(this.pitch);
    this.cosine = Math.cos(this.pitch);
  }

  resize(width: number, height: number): void {
    this.width = width;
    this.height = height;
    this.spread = (Math.tan(toRadians(this.lens.fieldDegrees) / 2) * height) / Math.hypot(width, height);
  }

  /** Puts (x, z) in the middle of the screen, with `metresAcross` of the ground from its left to its right. */
  aim(x: number, z: number, metresAcross: number): void {
    const { eye } = this;
    this.metresPerPixel = metresAcross / this.width;
    const distance = (this.metresPerPixel * this.height) / 2 / this.spread;
    const reshaped = eye.far !== distance * 3 || eye.aspect !== this.width / this.height;
    eye.aspect = this.width / this.height;
    eye.fov = (Math.atan(this.spread) * 360) / Math.PI;
    eye.near = distance * 0.3;
    eye.far = distance * 3;
    eye.position.set(x, this.sine * distance, z + this.cosine * distance);
    if (reshaped) eye.updateProjectionMatrix();
    eye.updateMatrixWorld();
  }

  /** Whether any of a ball is on the screen. It is asked for every figure in every frame, so it is written out. */
  sees(x: number, y: number, z: number, radius: number): boolean {
    const { position, aspect } = this.eye;
    const below = position.y - y;
    const ahead = position.z - z;
    const halfHeight = (below * this.sine + ahead * this.cosine) * this.spread;
    const up = ahead * this.sine - below * this.cosine;
    return Math.abs(up) < halfHeight + radius && Math.abs(x - position.x) < halfHeight * aspect + radius;
  }

  /** Slides a figure toward the eye. It looks the same, but less can stand in front of it. */
  bringForward(pose: Pose, metres: number): void {
    const { position } = this.eye;
    const share = metres / position.distanceTo(this.spot.set(pose.x, pose.y, pose.z));
    pose.x += (position.x - pose.x) * share;
    pose.y += (position.y - pose.y) * share;
    pose.z += (position.z - pose.z) * share;
    pose.scale *= 1 - share;
  }

  /** In CSS pixels of the canvas. */
  toScreen(x: number, y: number, z: number): Point {
    const spot = this.spot.set(x, y, z).project(this.eye);
    return { x: ((1 + spot.x) / 2) * this.width, y: ((1 - spot.y) / 2) * this.height };
  }

  /** The ground under a pixel. Its `y` is the world's z. */
  toGround(pixel: Point): Point {
    const { position } = this.eye;
    const ray = this.spot.set((pixel.x / this.width) * 2 - 1, 1 - (pixel.y / this.height) * 2, 0.5);
    ray.unproject(this.eye).sub(position);
    const steps = -position.y / ray.y;
    return { x: position.x + ray.x * steps, y: position.z + ray.z * steps };
  }
}
