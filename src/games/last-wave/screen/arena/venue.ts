/** Any arena: its floor, its ring of walls and stands, and the hour of the day in it. */
import { FIRE } from '../../../../colosseum/cast/palette.ts';
import { BRAZIER, GATE_HALF_METRES, stands, TORCH_LIFT, WALL_METRES } from '../../../../colosseum/masonry.ts';
import { everywhere, rings } from '../../../../colosseum/paving.ts';
import { glow } from '../../../../kit/canvas/glow.ts';
import { blended, fill, stroke, type Pen } from '../../../../kit/canvas/pen.ts';
import { oval } from '../../../../kit/canvas/shapes.ts';
import { around } from '../../../../kit/canvas/sprite.ts';
import { atOnce, type Steps } from '../../../../kit/jobs.ts';
import { FiguresByModel } from '../../../../kit/three/figures-by-model.ts';
import { MASK, Painting, useAsMask, type Ground } from '../../../../kit/three/ground.ts';
import { mixLight } from '../../../../kit/three/lighting.ts';
import { Lookout } from '../../../../kit/three/lookout.ts';
import type { Build, Modeller } from '../../../../kit/three/model.ts';
import { poseAt } from '../../../../kit/three/pose.ts';
import { wrapAngle } from '../../../../sim/maths.ts';
import { GATE_RADIANS } from '../../content/arena.ts';
import type { Tables } from '../../content/tables.ts';
import type { Arena } from '../field/pictures.ts';
import { Onlookers } from './crowd/onlookers.ts';
import type { VenueLook } from './venue-look.ts';

const SAND_PIXELS = 2048;
const MASK_PIXELS = 896;
const STANDS_METRES = 10;
const SECTION_METRES = 4.3;
/** Room between a body at the edge of the sand and the columns. */
const CLEARANCE_METRES = 0.5;

interface Piece {
  readonly build: Build;
  readonly angle: number;
  readonly x: number;
  readonly z: number;
}

export class Venue {
  readonly onlookers: Onlookers;
  private readonly radius: number;
  private readonly ground: Ground;
  private readonly mask: Painting;
  private readonly pieces: Piece[] = [];
  /** `y` is south, as in the rules. */
  private readonly fires: { x: number; y: number; height: number }[] = [];
  private readonly walls: FiguresByModel;
  private readonly lookout: Lookout;
  private firesInView = this.fires;
  private litLateness = NaN;
  private maskedLateness = NaN;

  /** `inlay` paints what is set into the sand. */
  constructor(
    private readonly arena: Arena,
    private readonly look: VenueLook,
    private readonly tables: Tables,
    inlay?: (pen: Pen) => void,
  ) {
    const radius = (this.radius = tables.arena.radiusMetres + CLEARANCE_METRES);
    const sand = new Painting(around(radius + 1), SAND_PIXELS / 2 / (radius + 1));
    this.ground = arena.ground(sand);
    arena.prepare(() =>
      sand.paint(function* (pen) {
        yield* look.paintFloor(pen, radius, tables);
        inlay?.(pen);
      }),
    );
    this.mask = new Painting(around(radius + STANDS_METRES), MASK_PIXELS / 2 / (radius + STANDS_METRES));
    useAsMask(arena.lighting, this.mask);
    this.buildRing();
    this.walls = new FiguresByModel(
      arena,
      this.pieces.map(({ build }) => build),
    );
    this.lookout = new Lookout(arena.camera);
    this.setLight(0);
    arena.prepare(() => this.castShade(0));
    const isLow = (angle: number): boolean => Math.sin(angle) * radius > GATE_HALF_METRES;
    const wallAt = (angle: number): number => WALL_METRES[isLow(angle) ? 'low' : 'tall'];
    this.onlookers = new Onlookers(arena, radius, wallAt, look.tunics);
  }

  /** `lateness` runs from 0 in the first wave to 1 in the last. Shadows move only with `settled`, since that is costly. */
  setHour(lateness: number, settled: number): void {
    if (lateness !== this.litLateness) this.setLight(lateness);
    if (settled !== this.maskedLateness) atOnce(this.castShade(settled));
  }

  private setLight(lateness: number): void {
    const { lighting } = this.arena;
    const { first, turning, last, turningLateness, sunAt } = this.look;
    this.litLateness = lateness;
    const beyond = (lateness - turningLateness) / (1 - turningLateness);
    lighting.set(
      beyond > 0 ? mixLight(turning, last, beyond) : mixLight(first, turning, lateness / turningLateness),
    );
    lighting.uniforms.sun.value.set(...sunAt(lateness)).normalize();
  }

  private castShade(lateness: number): Steps {
    this.maskedLateness = lateness;
    return this.mask.paint((pen) => this.paintMask(pen, lateness));
  }

  private *paintMask(pen: Pen, lateness: number): Steps {
    const { radius } = this;
    const whole = everywhere(radius);
    fill(pen, whole, '#000000');
    this.look.paintShade(pen, radius, lateness, this.tables);
    fill(pen, whole, rings(pen, radius - 2.2, radius, ['#ff000000', '#ff0000cc']));
    yield;
    // Beyond the sand the mask lies on stone and onlookers, which only fade toward the top of the stands.
    stroke(pen, oval(0, 0, radius + 15.1), '#000000', 30);
    blended(pen, 'lighter', 1, () =>
      fill(pen, whole, rings(pen, radius - 0.2, radius + 8.5, ['#000000', '#005500', '#009900', MASK.fog])),
    );
    for (const { x, y } of this.fires) glow(pen, x, y, 5.5, MASK.lamp, 0.6);
    yield;
  }

  draw(elapsedSeconds: number): void {
    const { sprites, quality, lighting } = this.arena;
    this.ground.show();
    if (this.lookout.hasMoved()) this.lookAround();
    else this.walls.repeat();
    this.onlookers.draw(elapsedSeconds);
    if (!quality.glows) return;
    const { seconds, lampLight } = lighting.uniforms;
    for (const { x, y, height } of this.firesInView) {
      const flicker = Math.sin(seconds.value * 9 + x) * 0.1;
      sprites.in(FIRE, 0.25 + lampLight.value.x * 0.6, 1).add('glow', x, height, y, 1.5 + flicker);
    }
  }

  private lookAround(): void {
    const { lookout } = this;
    for (const { build, angle, x, z } of this.pieces) {
      const inView = lookout.sees(x, 2, z, 4.5) || lookout.sees(x * 1.25, 4, z * 1.25, 4.5);
      if (inView) this.walls.add(build, poseAt(x, z, angle + Math.PI));
    }
    this.firesInView = this.fires.filter(({ x, y, height }) => lookout.sees(x, height, y, 2));
  }

  private buildRing(): void {
    const { radius } = this;
    const { walls, tiers, wallTorches } = this.look;
    const gateHalf = GATE_HALF_METRES / radius;
    const between = Math.PI / 2 - gateHalf * 2;
    const sections = Math.max(1, Math.round((between * radius) / SECTION_METRES));
    const width = (between * radius) / sections;
    const before =
      (wall: (m: Modeller, width: number) => void, wide: number, wallMetres: number): Build =>
      (m) => {
        wall(m, wide);
        stands(m, wide, radius, wallMetres, tiers);
      };
    const tall = {
      gate: before(walls.tallGate, GATE_HALF_METRES * 2, WALL_METRES.tall),
      section: before(walls.tallSection, width, WALL_METRES.tall),
    };
    const low = {
      gate: before(walls.lowGate, GATE_HALF_METRES * 2, WALL_METRES.low),
      section: before(walls.lowSection, width, WALL_METRES.low),
    };
    const isNear = (angle: number): boolean => Math.abs(wrapAngle(angle - Math.PI / 2)) < Math.PI / 2 - 0.01;
    for (const gate of GATE_RADIANS) {
      this.stand((isNear(gate) ? low : tall).gate, gate);
      for (const aside of [-BRAZIER[0], BRAZIER[0]]) {
        this.light(gate + aside / radius, isNear(gate) ? 2.1 : BRAZIER[1] + 0.4);
      }
      for (let section = 0; section < sections; section++) {
        const angle = gate + gateHalf + ((section + 0.5) / sections) * between;
        this.stand((isNear(angle) ? low : tall).section, angle);
        if (wallTorches) this.light(angle, WALL_METRES[isNear(angle) ? 'low' : 'tall'] + TORCH_LIFT);
      }
    }
  }

  private stand(build: Build, angle: number): void {
    this.pieces.push({ build, angle, x: Math.cos(angle) * this.radius, z: Math.sin(angle) * this.radius });
  }

  private light(angle: number, height: number): void {
    const reach = this.radius + 0.2;
    this.fires.push({ x: Math.cos(angle) * reach, y: Math.sin(angle) * reach, height });
  }
}
