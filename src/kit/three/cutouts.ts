/**
 * Far figures: two triangles each, all kinds in one draw call. Each model is photographed by the real shader,
 * from every side and through its walk, so that a far figure keeps its outline and its look.
 */
import * as three from 'three';
import { itemAt } from '../../sim/ids.ts';
import { TAU } from '../../sim/maths.ts';
import { Batch, ORDER, square } from './batch.ts';
import { LEAN, type Figures } from './figures.ts';
import { LIGHTING_GLSL, type Lighting } from './lighting.ts';
import { VERTEX_FLOATS, type Model } from './model.ts';
import { poseAt, type Pose } from './pose.ts';
import { packed } from './vector.ts';

const HEADINGS = 12;
/** Left foot forward, feet together, right foot forward. */
const STEPS = 3;
const COLUMNS = 18;
const ROWS_PER_KIND = (HEADINGS * STEPS) / COLUMNS;
const CELL_PIXELS = 96;
/** The light may drift this far before the photographs are taken again. */
const STALE_LIGHT = 0.04;
const CAMERA_METRES = 500;

/** The square that holds a model from any side: half its width, and how far its middle is above the feet. */
function frameOf({ vertices }: Model, slant: number): { half: number; middle: number } {
  let [wide, top, bottom] = [0, 0, 0];
  for (let at = 0; at < vertices.length; at += VERTEX_FLOATS) {
    const y = vertices[at + 1] ?? 0;
    const reach = Math.hypot(vertices[at] ?? 0, vertices[at + 2] ?? 0);
    wide = Math.max(wide, reach);
    top = Math.max(top, y * Math.cos(slant) + reach * Math.sin(slant));
    bottom = Math.min(bottom, y * Math.cos(slant) - reach * Math.sin(slant));
  }
  const roomToSwing = 0.2;
  return { half: Math.max(wide, (top - bottom) / 2) + roomToSwing, middle: (top + bottom) / 2 };
}

const VERTEX = /* glsl */ `
  ${LIGHTING_GLSL}
  attribute vec4 place; // x, y, z, half the width
  attribute vec4 card; // cell, height of the middle, wash, wash share
  uniform vec2 grid;
  uniform float slope;
  varying vec2 vUv;
  varying vec3 vCover;
  varying vec4 vWash;
  void main() {
    float row = floor((card.x + 0.5) / grid.x);
    vUv = (vec2(card.x - row * grid.x, row) + position.xy * 0.5 + 0.5) / grid;
    vCover = coverAt(place.xz);
    vWash = vec4(unpacked(card.z), card.w);
    vec2 offset = position.xy * place.w + vec2(0, card.y);
    vec3 view = (viewMatrix * vec4(place.xyz, 1.0)).xyz + vec3(offset, 0);
    // Its head is as near to the camera as a solid figure's would be, so the two overlap rightly.
    gl_Position = projectionMatrix * vec4(view - normalize(view) * (offset.y * slope + 0.2), 1.0);
  }
`;

const FRAGMENT = /* glsl */ `
  uniform sampler2D photographs;
  uniform vec3 lampLight, fogColour;
  varying vec2 vUv;
  varying vec3 vCover;
  varying vec4 vWash;
  void main() {
    vec4 texel = texture2D(photographs, vUv, -0.5);
    if (texel.a < 0.45) discard;
    vec3 colour = texel.rgb * (1.0 - vCover.r * vec3(0.14, 0.11, 0.02) + lampLight * min(vCover.b, 0.6) * 0.55);
    colour = mix(colour, vWash.rgb, vWash.a * smoothstep(0.2, 0.3, max(texel.r, texel.b)));
    gl_FragColor = vec4(mix(colour, fogColour, vCover.g), 1.0);
  }
`;

export class Cutouts extends Batch {
  private readonly target: three.WebGLRenderTarget;
  private readonly frames: { half: number; middle: number }[] = [];
  /** For each kind, the key light that its photographs were taken in. */
  private readonly takenIn: three.Vector3[];
  /** Whether any has been on show since the photographs were first taken. */
  private shown = false;

  constructor(
    private readonly sitters: readonly Figures[],
    private readonly lighting: Lighting,
    private readonly pitch: number,
  ) {
    const rows = sitters.length * ROWS_PER_KIND;
    const target = new three.WebGLRenderTarget(COLUMNS * CELL_PIXELS, rows * CELL_PIXELS, {
      generateMipmaps: true,
      minFilter: three.LinearMipmapNearestFilter,
    });
    const uniforms = {
      ...lighting.uniforms,
      photographs: { value: target.texture },
      grid: { value: new three.Vector2(COLUMNS, rows) },
      slope: { value: Math.tan(pitch - LEAN) },
    };
    const material = { uniforms, vertexShader: VERTEX, fragmentShader: FRAGMENT };
    super(square(), { columns: ['place', 'card'], order: ORDER.solids, material });
    this.target = target;
    this.takenIn = sitters.map(() => new three.Vector3(Infinity));
  }

  setModel(kind: number, model: Model): void {
    this.frames[kind] = frameOf(model, this.pitch - LEAN);
  }

  add(kind: number, pose: Pose): void {
    const frame = this.frames[kind];
    if (!frame) return;
    const turns = pose.heading / TAU;
    const heading = Math.round((turns - Math.floor(turns)) * HEADINGS) % HEADINGS;
    const step = 1 + Math.round(Math.sin(pose.phase) * Math.min(1, pose.stride));
    const cell = (kind * STEPS + step) * HEADINGS + heading;
    this.put(pose.x, pose.y, pose.z, frame.half * pose.scale);
    this.put(cell, frame.middle * pose.scale, pose.washShare && packed(pose.wash), pose.washShare);
  }

  /** A lost context takes the photographs with it. */
  forget(): void {
    for (const light of this.takenIn) light.x = Infinity;
    this.shown = false;
  }

  /**
   * Renews one stale kind a frame, since all of them are more triangles than a frame may draw. Only when they are
   * first `needed` are all the stale ones taken at once. The sitters' own rows must be empty.
   */
  develop(renderer: three.WebGLRenderer, needed: boolean): void {
    const { keyLight } = this.lighting.uniforms;
    const all = needed && !this.shown;
    this.shown ||= needed;
    for (let kind = 0; kind < this.takenIn.length; kind++) {
      if (itemAt(this.takenIn, kind).distanceTo(keyLight.value) < STALE_LIGHT) continue;
      this.photograph(renderer, kind);
      if (!all) return;
    }
  }

  override dispose(): void {
    super.dispose();
    this.target.dispose();
  }

  photograph(renderer: three.WebGLRenderer, kind: number): void {
    const { keyLight, masked, inkMetres } = this.lighting.uniforms;
    const figures = itemAt(this.sitters, kind);
    const rows = this.sitters.length * ROWS_PER_KIND;
    const camera = new three.OrthographicCamera(0, COLUMNS, rows, 0, CAMERA_METRES - 5, CAMERA_METRES + 5);
    camera.position.set(0, Math.sin(this.pitch), Math.cos(this.pitch)).multiplyScalar(CAMERA_METRES);
    camera.lookAt(0, 0, 0);
    this.seat(figures, kind);
    itemAt(this.takenIn, kind).copy(keyLight.value);

    const ink = inkMetres.value;
    // A cell is one unit wide, so the sitters are small, and the shader thins their ink by less than that.
    inkMetres.value = ink * 0.62;
    masked.value = 0;
    const kindPixels = ROWS_PER_KIND * CELL_PIXELS;
    this.target.scissor.set(0, kind * kindPixels, this.target.width, kindPixels);
    this.target.scissorTest = true;
    const backdrop = renderer.getClearColor(new three.Color());
    renderer.setRenderTarget(this.target);
    renderer.setClearColor(0x1c1020, 0);
    renderer.render(figures.mesh, camera);
    renderer.setRenderTarget(null);
    renderer.setClearColor(backdrop);
    masked.value = 1;
    inkMetres.value = ink;
  }

  private seat(figures: Figures, kind: number): void {
    const { half = 1, middle = 0 } = this.frames[kind] ?? {};
    const scale = 1 / (2 * half);
    for (let shot = 0; shot < HEADINGS * STEPS; shot++) {
      const up = kind * ROWS_PER_KIND + Math.floor(shot / COLUMNS) + 0.5 - middle * scale;
      const heading = ((shot % HEADINGS) / HEADINGS) * TAU;
      const pose = poseAt((shot % COLUMNS) + 0.5, -up * Math.sin(this.pitch), heading, scale);
      pose.y = up * Math.cos(this.pitch);
      pose.phase = (Math.floor(shot / HEADINGS) - 1) * 1.2;
      pose.stride = 1;
      figures.add(pose);
    }
    figures.commit();
  }
}
