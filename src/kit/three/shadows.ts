/** Blob shadows, stretched away from the sun. They multiply the ground by the same cool light as all shade. */
import { SrcColorFactor, ZeroFactor } from 'three';
import { Batch, GLAZE, ORDER, square } from './batch.ts';
import { LIGHTING_GLSL, type Lighting } from './lighting.ts';

const VERTEX = /* glsl */ `
  ${LIGHTING_GLSL}
  attribute vec4 blob; // x, z, radius, strength
  varying vec3 vBlob;
  void main() {
    vec2 away = -normalize(sun.xz);
    float slant = 0.7 * length(sun.xz) / sun.y;
    vec2 offset = away * (position.x * (1.0 + slant * 0.75) + slant * 0.85) + vec2(-away.y, away.x) * position.y * 0.9;
    vec2 place = blob.xy + offset * blob.z;
    vec3 cover = coverAt(blob.xy);
    vBlob = vec3(position.xy, blob.w * (1.0 - cover.r * 0.45) * (1.0 - cover.g));
    gl_Position = projectionMatrix * viewMatrix * vec4(place.x, 0.0, place.y + 0.06, 1.0);
  }
`;

const FRAGMENT = /* glsl */ `
  uniform vec3 fillLight;
  varying vec3 vBlob;
  void main() {
    float inside = 1.0 - smoothstep(0.8, 1.0, length(vBlob.xy));
    gl_FragColor = vec4(mix(vec3(1.0), fillLight, inside * vBlob.z * (0.85 - vBlob.x * 0.2)), 1.0);
  }
`;

export class Shadows extends Batch {
  constructor({ uniforms }: Lighting) {
    const multiply = { ...GLAZE, blendSrc: ZeroFactor, blendDst: SrcColorFactor, depthTest: false };
    const material = { ...multiply, uniforms, vertexShader: VERTEX, fragmentShader: FRAGMENT };
    super(square(), { columns: ['blob'], order: ORDER.shadows, material });
  }

  add(x: number, z: number, radius: number, strength = 1): void {
    this.put(x, z, radius, strength);
  }
}
