/** The colosseum around a fight: its walls, its crowd, and the hour of the day in it. */
import { FIRE } from '../../../../../colosseum/cast/palette.ts';
import { BRAZIER, GATE_HALF_METRES, TORCH_LIFT, WALL_METRES } from '../../../../../colosseum/masonry.ts';
import { everywhere, rings } from '../../../../../colosseum/paving.ts';
import { glow } from '../../../../../kit/canvas/glow.ts';
import { fill, type Pen } from '../../../../../kit/canvas/pen.ts';
import { around } from '../../../../../kit/canvas/sprite.ts';
import { approach } from '../../../../../kit/easing.ts';
import type { Steps } from '../../../../../kit/jobs.ts';
import type { FreeCamera } from '../../../../../kit/three/free-camera.ts';
import { MASK, Painting, useAsMask } from '../../../../../kit/three/ground.ts';
import type { Build } from '../../../../../kit/three/model.ts';
import { TAU } from '../../../../../sim/maths.ts';
import type { ViewId } from '../../../protocol-floor.ts';
import type { Scene } from '../pictures.ts';
import type { Spot } from '../spot.ts';
import { Backdrop } from './backdrop.ts';
import { Crowd } from './crowd.ts';
import { hourAt } from './hours.ts';
import { Scenery, type Piece } from './scenery.ts';
import { ARCADE, barrier, gate, section, WALL_SCALE } from './walls.ts';

/** The fight is held within a low barrier, so that a camera has room between that and the walls. */
const ROOM_METRES = 14;
/** From the middle of a fighter who can go no farther, to the barrier. */
const BACK_METRES = 0.7;
const BARRIER_METRES = 1.6;
const SECTION_METRES = 5.2;
const MASK_PIXELS = 256;
const DUSK_SECONDS = 0.7;

export const wallRadiusFor = (floorMetres: number): number => floorMetres + ROOM_METRES;

/** A Bout's is open toward the camera. */
function barrierOf(view: ViewId, radius: number): Piece[] {
  const count = Math.round((TAU * radius) / BARRIER_METRES / 2) * 2;
  const build: Build = (m) => barrier(m, 2 * radius * Math.tan(Math.PI / count));
  const ring = Array.from({ length: count }, (_, index) => ({
    build,
    angle: (index / count) * TAU,
    radius,
    marginMetres: radius,
  }));
  return ring.filter(({ angle }) => view === 'duel' || Math.sin(angle) < 0.01);
}

export class Arena {
  readonly backdrop: Backdrop;
  readonly crowd: Crowd;
  private readonly radius: number;
  private readonly scenery: Scenery;
  private readonly fires: Spot[] = [];
  private lateness = NaN;
  private night = 0;

  /** `floorMetres` is how far from the centre a fighter may go. */
  constructor(
    private readonly scene: Scene,
    view: ViewId,
    floorMetres: number,
  ) {
    const { lighting } = scene;
    const radius = (this.radius = wallRadiusFor(floorMetres));
    const pieces = [...barrierOf(view, floorMetres + BACK_METRES), ...this.layWalls()];
    this.scenery = scene.keep(new Scenery(lighting));
    this.crowd = scene.keep(new Crowd(lighting, radius));
    this.backdrop = scene.keep(new Backdrop(lighting, radius, floorMetres + BACK_METRES));
    const reach = radius + ARCADE.depthMetres + 1;
    const mask = new Painting(around(reach), MASK_PIXELS / 2 / reach);
    useAsMask(lighting, mask);
    lighting.uniforms.lantern.value.set(0, 0, floorMetres + 4);
    scene.prepare(() => this.scenery.assemble(pieces));
    scene.prepare(() => this.backdrop.paint());
    scene.prepare(() => this.crowd.paint());
    scene.prepare(() => mask.paint((pen) => this.paintMask(pen)));
  }

  /** The light moves to `lateness`, from 0 in the morning to 1 at night. */
  setHour(lateness: number, elapsedSeconds: number): void {
    if (Math.abs(lateness - this.lateness) < 0.002) return;
    this.lateness = Number.isNaN(this.lateness)
      ? lateness
      : approach(this.lateness, lateness, DUSK_SECONDS, elapsedSeconds);
    const hour = hourAt(this.lateness);
    const { lighting } = this.scene;
    lighting.set(hour.light);
    lighting.uniforms.sun.value.set(...hour.sun).normalize();
    this.backdrop.setHour(hour);
    this.night = hour.night;
  }

  /** Call it with the camera aimed. */
  draw(camera: FreeCamera): void {
    this.scenery.draw(camera);
    if (this.night < 0.1 || !this.scene.quality.glows) return;
    const sprites = this.scene.sprites.in(FIRE, this.night * 0.6, 1);
    for (const { x, y, z } of this.fires) sprites.add('glow', x, y, z, 1.5);
  }

  /** Notes where their fires are, too. */
  private layWalls(): Piece[] {
    const { radius } = this;
    const pieces: Piece[] = [];
    const marginMetres = SECTION_METRES * 1.2;
    const gateHalf = (GATE_HALF_METRES * WALL_SCALE) / radius;
    const between = TAU / 4 - gateHalf * 2;
    const count = Math.round((between * radius) / SECTION_METRES);
    const gates: Build = (m) => gate(m, gateHalf * 2 * radius, radius);
    const sections: Build = (m) => section(m, (between * radius) / count, radius);
    const light = (angle: number, height: number): void =>
      void this.fires.push({
        x: Math.cos(angle) * radius,
        y: height * WALL_SCALE,
        z: Math.sin(angle) * radius,
      });
    for (let quarter = 0; quarter < 4; quarter++) {
      const start = (quarter * TAU) / 4;
      pieces.push({ build: gates, angle: start, radius, marginMetres });
      for (const side of [-1, 1]) light(start + (side * BRAZIER[0] * WALL_SCALE) / radius, BRAZIER[1] + 0.4);
      for (let index = 0; index < count; index++) {
        const angle = start + gateHalf + ((index + 0.5) / count) * between;
        pieces.push({ build: sections, angle, radius, marginMetres });
        light(angle, WALL_METRES.tall + TORCH_LIFT);
      }
    }
    return pieces;
  }

  /** Haze thickens with distance, so that the fighters stand out from the stands. */
  private *paintMask(pen: Pen): Steps {
    const { radius } = this;
    const haze = ['#000000', '#003c00', '#004c00', '#005600', '#006000'];
    fill(pen, everywhere(radius), rings(pen, radius - 3, radius + ARCADE.depthMetres, haze));
    for (const { x, z } of this.fires) glow(pen, x, z, 5, MASK.lamp, 0.7);
    yield;
  }
}
