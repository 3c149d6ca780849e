/** A fallen hero whom an ally could raise: where to stand, how far it has come, and the way there. */
import { TAU, type Point } from '../../../../sim/maths.ts';
import { FROST, MINT, OBSIDIAN } from '../cast/palette.ts';
import type { Scene } from './pictures.ts';
import { drawCall } from './signposts.ts';

const BEADS = 16;

export function drawRescue(scene: Scene, { x, y }: Point, reachMetres: number, raised: number): void {
  const { floor, sprites, labels, lighting } = scene;
  drawCall(scene, { x, y }, MINT, 'cross');
  const seconds = lighting.uniforms.seconds.value;
  floor.in(MINT, 0.4 + raised * 0.5).pool(x, y, reachMetres * 1.2);
  floor.in(OBSIDIAN, 0.55).ring(x, y, reachMetres + 0.3, 0.02, 0.5);
  for (let bead = 0; bead < BEADS; bead++) {
    const angle = (bead / BEADS - 0.25) * TAU;
    const isLit = bead < raised * BEADS;
    sprites
      .in(isLit ? MINT : FROST)
      .add(
        'gem',
        x + Math.cos(angle) * reachMetres,
        0,
        y + Math.sin(angle) * reachMetres,
        isLit ? 0.55 : 0.28,
      );
  }
  labels.in(MINT).add('cross', x, 6 + Math.sin(seconds * 4) * 0.4, y, 0.85);
  if (raised > 0) labels.in(MINT).bar(x, 8.6, y, 3, 0.36, raised);
}
