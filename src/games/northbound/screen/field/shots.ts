/** Shockwaves, arrows and bolts. */
import { Recycler, type Fleeting } from '../../../../kit/three/recycler.ts';
import type { Tracks } from '../../../../kit/three/tracks.ts';
import { lerp, type Point } from '../../../../sim/maths.ts';
import { towerOf } from '../../content/buildings.ts';
import type { Tables } from '../../content/tables.ts';
import type { SeenShot } from '../../protocol-field.ts';
import { MAGENTA } from '../cast/palette.ts';
import { SLOT_LOOKS } from '../looks/buildings.ts';
import { AIR_METRES, type Scene } from './pictures.ts';

interface Shockwave extends Fleeting {
  from: Point;
  radians: number;
}

const FADE_SECONDS = 0.25;
const STREAKS = 9;

export class Shots {
  /** A shockwave lasts a few views at most, so it is drawn from its event and the tables. */
  private readonly shockwaves = new Recycler<Shockwave>(12, () => ({
    age: 0,
    life: 0,
    from: { x: 0, y: 0 },
    radians: 0,
  }));

  constructor(
    private readonly scene: Scene,
    private readonly tracks: Tracks,
    private readonly special: Tables['special'],
  ) {}

  cast(from: Point, radians: number): void {
    const { lengthMetres, metresPerSecond } = this.special;
    Object.assign(this.shockwaves.start(lengthMetres / metresPerSecond + FADE_SECONDS), { from, radians });
  }

  draw(shots: readonly SeenShot[], elapsedSeconds: number): void {
    const { air, sprites } = this.scene;
    for (const { id, kind, facing, progress, x: east, y: south } of shots) {
      if (kind === 'shockwave') continue;
      const { x, z } = this.tracks.follow(id, east, south, facing);
      if (kind === 'bolt') {
        air.in(MAGENTA, 0.8).streak(x, z, facing, 2, 0.3);
        sprites.in().add('bolt', x, AIR_METRES, z, 0.4);
      } else {
        const { turret, shot: look } = SLOT_LOOKS[towerOf(kind)];
        const height = lerp(turret.metres, AIR_METRES, progress);
        sprites.in(look.shaft).add('shard', x, height, z, 1.2, -facing);
        sprites
          .in(look.head)
          .add('pointer', x + Math.cos(facing) * 0.7, height, z + Math.sin(facing) * 0.8, 0.4, -facing);
      }
    }
    this.shockwaves.advance(elapsedSeconds, this.drawShockwave);
  }

  private readonly drawShockwave = ({ from, radians, age, life }: Shockwave): void => {
    const { floor, air, sprites, camera } = this.scene;
    const { lengthMetres, metresPerSecond, widthMetres } = this.special;
    const reach = Math.min(lengthMetres, 1.5 + age * metresPerSecond);
    const opacity = Math.min(1, (life - age) / FADE_SECONDS);
    const half = widthMetres / 2;
    const [east, south] = [Math.cos(radians), Math.sin(radians)];
    const along = (metres: number, aside = 0): [number, number] => [
      from.x + east * metres - south * aside,
      from.y + south * metres + east * aside,
    ];
    floor.in('#1466e8', opacity * 0.8).streak(...along(reach + 1.5), radians, reach + 3, half * 2.5);
    floor.in('#22b4ff', opacity).streak(...along(reach + 1.5), radians, reach + 3, half * 1.75);
    // Streaks of uneven length make it a blast and not a searchlight.
    for (let streak = 0; streak < STREAKS; streak++) {
      const metres = reach * (0.72 + Math.sin(streak * 5.1) * 0.22);
      const aside = (((streak / (STREAKS - 1)) * 2 - 1) * half * 1.2 * metres) / reach;
      air.in('#7ceaff', opacity).streak(...along(metres, aside), radians, reach * 0.4, 0.16);
    }
    const turn = Math.atan2(-south * Math.sin(camera.pitch), east) - Math.PI / 2;
    for (const share of [0.55, 0.78, 1]) {
      const [x, z] = along(reach * share - 0.6);
      sprites.in('#ffffff', opacity * share).add('crest', x, AIR_METRES, z, half * 1.8 * share, turn);
    }
  };
}
