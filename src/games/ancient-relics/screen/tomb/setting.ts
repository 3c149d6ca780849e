/** Where the tomb's parts stand in a layout, in CSS pixels. */
import type { Lens, TiltedCamera } from '../../../../kit/three/camera.ts';
import { clamp } from '../../../../sim/maths.ts';
import type { Layout } from './layout.ts';

/** So long a lens that the cast looks the same wherever the scene lies on the screen. */
export const LENS: Lens = { pitchDegrees: 20, fieldDegrees: 4 };

/** The guardians' plates lie along the foot of the scene. */
const PLATE_PIXELS = 44;
const LEAST_METRES = { across: 6.6, up: 2.3 };

export interface Setting {
  /** The pixel of the cast's origin: the middle of the line on which they stand. */
  readonly middle: number;
  readonly feet: number;
  readonly pixelsPerMetre: number;
  /** Where the wall meets the floor, and where the floor ends. */
  readonly wallFoot: number;
  readonly ledge: number;
  /** Pixels to a metre of the wall and of what stands by it. */
  readonly unit: number;
  /** The pillars, each with a torch at `torchHeight`. */
  readonly pillars: readonly number[];
  readonly torchHeight: number;
}

export function settingOf({ scene, width }: Layout): Setting {
  const ledge = scene.top + scene.height;
  const feet = ledge - Math.max(PLATE_PIXELS, scene.height * 0.16);
  const pixelsPerMetre = Math.max(
    12,
    Math.min(scene.width / LEAST_METRES.across, (feet - scene.top) / LEAST_METRES.up),
  );
  const wallFoot = feet - pixelsPerMetre * 0.62;
  const unit = clamp((wallFoot - scene.top) / 2.7, 26, scene.width / 6.6);
  const middle = scene.left + scene.width / 2;
  const gap = scene.width * 0.62;
  const pillars = [-3.5, -2.5, -1.5, -0.5, 0.5, 1.5, 2.5, 3.5]
    .map((step) => middle + step * gap)
    .filter((x) => x > -unit && x < width + unit);
  const torchHeight = Math.max(scene.top + unit * 0.55, wallFoot - unit * 1.85);
  return { middle, feet, pixelsPerMetre, wallFoot, ledge, unit, pillars, torchHeight };
}

/** Puts the cast's origin on its pixel, shifted by a shake. */
export function aimAt(camera: TiltedCamera, setting: Setting, shakeX: number, shakeY: number): void {
  const { middle, feet, pixelsPerMetre } = setting;
  const across = camera.width / pixelsPerMetre;
  camera.aim(0, 0, across);
  // Sliding the eye in its own plane keeps the origin's distance, and so its scale.
  camera.eye.translateX((camera.width / 2 - middle - shakeX) / pixelsPerMetre);
  camera.eye.translateY((feet + shakeY - camera.height / 2) / pixelsPerMetre);
  camera.eye.updateMatrixWorld();
}
