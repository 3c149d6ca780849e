/** All that flies: shockwaves, darts, bolts and the towers' shots. */
import { Recycler, type Fleeting } from '../../../../kit/three/recycler.ts';
import type { Track, Tracks } from '../../../../kit/three/tracks.ts';
import { lerp, type Point } from '../../../../sim/maths.ts';
import { towerOf, type TowerId } from '../../content/buildings.ts';
import type { Tables } from '../../content/tables.ts';
import type { SeenShot } from '../../protocol-field.ts';
import { CYAN, FROST, MAGENTA } from '../cast/palette.ts';
import { SLOT_LOOKS } from '../looks/buildings.ts';
import { GroundWorks } from './ground-works.ts';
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

  private readonly works: GroundWorks;

  constructor(
    private readonly scene: Scene,
    private readonly tracks: Tracks,
    private readonly tables: Tables,
  ) {
    this.works = new GroundWorks(scene, tables);
  }

  cast(from: Point, radians: number, delaySeconds = 0): void {
    const { lengthMetres, metresPerSecond } = this.tables.special;
    Object.assign(this.shockwaves.start(lengthMetres / metresPerSecond + FADE_SECONDS), {
      from,
      radians,
      age: -delaySeconds,
    });
  }

  draw(shots: readonly SeenShot[], elapsedSeconds: number): void {
    for (const shot of shots) this.drawShot(shot, this.tracks.follow(shot.id, shot.x, shot.y, shot.facing));
    this.shockwaves.advance(elapsedSeconds, this.drawShockwave);
  }

  private drawShot(shot: SeenShot, track: Track): void {
    const { air, sprites } = this.scene;
    const { kind, facing } = shot;
    const { x, z } = track;
    switch (kind) {
      case 'shockwave':
        return;
      case 'bolt':
        air.in(MAGENTA, 0.8).streak(x, z, facing, 2, 0.3);
        return sprites.in().add('bolt', x, AIR_METRES, z, 0.4);
      case 'dart':
        air.in('#22b4ff').streak(x, z, facing, Math.min(7, 1 + shot.progress * shot.metres), 0.36);
        return sprites.in(FROST).add('pointer', x, AIR_METRES, z, 0.6, -facing);
      case 'snare':
      case 'bulwark':
      case 'burst':
      case 'blast':
        return this.works[kind](shot, track);
      default:
        return this.drawTowerShot(towerOf(kind), shot, track);
    }
  }

  private drawTowerShot(tower: TowerId, shot: SeenShot, { x, z }: Track): void {
    const { sprites, floor, shadows, camera } = this.scene;
    const { turret, shot: look } = SLOT_LOOKS[tower];
    const { splashMetres } = this.tables[tower];
    const metres = Math.max(1, shot.metres);
    const [east, south] = [Math.cos(shot.facing), Math.sin(shot.facing)];
    const flown = Math.max(0, shot.progress - Math.hypot(shot.x - x, shot.y - z) / metres);
    const height = lerp(turret.metres + 1, AIR_METRES, flown) + look.lob * metres * 4 * flown * (1 - flown);
    const climb = look.lob * 4 * (1 - 2 * flown) - turret.metres / metres;
    const turn = Math.atan2(climb * Math.cos(camera.pitch) - south * Math.sin(camera.pitch), east);
    const tail = 0.8 / Math.hypot(1, climb);
    sprites.in(look.trail).add('shard', x - east * tail, height - climb * tail, z - south * tail, 1.2, turn);
    sprites.in(look.colour).add(look.picture, x, height, z, look.radius, turn);
    if (splashMetres === 0) return;
    const left = metres * (1 - flown);
    shadows.add(x, z, 0.4);
    floor.in(CYAN, flown * 0.8).ring(x + east * left, z + south * left, splashMetres, 0.1, 0.3);
  }

  private readonly drawShockwave = ({ from, radians, age, life }: Shockwave): void => {
    if (age < 0) return;
    const { floor, air, sprites, camera } = this.scene;
    const { lengthMetres, metresPerSecond, widthMetres } = this.tables.special;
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
