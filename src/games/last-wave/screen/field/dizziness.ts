import { TAU } from '../../../../sim/maths.ts';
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
