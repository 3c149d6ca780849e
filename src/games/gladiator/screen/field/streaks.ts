/** The bright shapes that move fast, in one draw call: the sheets that a blade sweeps, and lines that face the camera. */
import { Batch, GLAZE, ORDER, square } from '../../../../kit/three/batch.ts';
import { packed } from '../../../../kit/three/vector.ts';
import type { Spot } from './spot.ts';

const VERTEX = /* glsl */ `
  attribute vec4 oldInner, newInner; // a place, and the opacity at that end
  attribute vec4 oldOuter; // a place, and the colour
  attribute vec4 newOuter; // a place, and for a line half of its width
  varying vec4 vPaint;
  varying vec2 vShape;
  void main() {
    vec2 at = position.xy * 0.5 + 0.5;
    vec4 inner = mix(oldInner, newInner, at.x);
    vec4 view = viewMatrix * vec4(mix(inner.xyz, mix(oldOuter.xyz, newOuter.xyz, at.x), at.y), 1.0);
    vec2 along = normalize((mat3(viewMatrix) * (newInner.xyz - oldInner.xyz)).xy + 1e-6);
    view.xy += vec2(-along.y, along.x) * position.y * newOuter.w * (0.25 + at.x * 0.75);
    int bits = int(oldOuter.w);
    vPaint = vec4(vec3(bits >> 16, (bits >> 8) & 255, bits & 255) / 255.0, inner.w);
    vShape = vec2(at.y, sign(newOuter.w));
    gl_Position = projectionMatrix * view;
  }
`;

/** A sheet is a crescent: white at the blade's tip, and thinner as it ages. */
const FRAGMENT = /* glsl */ `
  varying vec4 vPaint;
  varying vec2 vShape;
  void main() {
    float inside = (vShape.x - 1.0 + vPaint.a * 0.8) / (vPaint.a * 0.8 + 0.001);
    float sheet = smoothstep(0.0, 0.5, inside) * min(1.0, vPaint.a * 2.0) * 0.9;
    float opacity = mix(sheet, vPaint.a, vShape.y);
    vec3 colour = mix(vPaint.rgb, vec3(1.0), smoothstep(0.6, 0.75, inside) * (1.0 - vShape.y));
    gl_FragColor = vec4(colour, 1.0) * opacity;
  }
`;

/** A level sheet would be seen edge on, so its inner side hangs down. */
const SAG_METRES = 0.35;

export class Streaks extends Batch {
  constructor() {
    const material = { ...GLAZE, vertexShader: VERTEX, fragmentShader: FRAGMENT };
    super(square(), {
      columns: ['oldInner', 'newInner', 'oldOuter', 'newOuter'],
      order: ORDER.air,
      material,
    });
  }

  /** Between two places of a blade. Each has a `freshness`, from 0 to 1. */
  sheet(old: Blade, fresh: Blade, colour: string): void {
    this.put(old.base.x, old.base.y - SAG_METRES, old.base.z, old.freshness);
    this.put(fresh.base.x, fresh.base.y - SAG_METRES, fresh.base.z, fresh.freshness);
    this.put(old.tip.x, old.tip.y, old.tip.z, packed(colour));
    this.put(fresh.tip.x, fresh.tip.y, fresh.tip.z, 0);
  }

  /** It tapers toward its tail. */
  line(tail: Spot, head: Spot, halfWidth: number, colour: string, opacity: number): void {
    this.put(tail.x, tail.y, tail.z, opacity * 0.5);
    this.put(head.x, head.y, head.z, opacity);
    this.put(tail.x, tail.y, tail.z, packed(colour));
    this.put(head.x, head.y, head.z, halfWidth);
  }
}

export interface Blade {
  readonly base: Spot;
  readonly tip: Spot;
  readonly freshness: number;
}
