/** The pieces that answers to events are made of. */
import type { Jolt } from '../../../../kit/jolt.ts';
import { gameOption } from '../../../../kit/settings.ts';
import type { Burst } from '../../../../kit/three/particles.ts';
import type { Traces } from '../../../../kit/three/traces.ts';
import type { Point } from '../../../../sim/maths.ts';
import { about } from '../../about.ts';
import { CYAN } from '../cast/palette.ts';
import { BURSTS } from './bursts.ts';
import type { PictureId, Scene } from './pictures.ts';

const DIGIT_METRES = 1.05;
const LEAST_DIGIT_PIXELS = 19;

export class Effects {
  constructor(private readonly to: { readonly scene: Scene; readonly traces: Traces; readonly jolt: Jolt }) {}

  isSeen({ x, y }: Point): boolean {
    return this.to.scene.camera.sees(x, 1, y, 5);
  }

  burst(burst: Burst<PictureId>, at: Point, height = 1.4, size = 1): void {
    if (this.isSeen(at)) this.to.scene.particles.burst(burst, at.x, height, at.y, size);
  }

  flourish(at: Point, metres: number, colour = CYAN): void {
    this.to.traces.ring(at, metres, colour);
    this.burst(BURSTS.glory, at);
  }

  number(figures: string, at: Point, colour: string, size: number): void {
    const { particles, camera } = this.to.scene;
    if (!this.isSeen(at) || !gameOption(about, 'damage-numbers')) return;
    const height = Math.max(DIGIT_METRES, LEAST_DIGIT_PIXELS * camera.metresPerPixel) * size;
    particles.number(figures, at.x, 3.4, at.y - 1.4, colour, height);
  }

  collapse(at: Point, debris: Burst<PictureId>, colour: string): void {
    const { traces, jolt } = this.to;
    if (!this.isSeen(at)) return;
    for (const metres of [7, 18]) traces.ring(at, metres, colour);
    this.burst(debris, at, 2.5, 2);
    this.burst(BURSTS.dust, at, 0.6, 2.2);
    jolt.stop(0.1);
    jolt.shake(1);
  }
}
