/** The inside of a box, in one draw call: its floor is the sand, and the rest of it is the sky. */
import * as three from 'three';
import { repeat } from '../../../../../colosseum/paving.ts';
import { BAND_SHARE, paintSand } from '../../../../../colosseum/sand.ts';
import { dice } from '../../../../../kit/canvas/dice.ts';
import { glow } from '../../../../../kit/canvas/glow.ts';
import { clipped, fill, placed, stroke, type Pen } from '../../../../../kit/canvas/pen.ts';
import { box, oval } from '../../../../../kit/canvas/shapes.ts';
import { around } from '../../../../../kit/canvas/sprite.ts';
import type { Steps } from '../../../../../kit/jobs.ts';
import { Batch, ORDER } from '../../../../../kit/three/batch.ts';
import { Painting } from '../../../../../kit/three/ground.ts';
import type { Lighting } from '../../../../../kit/three/lighting.ts';
import { packed } from '../../../../../kit/three/vector.ts';
import type { Spot } from '../spot.ts';
import { BACKDROP_FRAGMENT, BACKDROP_VERTEX, LIMBS_EACH } from './backdrop-shader.ts';
import type { Hour } from './hours.ts';

const SAND_PIXELS = 2048;
/** Seen this close, the medallion at its full size would leave no sand. */
const MOSAIC_SCALE = 0.42;
const CLOUDS = 7;
const TILE = 512;
const BOX_METRES = 60;

/** A tile that repeats. Its red is the sand seen close: ripples, grit and pebbles. Its green is the clouds. */
function* paintGrain(pen: Pen): Steps {
  const roll = dice(3);
  const tiled = (reach: number, draw: () => void): void => {
    const [x, y] = [roll(0, TILE), roll(0, TILE)];
    const copies = (at: number): number[] =>
      [at - TILE, at, at + TILE].filter((to) => to > -reach && to < TILE + reach);
    for (const left of copies(x)) for (const top of copies(y)) placed(pen, { x: left, y: top }, draw);
  };
  fill(pen, box(0, 0, TILE, TILE), '#800000');
  repeat(70, () => {
    const ripple = `M-40 0Q${roll(-20, 20)} ${roll(-22, 22)} ${roll(20, 50)} ${roll(-12, 12)}`;
    tiled(70, () => {
      stroke(pen, ripple, '#00000014', 5);
      placed(pen, { y: -5 }, () => stroke(pen, ripple, '#ff000016', 4));
    });
  });
  yield;
  repeat(1800, (speck) => {
    const size = roll(1, 2.6);
    pen.fillStyle = speck % 2 ? '#ff000038' : '#00000030';
    tiled(3, () => pen.fillRect(0, 0, size, size));
  });
  yield;
  repeat(22, () => {
    const size = roll(2.5, 6);
    tiled(12, () => {
      fill(pen, oval(2, 3, size * 1.3, size * 1.2), '#00000070');
      fill(pen, oval(0, 0, size, size * 1.1), '#ac0000');
    });
  });
  // Up the sky is down the tile.
  repeat(CLOUDS, (cloud) =>
    placed(pen, { x: 80 + ((cloud * 3) % CLOUDS) * 58, y: 14 + cloud * 70, scale: roll(0.7, 1.15) }, () =>
      clipped(pen, box(-80, 0, 160, 80), () => {
        for (let x = -48; x <= 48; x += 16) {
          const size = roll(0.75, 1.15) * (32 - Math.abs(x) * 0.36);
          glow(pen, x, size * 0.38, size, '#00ff00');
        }
      }),
    ),
  );
  yield;
}

function room(): three.InstancedBufferGeometry {
  const { attributes, index } = new three.BoxGeometry(2, 1, 2).translate(0, 0.5, 0);
  const geometry = new three.InstancedBufferGeometry();
  geometry.attributes = attributes;
  return geometry.setIndex(index);
}

type Uniforms = Record<'sand' | 'grain', three.IUniform<three.Texture>> &
  Record<'zenith' | 'horizon' | 'cloud' | 'site', three.IUniform<three.Vector3>> &
  Record<'limbs' | 'reaches', three.IUniform<Float32Array>>;

function uniformsOf(sand: Painting, grain: Painting, radius: number): Uniforms {
  return {
    sand: { value: sand.texture },
    grain: { value: grain.texture },
    zenith: { value: new three.Vector3() },
    horizon: { value: new three.Vector3() },
    cloud: { value: new three.Vector3() },
    site: { value: new three.Vector3(radius, 0, sand.area.width / 2) },
    limbs: { value: new Float32Array(LIMBS_EACH * 2 * 4) },
    reaches: { value: new Float32Array(16) },
  };
}

export class Backdrop extends Batch {
  private readonly own: Uniforms;
  private readonly sand: Painting;
  private readonly grain: Painting;
  private limbsCast = 0;

  constructor(
    private readonly lighting: Lighting,
    radius: number,
    barrierRadius: number,
  ) {
    const painted = barrierRadius / BAND_SHARE;
    const sand = new Painting(around(painted), SAND_PIXELS / 2 / painted);
    const grain = new Painting({ left: 0, top: 0, width: TILE, height: TILE }, 1);
    grain.texture.wrapS = grain.texture.wrapT = three.RepeatWrapping;
    sand.texture.anisotropy = grain.texture.anisotropy = 8;
    const own = uniformsOf(sand, grain, radius);
    const shaders = { vertexShader: BACKDROP_VERTEX, fragmentShader: BACKDROP_FRAGMENT };
    // It follows the solid things, so that the pixels which they cover cost nothing.
    const material = {
      ...shaders,
      uniforms: { ...lighting.uniforms, ...own },
      side: three.BackSide,
      depthWrite: false,
    };
    super(room(), { columns: ['extent'], order: (ORDER.solids + ORDER.air) / 2, material });
    this.own = own;
    this.sand = sand;
    this.grain = grain;
  }

  *paint(): Steps {
    yield* this.sand.paint((pen) => {
      pen.scale(MOSAIC_SCALE, MOSAIC_SCALE);
      return paintSand(pen, this.sand.area.width / 2 / MOSAIC_SCALE);
    });
    yield* this.grain.paint(paintGrain);
  }

  setHour({ zenith, horizon, cloud, night }: Hour): void {
    this.own.zenith.value.set(...zenith);
    this.own.horizon.value.set(...horizon);
    this.own.cloud.value.set(...cloud);
    this.own.site.value.y = night;
  }

  /** Starts a frame, with no warning on the sand. */
  show(): void {
    this.put(BOX_METRES, 0, 0, 0);
    this.limbsCast = 0;
    this.own.reaches.value.fill(0);
  }

  /** Call it for each of both fighters' limbs, in the order of the shader's widths. */
  castLimb(from: Spot, to: Spot): void {
    const sun = this.lighting.uniforms.sun.value;
    const limbs = this.own.limbs.value;
    const first = this.limbsCast++ * 4;
    // Shorter than life, so that a shadow stays by its fighter.
    const slant = 0.7 / sun.y;
    limbs[first] = from.x - sun.x * from.y * slant;
    limbs[first + 1] = from.z - sun.z * from.y * slant;
    limbs[first + 2] = to.x - sun.x * to.y * slant;
    limbs[first + 3] = to.z - sun.z * to.y * slant;
  }

  /** Marks where a blow will fall. It lands when `due` reaches 1. */
  warn(
    side: number,
    from: { x: number; z: number; heading: number },
    reach: number,
    halfWidth: number,
    due: number,
    colour: string,
  ): void {
    const reaches = this.own.reaches.value;
    const first = side * 8;
    reaches[first] = from.x;
    reaches[first + 1] = from.z;
    reaches[first + 2] = from.heading;
    reaches[first + 3] = reach;
    reaches[first + 4] = halfWidth;
    reaches[first + 5] = due;
    reaches[first + 6] = packed(colour);
    reaches[first + 7] = Math.min(1, 0.3 + due * 4);
  }

  override dispose(): void {
    super.dispose();
    this.sand.texture.dispose();
    this.grain.texture.dispose();
  }
}
