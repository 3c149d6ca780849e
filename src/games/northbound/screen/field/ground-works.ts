/** What lies on the ground for a time: snares, bulwarks, and the warnings of bursts and blasts. */
import { easeOut } from '../../../../kit/easing.ts';
import { LEAN, type Figures } from '../../../../kit/three/figures.ts';
import { poseAt } from '../../../../kit/three/pose.ts';
import type { Track } from '../../../../kit/three/tracks.ts';
import { TAU } from '../../../../sim/maths.ts';
import type { Tables } from '../../content/tables.ts';
import type { SeenShot } from '../../protocol-field.ts';
import { BLUE, BLUSH, EMBER, MINT, OBSIDIAN, SUNLIGHT, WARNING } from '../cast/palette.ts';
import { pavise } from '../cast/warden.ts';
import type { Scene } from './pictures.ts';

const RISE_SECONDS = 0.22;
/** It shrinks away over this last share of its time. */
const FADE_SHARE = 0.07;
const BARBS = 10;
const PAVISE = { apartMetres: 1.65, scale: 1.6 };

/** From 0 to 1: how much of it there is. */
function presence({ progress }: SeenShot, age: number): number {
  return Math.min(easeOut(Math.min(1, Math.max(0, age) / RISE_SECONDS)), (1 - progress) / FADE_SHARE);
}

export class GroundWorks {
  private readonly pavises: Figures;

  constructor(
    private readonly scene: Scene,
    private readonly tables: Tables,
  ) {
    this.pavises = scene.figures(pavise, LEAN);
  }

  snare(shot: SeenShot, { x, z, age }: Track): void {
    const { floor, sprites } = this.scene;
    const radius = shot.metres * presence(shot, age);
    floor.in('#0c6c58', 0.75).ring(x, z, radius, 0.01, 0.8);
    floor.in('#2cd890', 0.9).web(x, z, radius, shot.id);
    floor.in('#2cd890').ring(x, z, radius, 0.14);
    sprites.in(MINT);
    // The barbs go one by one, and so count its time.
    for (let barb = 0; barb < BARBS * (1 - shot.progress); barb++) {
      const angle = (barb / BARBS - 0.25) * TAU;
      sprites.add(
        'pointer',
        x + Math.cos(angle) * radius,
        0.3,
        z + Math.sin(angle) * radius,
        0.5,
        Math.PI - angle,
      );
    }
  }

  bulwark(shot: SeenShot, { x, z, age }: Track): void {
    const { floor, shadows } = this.scene;
    const { facing, metres } = shot;
    const [east, south] = [-Math.sin(facing), Math.cos(facing)];
    const whole = presence(shot, age);
    floor.in(MINT, 0.6 * whole).ring(x, z, this.tables.bulwark.mendMetres, 0.16, 0.45);
    floor
      .in(SUNLIGHT, 0.9 * whole)
      .streak(x + east * metres, z + south * metres, facing + TAU / 4, metres * 2, 0.6, 0);
    const count = Math.max(1, Math.round((metres * 2) / PAVISE.apartMetres));
    for (let place = 0; place < count; place++) {
      const aside = ((place + 0.5) / count - 0.5) * metres * 2;
      const scale = PAVISE.scale * presence(shot, age - Math.abs(aside) * 0.03);
      // Edge on, a shield is only a line, so each turns part of the way to the camera.
      const pose = poseAt(x + east * aside, z + south * aside, TAU / 4 - Math.cos(facing) * 0.7, scale);
      pose.tint = BLUE;
      pose.washShare = 1 - whole;
      shadows.add(pose.x, pose.z, scale * 0.5);
      this.pavises.add(pose);
    }
  }

  burst({ metres, progress }: SeenShot, { x, z }: Track): void {
    this.scene.floor.in(WARNING).warnFan(x, z, metres, progress);
    this.scene.sprites.in(EMBER).add('flame', x, 0.8, z, 0.4 + progress * 0.7);
  }

  blast({ metres, progress }: SeenShot, { x, z }: Track): void {
    const { floor, labels } = this.scene;
    floor.in(OBSIDIAN, 0.6).pool(x, z, metres * 1.6);
    floor.in(WARNING).warnFan(x, z, metres, progress);
    floor.in(BLUSH, 0.6).swirl(x, z, metres, 3, progress * 12);
    labels
      .in(undefined, Math.min(1, progress * 4))
      .add('sigil', x, 13 - progress ** 4 * 11, z, 0.5 + progress * 0.6);
  }
}
