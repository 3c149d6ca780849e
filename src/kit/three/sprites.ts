/** Pictures that face the camera. Choose a paint with `in`, then draw: `in(GOLD).add('star', …)`. */
import { Vector2 } from 'three';
import { INK } from '../canvas/colour.ts';
import { Batch, GLAZE, ORDER, square } from './batch.ts';
import { PICTURE_SHARE, type CommonPicture, type Sheet } from './sheet.ts';
import { packed } from './vector.ts';

const VERTEX = /* glsl */ `
  attribute vec4 place; // x, y, z, turn
  attribute vec4 extent; // half the width, half the height, shift right, shift up
  attribute vec4 style; // cell, colour, opacity, light
  uniform vec2 grid;
  varying vec2 vUv;
  varying vec4 vTint;
  void main() {
    float row = floor((style.x + 0.5) / grid.x);
    vec2 inCell = position.xy * vec2(0.5, -0.5) * ${PICTURE_SHARE} + 0.5;
    vUv = (vec2(style.x - row * grid.x, row) + inCell) / grid;
    int bits = int(style.y);
    vTint = vec4(vec3(bits >> 16, (bits >> 8) & 255, bits & 255) / 255.0, 1.0 - style.w) * style.z;
    vec3 view = (viewMatrix * vec4(place.xyz, 1.0)).xyz;
    view.xy += mat2(cos(place.w), sin(place.w), -sin(place.w), cos(place.w)) * (position.xy * extent.xy);
    view.xy += extent.zw;
    // It comes forward by its own size, to clear whatever it sits on.
    gl_Position = projectionMatrix * vec4(view - normalize(view) * (extent.y * 2.0 + 0.2), 1.0);
  }
`;

const FRAGMENT = /* glsl */ `
  uniform sampler2D sheet;
  varying vec2 vUv;
  varying vec4 vTint;
  void main() { gl_FragColor = vTint * texture2D(sheet, vUv, -0.5); }
`;

/** The width of a digit, as a share of its height. */
const DIGIT_WIDTH = 0.47;
const BAR_TRACK = '#332b4a';

export class Sprites<Own extends string = never> extends Batch {
  private colour = 0xffffff;
  private opacity = 1;
  private light = 0;

  /** Labels are drawn over everything. Other sprites can be hidden by what stands in front of them. */
  constructor(
    private readonly sheet: Sheet<Own>,
    layer: 'sprites' | 'labels',
  ) {
    const uniforms = {
      sheet: { value: sheet.painting.texture },
      grid: { value: new Vector2(sheet.columns, sheet.rows) },
    };
    const shaders = { uniforms, vertexShader: VERTEX, fragmentShader: FRAGMENT };
    const material = { ...GLAZE, ...shaders, depthTest: layer === 'sprites' };
    super(square(), { columns: ['place', 'extent', 'style'], order: ORDER[layer], material });
  }

  /** With `light` 0 a sprite covers what is behind it, like paint. With 1 it only adds to it. */
  in(colour = '#ffffff', opacity = 1, light = 0): this {
    this.colour = packed(colour);
    this.opacity = opacity;
    this.light = light;
    return this;
  }

  /** `turn` is anticlockwise on the screen. `narrow` scales the width alone. */
  add(
    picture: Own | CommonPicture,
    x: number,
    y: number,
    z: number,
    radius: number,
    turn = 0,
    narrow = 1,
  ): void {
    this.put(x, y, z, turn);
    this.put(radius * narrow, radius, 0, 0);
    this.style(picture);
  }

  /** Writes digits and the signs + - !, centred on a point. */
  write(figures: string, x: number, y: number, z: number, height: number): void {
    for (let index = 0; index < figures.length; index++) {
      this.put(x, y, z, 0);
      this.put(height / 2, height / 2, (index - (figures.length - 1) / 2) * height * DIGIT_WIDTH, 0);
      this.style(figures.charAt(index));
    }
  }

  /** An inked bar, filled from the left in the present paint. */
  bar(x: number, y: number, z: number, width: number, height: number, full: number): void {
    const { colour } = this;
    const ink = height * 0.3;
    const filled = width * Math.min(1, Math.max(0, full));
    this.block(packed(INK), x, y, z, width + ink * 2, height + ink * 2, 0);
    this.block(packed(BAR_TRACK), x, y, z, width, height, 0);
    this.block(colour, x, y, z, filled, height, (filled - width) / 2);
  }

  private block(
    colour: number,
    x: number,
    y: number,
    z: number,
    wide: number,
    tall: number,
    shift: number,
  ): void {
    this.colour = colour;
    this.put(x, y, z, 0);
    this.put(wide / 2, tall / 2, shift, 0);
    this.style('block');
  }

  private style(picture: string): void {
    this.put(this.sheet.cellOf(picture), this.colour, this.opacity, this.light);
  }
}
