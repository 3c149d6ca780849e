/** The last portal's own signs: the seals that the others put on it, and the storm of its later phases. */
import type { Figures } from '../../../../kit/three/figures.ts';
import { poseAt } from '../../../../kit/three/pose.ts';
import { TAU } from '../../../../sim/maths.ts';
import { PORTAL_IDS } from '../../content/map.ts';
import type { Site } from '../../protocol-map.ts';
import type { FinaleView, View } from '../../protocol-view.ts';
import { BLUSH, FROST, MAGENTA } from '../cast/palette.ts';
import { splinter } from '../cast/portals.ts';
import { PHASE_LOOKS } from '../looks/phases.ts';
import { BURSTS } from './bursts.ts';
import type { Scene } from './pictures.ts';
import type { Stirs } from './stirs.ts';

const ORBIT_METRES = 8;
const SEAL = { asideMetres: 2, metres: 5.5, tetherMetres: 26 };

export class Finale {
  private readonly splinters: Figures;

  constructor(
    private readonly scene: Scene,
    private readonly stirs: Stirs,
  ) {
    this.splinters = scene.figures(splinter);
  }

  draw(view: View, { phase, seal }: FinaleView, site: Site): void {
    const { floor, particles, shadows } = this.scene;
    const { deep, bright, splinters, haste, windMetres, motes } = PHASE_LOOKS[phase];
    const turn = this.stirs.seconds * haste;
    if (seal > 0) this.drawSeals(view, site);
    if (windMetres > 0) floor.in(deep, 0.45).swirl(site.x, site.y, windMetres, 4, -turn * 2);
    for (let piece = 0; piece < splinters; piece++) {
      const angle = (piece / splinters) * TAU + turn * 0.25;
      const pose = poseAt(
        site.x + Math.cos(angle) * ORBIT_METRES,
        site.y + Math.sin(angle) * ORBIT_METRES,
        turn + piece,
      );
      pose.y = 4 + Math.sin(turn + piece * 2) * 0.8;
      pose.scale = 1.45;
      pose.tint = bright;
      shadows.add(pose.x, pose.z, 0.5);
      this.splinters.add(pose);
    }
    if (this.stirs.sometimes(splinters)) particles.burst(BURSTS[motes], site.x, 6, site.y, 1.6);
  }

  /** A padlock for each other portal that stands, named for it, on a tether that runs south toward it. */
  private drawSeals({ portals }: View, { id, x, y }: Site): void {
    const { floor, labels } = this.scene;
    const sealing = PORTAL_IDS.filter((other) => other !== id && portals[other].state === 'enemy');
    sealing.forEach((other, place) => {
      const east = x + (place * 2 - sealing.length + 1) * SEAL.asideMetres;
      floor.in(MAGENTA, 0.8).streak(east, y - 2, -TAU / 4, SEAL.tetherMetres, 0.4);
      floor
        .in(BLUSH)
        .ring(east, y + (1 - ((this.stirs.seconds * 0.5) % 1)) * SEAL.tetherMetres * 0.6, 0.35, 1);
      labels.in().add('lock', east, SEAL.metres + 0.8, y, 1.8);
      labels.in(FROST).add(other, east, SEAL.metres, y, 0.85);
    });
  }
}
