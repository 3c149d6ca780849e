/** Spoils on the sand, and on their way to the HUD's counters. */
import type { Figures } from '../../../../kit/three/figures.ts';
import { pointAt } from '../../../../kit/three/pointer.ts';
import { poseAt } from '../../../../kit/three/pose.ts';
import { Recycler } from '../../../../kit/three/recycler.ts';
import type { Tracks } from '../../../../kit/three/tracks.ts';
import { lerp, type Point } from '../../../../sim/maths.ts';
import type { SeenPickup } from '../../protocol-field.ts';
import { SUNLIGHT, WHITE } from '../cast/palette.ts';
import { chest } from '../cast/props.ts';
import type { Arena } from './pictures.ts';

const OVER_CROWD_METRES = 4;
const JEWEL_WORTH = 8;
const RADII = { gem: 0.34, coin: 0.3, bread: 0.5 };
const FLIGHT_SECONDS = 0.45;
/** Where the counters are, in CSS pixels from the top left and the top right. */
const COUNTERS = { gem: { x: 80, y: 48 }, coin: { x: 112, y: 28 } };

export class Pickups {
  private readonly chests: Figures;
  private readonly flights = new Recycler(10, () => ({ age: 0, life: 0, golden: false, x: 0, z: 0 }));

  constructor(
    private readonly arena: Arena,
    private readonly tracks: Tracks,
  ) {
    this.chests = arena.figures(chest, 0.3);
  }

  readonly draw = ({ id, kind, worth, flying, x: east, y: south }: SeenPickup): void => {
    const { camera, sprites, shadows, lighting } = this.arena;
    const { x, z, age } = this.tracks.follow(id, east, south, 0);
    const beat = lighting.uniforms.seconds.value * 4 + id;
    if (kind === 'chest' || kind === 'treasure') return this.drawChest(x, z, beat);
    if (!camera.sees(x, 0, z, 1)) return;
    const hop = Math.sin(Math.min(1, age / 0.35) * Math.PI) * 0.8;
    const height = (flying ? 0.8 : 0.42 + Math.sin(beat) * 0.07) + hop;
    const radius = RADII[kind] * (kind === 'bread' ? 1 : Math.min(1.6, 0.92 + worth * 0.08));
    const picture = kind === 'gem' && worth >= JEWEL_WORTH ? 'jewel' : kind;
    const narrow = kind === 'coin' ? 0.3 + Math.abs(Math.cos(beat)) * 0.7 : 1;
    sprites.in().add(picture, x, height, z, radius, 0, narrow);
    shadows.add(x, z, radius * 0.5, 0.8);
    const twinkle = Math.sin(beat * 0.6) - 0.9;
    if (twinkle > 0) sprites.in(WHITE).add('star', x - 0.08, height + 0.25, z, twinkle * 2.4);
  };

  collected(kind: 'gem' | 'coin', { x, y }: Point): void {
    Object.assign(this.flights.start(FLIGHT_SECONDS), { golden: kind === 'coin', x, z: y });
  }

  end(elapsedSeconds: number): void {
    const { camera, labels } = this.arena;
    this.flights.advance(elapsedSeconds, ({ golden, x, z }, spent) => {
      const from = camera.toScreen(x, 1, z);
      const to = golden ? { x: camera.width - COUNTERS.coin.x, y: COUNTERS.coin.y } : COUNTERS.gem;
      const spot = camera.toGround({ x: lerp(from.x, to.x, spent), y: lerp(from.y, to.y, spent * spent) });
      labels.in(WHITE, 0.8).add(golden ? 'coin' : 'gem', spot.x, 0, spot.y, 7 * camera.metresPerPixel);
    });
  }

  private drawChest(x: number, z: number, beat: number): void {
    const { floor, sprites, shadows } = this.arena;
    const pose = poseAt(x, z, 1.3, 1.35);
    pose.y = Math.max(0, Math.sin(beat * 1.5)) * 0.25;
    pose.stretch = 1 + Math.sin(beat * 1.5) * 0.08;
    this.arena.camera.bringForward(pose, OVER_CROWD_METRES);
    this.chests.add(pose);
    shadows.add(x, z, 0.7);
    floor.in(SUNLIGHT, 0.9).swirl(x, z, 2, 8, beat);
    sprites.in(WHITE).add('star', x + 0.5, 1.3, z, 0.35 + Math.sin(beat * 2) * 0.15, beat / 4);
    pointAt(this.arena, x, z, SUNLIGHT);
  }
}
