import { clamp, type Point } from '../../sim/maths.ts';
import type { TiltedCamera } from './camera.ts';
import type { Sprites } from './sprites.ts';

/** Clear of the HUD above and the thumbs below, in CSS pixels. */
const MARGIN = { side: 22, top: 135, bottom: 70 };
const POINTER_PIXELS = 14;

interface Pointing {
  readonly camera: TiltedCamera;
  readonly labels: Pick<Sprites<'pointer'>, 'add'> & { in(colour: string): unknown };
}

/** An arrow at the edge of the screen, toward something that is off it. Returns the ground under the arrow. */
export function pointAt(
  { camera, labels }: Pointing,
  x: number,
  z: number,
  colour: string,
  margin = MARGIN,
): Point | null {
  if (camera.sees(x, 1, z, 0.3)) return null;
  // A place behind the eye has no pixel, so a nearer one on the same bearing stands in for it.
  const beyond = camera.toScreen(x, 0, Math.min(z, camera.eye.position.z));
  const edge = {
    x: clamp(beyond.x, margin.side, camera.width - margin.side),
    y: clamp(beyond.y, margin.top, camera.height - margin.bottom),
  };
  const spot = camera.toGround(edge);
  const turn = Math.atan2(edge.y - beyond.y, beyond.x - edge.x);
  labels.in(colour);
  labels.add('pointer', spot.x, 0, spot.y, POINTER_PIXELS * camera.metresPerPixel, turn);
  return spot;
}
