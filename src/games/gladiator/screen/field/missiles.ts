/** The net and the sand, in flight. */
import { Vector3 } from 'three';
import { easeOut } from '../../../../kit/easing.ts';
import type { Figures } from '../../../../kit/three/figures.ts';
import { poseAt } from '../../../../kit/three/pose.ts';
import { lerp } from '../../../../sim/maths.ts';
import type { KitMove } from '../../protocol-kit.ts';
import { thrownNet } from '../figures/net.ts';
import { BURSTS, SHOWERS } from './bursts.ts';
import type { Scene } from './pictures.ts';
import type { Sparks } from './sparks.ts';
import type { Spot } from './spot.ts';
import type { Shown } from './timeline.ts';

export class Missiles {
  private readonly nets: Figures;
  private readonly place = new Vector3();

  constructor(
    private readonly scene: Scene,
    private readonly sparks: Sparks,
  ) {
    this.nets = scene.figures(thrownNet);
  }

  draw(
    move: KitMove,
    { x, z, heading, phase, done, ticks }: Shown,
    hand: Spot,
    elapsedSeconds: number,
  ): void {
    if (phase === 'wind-up') return;
    const flown = phase === 'active' ? done / ticks : 1;
    const metres = move.reachMetres * flown;
    const place = this.place.set(
      x + Math.cos(heading) * metres,
      move.heightMetres,
      z + Math.sin(heading) * metres,
    );
    place.lerp(hand, (1 - flown) ** 2);
    if (move.hold === 'netted') return this.drawNet(heading, flown, phase === 'active' ? 0 : done / ticks);
    if (phase !== 'active' || elapsedSeconds === 0) return;
    this.scene.particles.burst(BURSTS.sand, place.x, place.y, place.z, 0.6 + flown * 1.2);
    this.sparks.shower(SHOWERS.grit, place, heading, this.scene.particles.plenty);
  }

  /** It opens as it flies. One that has caught nothing drops flat, and is drawn in. */
  private drawNet(heading: number, flown: number, dropped: number): void {
    const pose = poseAt(
      this.place.x,
      this.place.z,
      heading,
      lerp(0.3, 1, easeOut(flown)) * Math.min(1, (1 - dropped) * 4),
    );
    pose.y = lerp(this.place.y, 0.05, Math.min(1, dropped * 2) ** 2);
    pose.tilt = Math.min(1, dropped * 2) * -1.5;
    pose.roll = flown * 2.5;
    this.nets.add(pose);
  }
}
