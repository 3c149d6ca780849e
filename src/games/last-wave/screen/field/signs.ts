/** Small signs that several kinds of thing share. */
import { clamp, TAU } from '../../../../sim/maths.ts';
import type { Arena } from './pictures.ts';

/** Stars that circle a stunned head. */
export function drawDizziness(arena: Arena, x: number, y: number, z: number, radius: number): void {
  const turn = arena.lighting.uniforms.seconds.value * 5;
  for (let star = 0; star < 3; star++) {
    const angle = turn + (star / 3) * TAU;
    const east = x + Math.cos(angle) * radius;
    const south = z - y * 0.4 + Math.sin(angle) * radius * 0.6;
    arena.labels.in().add('dizzy', east, y, south, 0.12 + radius * 0.22, angle);
  }
}

/** Clear of the HUD above and the thumbs below, in CSS pixels. */
const MARGIN = { side: 22, top: 135, bottom: 70 };
const POINTER_PIXELS = 14;

/** An arrow at the edge of the screen, toward something that is off it. */
export function pointAt({ camera, labels }: Arena, x: number, z: number, colour: string): void {
  if (camera.sees(x, 1, z, 0.3)) return;
  const beyond = camera.toScreen(x, 0, z);
  const edge = {
    x: clamp(beyond.x, MARGIN.side, camera.width - MARGIN.side),
    y: clamp(beyond.y, MARGIN.top, camera.height - MARGIN.bottom),
  };
  const spot = camera.toGround(edge);
  const turn = Math.atan2(edge.y - beyond.y, beyond.x - edge.x);
  labels.in(colour).add('pointer', spot.x, 0, spot.y, POINTER_PIXELS * camera.metresPerPixel, turn);
}
