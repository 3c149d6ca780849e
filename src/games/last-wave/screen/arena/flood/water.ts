/** The channel's surface, in one draw call. It also hides the legs of all who stand in it. */
import { AlwaysDepth, InstancedBufferGeometry, RingGeometry } from 'three';
import { Batch, ORDER } from '../../../../../kit/three/batch.ts';
import { LIGHTING_GLSL, type Lighting } from '../../../../../kit/three/lighting.ts';
import { channelsOf } from '../../../../../kit/three/vector.ts';
import type { Tables } from '../../../content/tables.ts';
import { WATER } from './banks.ts';

const DEPTH_METRES = 0.4;

const glsl = (colour: string): string => `vec3(${channelsOf(colour).join()})`;

const VERTEX = /* glsl */ `
  attribute vec4 channel; // inner radius, outer radius, radians flowed, way of the current
  attribute vec4 bridges; // count, the first one's angle, half the width
  varying vec2 vPlace;
  varying vec4 vChannel, vBridges;
  void main() {
    vPlace = vec2(position.x, -position.y);
    vChannel = channel;
    vBridges = bridges;
    // It slides toward the eye: it shows where the ground is, but lies above it.
    vec3 world = mix(vec3(vPlace.x, 0.0, vPlace.y), cameraPosition, ${DEPTH_METRES} / cameraPosition.y);
    gl_Position = projectionMatrix * viewMatrix * vec4(world, 1.0);
  }
`;

/** Every pattern repeats a whole number of times round the ring, so that there is no seam. */
const FRAGMENT = /* glsl */ `
  ${LIGHTING_GLSL}
  varying vec2 vPlace;
  varying vec4 vChannel, vBridges;
  const float TAU = 6.2831853;
  void main() {
    float reach = length(vPlace);
    float angle = atan(vPlace.y, vPlace.x);
    float offBridge = (fract((angle - vBridges.y) * vBridges.x / TAU + 0.5) - 0.5) * TAU / vBridges.x;
    float fromBridge = abs(sin(offBridge)) * reach - vBridges.z;
    if (fromBridge < 0.0) discard;
    float middle = (vChannel.x + vChannel.y) / 2.0;
    float fromBank = min(reach - vChannel.x, vChannel.y - reach);
    float flowed = angle - vChannel.z;
    float swell = sin(flowed * floor(middle * 1.3) + reach * 2.0 + seconds) + sin(flowed * floor(middle * 2.9) - reach * 3.1);

    vec3 paint = mix(${glsl(WATER.shallow)}, ${glsl(WATER.deep)}, smoothstep(0.0, 1.7, fromBank + swell * 0.15));
    paint += 0.045 * smoothstep(0.55, 0.7, swell);
    paint *= 0.72 + 0.28 * smoothstep(0.3, 0.55, fromBridge);

    float lane = (reach + swell * 0.05) * 1.7;
    float dash = sin(flowed * floor(middle * 1.5) + floor(lane) * 2.4);
    float foam = 0.45 * smoothstep(0.0, 0.05, (dash - 0.6) * 0.28 - abs(fract(lane) - 0.5));
    float aside = abs(reach - middle);
    float spacing = TAU / floor(middle * 2.0);
    float arrow = abs(fract((flowed + aside * vChannel.w * 0.9 / middle) / spacing) - 0.5) * spacing * middle;
    foam = max(foam, 0.62 * smoothstep(0.0, 0.05, 0.27 - aside * 0.2 - arrow));
    foam = max(foam, 0.85 * smoothstep(0.0, 0.05, 0.17 + swell * 0.05 - fromBank));
    paint = mix(paint, ${glsl(WATER.foam)}, foam);

    vec3 cover = coverAt(vPlace);
    vec3 colour = groundLight * mix(paint, paint * fillLight, cover.r) + paint * lampLight * cover.b;
    gl_FragColor = vec4(colour * (1.0 - contrast * 0.4), 1.0);
  }
`;

export class Water extends Batch {
  constructor(
    { uniforms }: Lighting,
    private readonly flood: Tables['arenas']['flood'],
    private readonly radius: number,
  ) {
    const ring = new RingGeometry(flood.innerShare * radius, flood.outerShare * radius, 96);
    const geometry = new InstancedBufferGeometry()
      .setAttribute('position', ring.getAttribute('position'))
      .setIndex(ring.index);
    const material = { uniforms, vertexShader: VERTEX, fragmentShader: FRAGMENT, depthFunc: AlwaysDepth };
    // Warnings and shadows lie on it.
    super(geometry, { columns: ['channel', 'bridges'], order: (ORDER.ground + ORDER.stains) / 2, material });
  }

  /** `way` is from -1 to 1, as a view's `current`. */
  show(flowedRadians: number, way: number): void {
    const { innerShare, outerShare, bridges, bridgeHalfMetres } = this.flood;
    this.put(innerShare * this.radius, outerShare * this.radius, flowedRadians, way);
    this.put(bridges.count, bridges.turn * Math.PI * 2, bridgeHalfMetres, 0);
  }
}
