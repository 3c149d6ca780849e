/** The face of a portal. */
import { Batch, GLAZE, ORDER, square } from '../../../../kit/three/batch.ts';
import { LIGHTING_GLSL } from '../../../../kit/three/lighting.ts';
import { packed } from '../../../../kit/three/vector.ts';
import type { Point } from '../../../../sim/maths.ts';
import { RING } from '../cast/portals.ts';
import type { Scene } from './pictures.ts';

const VERTEX = /* glsl */ `
  ${LIGHTING_GLSL}
  attribute vec4 place; // x, z, scale, turn
  attribute vec4 paint; // deep colour, bright colour, light above, light below
  varying vec2 vAt;
  varying vec4 vDeep, vBright;
  varying vec2 vMood;
  void main() {
    vAt = position.xy;
    vDeep = vec4(unpacked(paint.x), paint.z);
    vBright = vec4(unpacked(paint.y), paint.w);
    vMood = vec2(place.w, coverAt(place.xy).g * 0.8);
    vec3 up = vec3(0, ${Math.cos(RING.lean)}, ${-Math.sin(RING.lean)});
    vec3 local = vec3(0, ${RING.height}, 0) + (vec3(position.x, 0, 0) + up * position.y) * ${RING.radius - 0.2};
    gl_Position = projectionMatrix * viewMatrix * vec4(vec3(place.x, 0, place.y) + local * place.z, 1.0);
  }
`;

const FRAGMENT = /* glsl */ `
  uniform vec3 fogColour;
  uniform float opacity;
  varying vec2 vAt;
  varying vec4 vDeep, vBright;
  varying vec2 vMood;
  void main() {
    float radius = length(vAt);
    float twist = atan(vAt.y, vAt.x + 0.00001) + sqrt(radius) * 6.5 + vMood.x;
    float arms = sin(twist * 3.0) * 0.2 + sin(twist * 7.0 + radius * 9.0) * 0.07;
    float heat = radius * 0.85 + arms * min(1.0, radius * 4.0);
    vec4 bands = smoothstep(vec4(0.2, 0.42, 0.62, 0.84), vec4(0.23, 0.45, 0.65, 0.87), vec4(heat));
    vec3 colour = mix(vDeep.rgb, vBright.rgb, dot(bands.xyz, vec3(0.38, 0.37, 0.25)));
    colour = mix(colour, vec3(1.0), bands.w * 0.7);
    float lit = mix(vBright.a, vDeep.a, smoothstep(-0.3, 0.3, vAt.y));
    colour = mix(colour * 0.3 + vec3(0.14, 0.14, 0.24), colour, lit);
    gl_FragColor = vec4(mix(colour, fogColour, vMood.y), 1.0) * opacity * (1.0 - smoothstep(0.98, 1.0, radius));
  }
`;

export interface Swirl {
  readonly deep: string;
  readonly bright: string;
  /** From 0 to 1: the light in its upper and its lower half, which stand for north and south. */
  readonly north: number;
  readonly south: number;
}

/** It is drawn whole under the figures, and as a veil over those who stand behind it. */
export class Swirls {
  private readonly layers: Batch[];

  constructor(scene: Scene) {
    const layer = (order: number, opacity: number): Batch => {
      const uniforms = { ...scene.lighting.uniforms, opacity: { value: opacity } };
      const material = { ...GLAZE, uniforms, vertexShader: VERTEX, fragmentShader: FRAGMENT };
      return scene.keep(new Batch(square(), { columns: ['place', 'paint'], order, material }));
    };
    this.layers = [layer(ORDER.solids - 0.5, 1), layer(ORDER.solids + 0.5, 0.8)];
  }

  add({ x, y }: Point, scale: number, turn: number, { deep, bright, north, south }: Swirl): void {
    for (const layer of this.layers) {
      layer.put(x, y, scale, turn);
      layer.put(packed(deep), packed(bright), north, south);
    }
  }
}
