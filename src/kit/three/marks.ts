/** Level shapes: warnings, rings, trails and stains. Choose a paint with `in`, then draw: `in(RED).ring(…)`. */
import { Batch, GLAZE, square } from './batch.ts';
import type { Lighting } from './lighting.ts';
import { MARK_FRAGMENT, MARK_VERTEX, SHAPES } from './mark-shader.ts';
import { packed } from './vector.ts';

export class Marks extends Batch {
  private colour = 0;
  private opacity = 1;
  private light = 0;

  /** `height` is where the marks lie. Above 0, figures can stand in front of them. */
  constructor(
    { uniforms }: Lighting,
    order: number,
    private readonly height: number,
  ) {
    const shaders = { uniforms, vertexShader: MARK_VERTEX, fragmentShader: MARK_FRAGMENT };
    const material = { ...GLAZE, ...shaders, depthTest: height > 0 };
    super(square(), { columns: ['place', 'extent', 'style'], order, material });
  }

  /** With `light` 0 a mark covers what is behind it, like paint. With 1 it only adds to it. */
  in(colour: string, opacity = 1, light = 0): this {
    this.colour = packed(colour);
    this.opacity = opacity;
    this.light = light;
    return this;
  }

  /** A soft patch. */
  pool(x: number, z: number, radius: number): void {
    this.mark(SHAPES.pool, x, z, 0, radius, radius, 0, 0);
  }

  /** A ragged patch. Each `seed` gives another edge. */
  stain(x: number, z: number, radius: number, seed: number): void {
    this.mark(SHAPES.stain, x, z, seed, radius, radius, seed, 0);
  }

  /** `haze` is the opacity just inside the line, which fades toward the middle. */
  ring(x: number, z: number, radius: number, lineMetres: number, haze = 0): void {
    this.mark(SHAPES.ring, x, z, 0, radius, radius, lineMetres, haze);
  }

  /** Warns of a blow on a disc, or on a fan of it. The blow lands when `due` reaches 1. */
  warnFan(x: number, z: number, radius: number, due: number, heading = 0, halfArc = 4): void {
    this.mark(SHAPES.fan, x, z, heading, radius, radius, halfArc, due);
  }

  /** Warns of a blow along a line that starts at (x, z). */
  warnLane(x: number, z: number, heading: number, length: number, halfWidth: number, due: number): void {
    const middleX = x + (Math.cos(heading) * length) / 2;
    const middleZ = z + (Math.sin(heading) * length) / 2;
    this.mark(SHAPES.lane, middleX, middleZ, heading, length / 2, halfWidth, 0, due);
  }

  /** A blade's trail. Its tip crosses the arc as `swept` goes from 0 to 1, and by 2 the trail is gone. */
  slash(x: number, z: number, heading: number, radius: number, halfArc: number, swept: number): void {
    this.mark(SHAPES.slash, x, z, heading, radius, radius, halfArc, swept);
  }

  /** A trail behind the point (x, z). With `taper` 0 it is an even beam. */
  streak(x: number, z: number, heading: number, length: number, halfWidth: number, taper = 1): void {
    const middleX = x - (Math.cos(heading) * length) / 2;
    const middleZ = z - (Math.sin(heading) * length) / 2;
    this.mark(SHAPES.streak, middleX, middleZ, heading, length / 2, halfWidth, taper, 0);
  }

  web(x: number, z: number, radius: number, turn = 0): void {
    this.mark(SHAPES.web, x, z, turn, radius, radius, 0, 0);
  }

  swirl(x: number, z: number, radius: number, arms: number, turn: number): void {
    this.mark(SHAPES.swirl, x, z, 0, radius, radius, arms, turn);
  }

  private mark(
    shape: number,
    x: number,
    z: number,
    heading: number,
    halfLength: number,
    halfWidth: number,
    first: number,
    second: number,
  ): void {
    this.put(x, this.height, z, heading);
    this.put(halfLength, halfWidth, first, second);
    this.put(shape, this.colour, this.opacity, this.light);
  }
}
