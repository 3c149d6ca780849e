/** A thousand onlookers in one draw call. They are seated once, and the vertex shader moves them. */
import { GATE_HALF_METRES, tierDepth, tierFloor, TIERS } from '../../../../../colosseum/masonry.ts';
import { anyOf } from '../../../../../colosseum/paving.ts';
import { dice } from '../../../../../kit/canvas/dice.ts';
import { approach } from '../../../../../kit/easing.ts';
import type { Steps } from '../../../../../kit/jobs.ts';
import { Batch, ORDER, square } from '../../../../../kit/three/batch.ts';
import { Painting } from '../../../../../kit/three/ground.ts';
import { LIGHTING_GLSL, type Lighting } from '../../../../../kit/three/lighting.ts';
import { packed } from '../../../../../kit/three/vector.ts';
import { TAU } from '../../../../../sim/maths.ts';
import { CELL, KINDS, paintOnlookers, POSES } from './onlookers.ts';
import { PODIUM_METRES, WALL_SCALE } from './walls.ts';

const TUNICS = [
  '#f6ead2',
  '#f6ead2',
  '#d9534a',
  '#e9a93f',
  '#7c86c4',
  '#a566a0',
  '#88a468',
  '#5d78b8',
  '#3fb0a8',
];
const SKINS = ['#f6c498', '#eeb083', '#c98a5c', '#98603f'];
const HAIRS = ['#4a2c2a', '#2c2436', '#8a5433', '#d8a84a', '#d8d0c8'];
const ROAR_SECONDS = 3;

const VERTEX = /* glsl */ `
  ${LIGHTING_GLSL}
  attribute vec4 seat; // x, y, z, keenness
  attribute vec4 dress; // kind, tunic, skin, hair
  uniform float roar;
  varying vec2 vUv;
  varying vec3 vTunic, vSkin, vHair, vLight;
  varying float vFog;
  void main() {
    float own = fract(seat.w * 37.0);
    float wave = smoothstep(0.9, 1.0, sin(atan(seat.z, seat.x) * 2.0 - seconds * 0.55));
    float fidget = smoothstep(0.8, 1.0, sin(seconds * 0.5 + own * 40.0));
    float risen = smoothstep(0.0, 0.25, max(max(roar, wave), fidget * 0.3) + seat.w * 0.9 - 0.95);
    float beat = sin(seconds * (7.0 + own * 5.0) + own * 90.0);
    float pose = risen < 0.3 ? step(0.72, seat.w) * step(0.0, beat) : 2.0 + step(0.0, beat);
    vUv = (vec2(dress.x, pose) + position.xy * vec2(0.5, -0.5) + 0.5) / vec2(${KINDS}, ${POSES});
    vec2 along = normalize(vec2(seat.z, -seat.x));
    float size = 0.62 + own * 0.12;
    float lift = position.y * size + size - 0.12 + risen * (0.26 + 0.12 * abs(beat)) + beat * 0.012;
    vec2 place = seat.xz - along * (position.x * size + position.y * beat * risen * 0.04);
    vec3 cover = coverAt(seat.xz);
    vTunic = unpacked(dress.y);
    vSkin = unpacked(dress.z);
    vHair = unpacked(dress.w);
    vLight = mix(fillLight, groundLight, 0.55 - 0.4 * dot(normalize(seat.xz), sun.xz)) + lampLight * cover.b;
    vFog = cover.g * 0.75;
    gl_Position = projectionMatrix * viewMatrix * vec4(place.x, seat.y + lift, place.y, 1.0);
  }
`;

const FRAGMENT = /* glsl */ `
  uniform sampler2D people;
  uniform vec3 fogColour;
  varying vec2 vUv;
  varying vec3 vTunic, vSkin, vHair, vLight;
  varying float vFog;
  void main() {
    vec4 part = texture2D(people, vUv, -0.4);
    if (part.a < 0.5) discard;
    part.rgb /= part.a;
    vec3 ink = vec3(0.2, 0.13, 0.22) * max(0.0, 1.0 - part.r - part.g - part.b);
    vec3 colour = (vTunic * part.r + vSkin * part.g + vHair * part.b + ink) * vLight;
    gl_FragColor = vec4(mix(colour, fogColour, vFog), 1.0);
  }
`;

export class Crowd extends Batch {
  private readonly people: Painting;
  private readonly shownRoar: { value: number };
  private roar = 0;
  private isSeated = false;

  constructor(
    lighting: Lighting,
    private readonly radius: number,
  ) {
    const people = new Painting({ left: 0, top: 0, width: KINDS * CELL, height: POSES * CELL }, 1.28);
    const roar = { value: 0 };
    const uniforms = { ...lighting.uniforms, people: { value: people.texture }, roar };
    const material = { uniforms, vertexShader: VERTEX, fragmentShader: FRAGMENT };
    super(square(), { columns: ['seat', 'dress'], order: ORDER.solids, material });
    this.people = people;
    this.shownRoar = roar;
  }

  paint(): Steps {
    return this.people.paint(paintOnlookers);
  }

  /** `loudness` is from 0 to 1: the share of them who leap up. It dies away. */
  cheer(loudness: number): void {
    this.roar = Math.max(this.roar, loudness);
  }

  /** With more `tension`, from 0 to 1, more of them stay on their feet. */
  draw(elapsedSeconds: number, tension: number): void {
    this.roar = Math.max(tension * 0.45, this.roar - elapsedSeconds / ROAR_SECONDS);
    this.shownRoar.value = approach(this.shownRoar.value, this.roar, 0.12, elapsedSeconds);
    if (this.isSeated) this.repeat();
    else this.seat();
  }

  override dispose(): void {
    super.dispose();
    this.people.texture.dispose();
  }

  private seat(): void {
    const roll = dice(11);
    for (let tier = 0; tier < TIERS; tier++) {
      const reach = this.radius + tierDepth(tier) - 0.2;
      for (let angle = 0; angle < TAU; angle += roll(0.72, 1) / reach) {
        const [x, z] = [Math.cos(angle) * reach, Math.sin(angle) * reach];
        if (tier < 4 && Math.min(Math.abs(x), Math.abs(z)) < GATE_HALF_METRES * WALL_SCALE - tier * 0.3)
          continue;
        this.put(x, tierFloor(PODIUM_METRES, tier) + 0.15, z, roll());
        const dyed = (shades: string[]): number => packed(anyOf(roll, shades));
        this.put(Math.floor(roll(0, KINDS)), dyed(TUNICS), dyed(SKINS), dyed(HAIRS));
      }
    }
    this.isSeated = true;
  }
}
