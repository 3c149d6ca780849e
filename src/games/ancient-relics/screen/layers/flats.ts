/** Lights, marks and numbers, in cells. Choose a paint with `in`, then draw: `in(GOLD).add('star', …)`. */
import { Vector2 } from 'three';
import { Batch, GLAZE, ORDER, square } from '../../../../kit/three/batch.ts';
import { PICTURE_SHARE, Sheet, type CommonPicture } from '../../../../kit/three/sheet.ts';
import { packed } from '../../../../kit/three/vector.ts';
import { PICTURES } from '../looks/pictures.ts';
import { DEPTH, PANE_GLSL, type Pane } from './pane.ts';

export type Flat = keyof typeof PICTURES | CommonPicture;

const VERTEX = /* glsl */ `
  ${PANE_GLSL}
  attribute vec4 place; // x, y, depth, turn
  attribute vec4 extent; // half the width, half the height, a ring's thickness
  attribute vec4 style; // cell, colour, opacity, light
  uniform vec2 cells;
  varying vec2 vUv;
  varying vec3 vRing;
  varying vec4 vTint;
  void main() {
    float row = floor((style.x + 0.5) / cells.x);
    vUv = (vec2(style.x - row * cells.x, row) + position.xy * 0.5 * ${PICTURE_SHARE} + 0.5) / cells;
    vRing = vec3(position.xy, extent.z);
    vTint = vec4(unpacked(style.y), 1.0 - style.w) * style.z;
    mat2 turned = mat2(cos(place.w), sin(place.w), -sin(place.w), cos(place.w));
    gl_Position = onPane(place.xy + turned * (position.xy * extent.xy), place.z);
  }
`;

const FRAGMENT = /* glsl */ `
  uniform sampler2D sheet;
  varying vec2 vUv;
  varying vec3 vRing;
  varying vec4 vTint;
  void main() {
    vec4 picture = texture2D(sheet, vUv, -0.5);
    // A ring is worked out, so that it stays sharp at any size. It is hard outside, and fades inward.
    float inward = (1.0 - length(vRing.xy)) / max(vRing.z, 0.001);
    float ring = smoothstep(0.0, 0.06, inward) * (1.0 - smoothstep(0.15, 1.0, inward));
    gl_FragColor = vTint * (vRing.z > 0.0 ? vec4(ring) : picture);
  }
`;

const DIGIT_WIDTH = 0.5;
const ROW_FIGURES = 12;
const MOST_ROWS = 1500;

const tier = (): { rows: Float32Array; end: number } => ({
  rows: new Float32Array(MOST_ROWS * ROW_FIGURES),
  end: 0,
});

export class Flats extends Batch {
  readonly sheet;
  private colour = 0xffffff;
  private opacity = 1;
  private light = 0;
  private depth = DEPTH.over;
  /** Rows wait here, so that what lies over the pieces is drawn after what lies under them, and numbers last. */
  private readonly tiers = { under: tier(), over: tier(), numbers: tier() };
  private readonly order = Object.values(this.tiers);
  private tier = this.tiers.over;

  constructor(pane: Pane) {
    const sheet = new Sheet(PICTURES);
    const uniforms = {
      ...pane.uniforms,
      sheet: { value: sheet.painting.texture },
      cells: { value: new Vector2(sheet.columns, sheet.rows) },
    };
    const shaders = { uniforms, vertexShader: VERTEX, fragmentShader: FRAGMENT };
    const material = { ...GLAZE, ...shaders };
    super(square(), { columns: ['place', 'extent', 'style'], order: ORDER.sprites + 0.5, material });
    this.sheet = sheet;
  }

  /** With `light` 0 it covers what is behind it, like paint. With 1 it only adds to it. */
  in(colour: string, opacity = 1, light = 0, depth = DEPTH.over): this {
    this.colour = packed(colour);
    this.opacity = opacity;
    this.light = light;
    this.depth = depth;
    this.tier = depth > 0 ? this.tiers.under : this.tiers.over;
    return this;
  }

  /** `turn` is clockwise. */
  add(picture: Flat, x: number, y: number, radius: number, turn = 0, halfHeight = radius): void {
    this.row(picture, x, y, turn, radius, halfHeight, 0);
  }

  /** A picture stretched from one point to another. */
  span(picture: Flat, x: number, y: number, toX: number, toY: number, halfWidth: number): void {
    const [across, down] = [toX - x, toY - y];
    const half = Math.sqrt(across * across + down * down) / 2;
    this.row(picture, x + across / 2, y + down / 2, Math.atan2(down, across), half, halfWidth, 0);
  }

  ring(x: number, y: number, radius: number, thickness: number): void {
    this.row('block', x, y, 0, radius, radius, Math.max(0.001, thickness / radius));
  }

  /** Writes digits and the signs + - !, centred on a point. */
  write(figures: string, x: number, y: number, height: number): void {
    this.tier = this.tiers.numbers;
    for (let index = 0; index < figures.length; index++) {
      const shift = (index - (figures.length - 1) / 2) * height * DIGIT_WIDTH;
      this.row(figures.charAt(index), x + shift, y, 0, height / 2, height / 2, 0);
    }
  }

  override commit(): void {
    for (const waiting of this.order) {
      const { rows, end } = waiting;
      for (let at = 0; at < end; at += 4)
        this.put(rows[at] ?? 0, rows[at + 1] ?? 0, rows[at + 2] ?? 0, rows[at + 3] ?? 0);
      waiting.end = 0;
    }
    super.commit();
  }

  override dispose(): void {
    super.dispose();
    this.sheet.painting.texture.dispose();
  }

  private row(
    name: string,
    x: number,
    y: number,
    turn: number,
    wide: number,
    tall: number,
    ring: number,
  ): void {
    const { rows, end } = this.tier;
    if (end === rows.length) return;
    rows[end] = x;
    rows[end + 1] = y;
    rows[end + 2] = this.depth;
    rows[end + 3] = turn;
    rows[end + 4] = wide;
    rows[end + 5] = tall;
    rows[end + 6] = ring;
    rows[end + 8] = this.sheet.cellOf(name);
    rows[end + 9] = this.colour;
    rows[end + 10] = this.opacity;
    rows[end + 11] = this.light;
    this.tier.end += ROW_FIGURES;
  }
}
