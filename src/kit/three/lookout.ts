/** Things that stand still are sorted into seen and unseen only when the camera has moved some way. */
import { Vector3 } from 'three';
import type { TiltedCamera } from './camera.ts';

const STRAY_METRES = 0.6;
/** What lies this far off the screen may come onto it before the camera has strayed. */
const MARGIN_METRES = 0.9;

export class Lookout {
  private readonly from = new Vector3(Infinity);
  private width = 0;
  private height = 0;

  constructor(private readonly camera: TiltedCamera) {}

  /** Call it once a frame, with the camera aimed. When it is true, ask `sees` again. */
  hasMoved(): boolean {
    const { eye, width, height } = this.camera;
    const isSame = width === this.width && height === this.height;
    if (isSame && this.from.distanceToSquared(eye.position) < STRAY_METRES ** 2) return false;
    this.from.copy(eye.position);
    this.width = width;
    this.height = height;
    return true;
  }

  /** Whether any of a ball can be on the screen until `hasMoved` is next true. */
  sees(x: number, y: number, z: number, radius: number): boolean {
    return this.camera.sees(x, y, z, radius + MARGIN_METRES);
  }
}
