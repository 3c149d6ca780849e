/** How every site moves and shines: it springs up when built, and shudders when struck. */
import { easeOut } from '../../../../kit/easing.ts';
import { settings } from '../../../../kit/settings.ts';
import { poseAt, type Pose } from '../../../../kit/three/pose.ts';
import { byId } from '../../../../sim/ids.ts';
import { SITE_IDS, type SiteId } from '../../content/map.ts';
import type { Site } from '../../protocol-map.ts';
import { BURSTS } from './bursts.ts';
import type { Scene } from './pictures.ts';

const RISE_SECONDS = 0.55;
const FLINCH_SECONDS = 0.18;

interface Stir {
  /** Seconds since it was built, since it was struck, and since it fell as an enemy portal. */
  raised: number;
  struck: number;
  fell: number;
  /** A tower's turret: where it points, where it last shot, and how long ago. */
  heading: number;
  aim: number;
  loosed: number;
}

export class Stirs {
  readonly of: Record<SiteId, Stir> = byId(SITE_IDS, () => ({
    raised: 9,
    struck: 9,
    fell: 9,
    heading: -1.4,
    aim: -1.4,
    loosed: 9,
  }));
  elapsedSeconds = 0;

  constructor(private readonly scene: Scene) {}

  get seconds(): number {
    return this.scene.lighting.uniforms.seconds.value;
  }

  advance(elapsedSeconds: number): void {
    this.elapsedSeconds = elapsedSeconds;
    for (const id of SITE_IDS) {
      const stir = this.of[id];
      stir.raised += elapsedSeconds;
      stir.struck += elapsedSeconds;
      stir.fell += elapsedSeconds;
      stir.loosed += elapsedSeconds;
    }
  }

  sometimes(timesASecond: number): boolean {
    return Math.random() < this.elapsedSeconds * timesASecond;
  }

  poseOf({ id, x, y }: Site, scale = 1): Pose {
    const { raised, struck } = this.of[id];
    const flinch = Math.max(0, 1 - struck / FLINCH_SECONDS);
    const risen = Math.min(1, raised / RISE_SECONDS);
    const pose = poseAt(x, y, undefined, scale * (0.3 + 0.7 * easeOut(risen)));
    pose.stretch = 1 + Math.sin(risen * Math.PI) * 0.3 - flinch * 0.05;
    pose.washShare = Math.max(flinch * (settings.value.flashes ? 0.3 : 0.08), 1 - risen);
    pose.phase = this.seconds;
    return pose;
  }

  shine({ x, y }: Site, colour: string, metres: number): void {
    const { floor, particles, quality } = this.scene;
    if (quality.glows) floor.in(colour, 0.5 + Math.sin(this.seconds * 2) * 0.08, 0.3).pool(x, y, metres);
    if (this.sometimes(2.5)) particles.burst(BURSTS.glitter, x, 3.5, y);
  }
}
