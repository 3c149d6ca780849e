/** A camera that can stand anywhere, and fill any part of the canvas, any way up. */
import { Camera, Matrix4, Vector3, Vector4 } from 'three';
import type { Point } from '../../sim/maths.ts';

const UP = new Vector3(0, 1, 0);
const MIRROR = new Matrix4().makeScale(-1, 1, 1);
const NEAR_METRES = 0.3;
const FAR_METRES = 150;

export class FreeCamera {
  readonly eye = new Camera();
  /** Left, bottom, width and height on the canvas, in CSS pixels. */
  readonly viewport = new Vector4(0, 0, 1, 1);
  /** Set these two, and then call `aim`. */
  readonly from = new Vector3();
  readonly at = new Vector3();
  /** Swaps left and right. Sprites still read the right way round. */
  mirrored = false;
  /** The picture, as the one for whom it is upright sees it. */
  width = 1;
  height = 1;
  focalPixels = 1;
  private readonly turn = new Matrix4();
  private readonly upright = new Matrix4();
  private readonly spot = new Vector3();

  constructor() {
    this.eye.matrixWorldAutoUpdate = false;
  }

  /** The picture is turned anticlockwise by `quarterTurns` within its part of the canvas. */
  fill(left: number, bottom: number, width: number, height: number, quarterTurns = 0): void {
    this.viewport.set(left, bottom, width, height);
    this.width = quarterTurns % 2 ? height : width;
    this.height = quarterTurns % 2 ? width : height;
    this.turn.makeRotationZ((quarterTurns * Math.PI) / 2);
  }

  /**
   * A metre, seen from a metre away, is `focalPixels` long. The point `at` falls on the pixel (x, y): the lens is
   * shifted to put it there, so that walls stay upright.
   */
  aim(focalPixels: number, x: number, y: number): void {
    const { matrixWorld, matrixWorldInverse, projectionMatrix } = this.eye;
    this.focalPixels = focalPixels;
    matrixWorld.lookAt(this.from, this.at, UP).setPosition(this.from);
    if (this.mirrored) matrixWorld.multiply(MIRROR);
    matrixWorldInverse.copy(matrixWorld).invert();
    const scale = NEAR_METRES / focalPixels;
    const [right, bottom] = [(this.width - x) * scale, (y - this.height) * scale];
    this.upright.makePerspective(-x * scale, right, y * scale, bottom, NEAR_METRES, FAR_METRES);
    projectionMatrix.multiplyMatrices(this.turn, this.upright);
  }

  /** In CSS pixels of the upright picture. */
  toScreen(x: number, y: number, z: number): Point {
    const spot = this.spot.set(x, y, z).applyMatrix4(this.eye.matrixWorldInverse).applyMatrix4(this.upright);
    return { x: ((1 + spot.x) / 2) * this.width, y: ((1 - spot.y) / 2) * this.height };
  }
}
