/**
 * Draws batches straight through WebGL, once for each free camera. Three.js's renderer works out afresh, for every
 * mesh in every frame, what here is settled once. A material is either solid or `GLAZE`. All that it has made ends with
 * the context, so a restored context needs a new projector.
 */
import { BackSide, CustomBlending, DoubleSide, type ShaderMaterial } from 'three';
import { itemAt } from '../../../sim/ids.ts';
import type { Batch } from '../batch.ts';
import { FreeCamera } from '../free-camera.ts';
import { Program, type Feed } from './program.ts';
import { Shape } from './shape.ts';
import { Slides } from './slides.ts';

/** The switches that a draw call depends on, one bit each. */
const BLENDS = 1;
const CULLS = 2;
const CLOCKWISE = 4;
const TESTS_DEPTH = 8;
const WRITES_DEPTH = 16;

function switchesOf({ blending, side, depthTest, depthWrite }: ShaderMaterial): number {
  return (
    (blending === CustomBlending ? BLENDS : 0) |
    (side === DoubleSide ? 0 : CULLS) |
    (side === BackSide ? CLOCKWISE : 0) |
    (depthTest ? TESTS_DEPTH : 0) |
    (depthWrite ? WRITES_DEPTH : 0)
  );
}

interface Reel {
  readonly program: Program;
  readonly feeds: readonly Feed[];
  readonly switches: number;
  shape: Shape | null;
}

export class Projector {
  /** Of the last frame. */
  readonly cost = { calls: 0, triangles: 0 };
  private readonly slides: Slides;
  private readonly programs = new Map<string, Program>();
  private readonly reels = new Map<Batch, Reel>();
  /** The shaders' `Eye`. Each camera has a buffer of its own, so that none is changed while a frame reads it. */
  private readonly eye = new Float32Array(36);
  private readonly eyes: WebGLBuffer[] = [];
  /** The number of the camera that is looked through. */
  private looking = -1;
  private inUse: Program | null = null;
  /** As in a new context. */
  private switches = WRITES_DEPTH;

  constructor(private readonly gl: WebGL2RenderingContext) {
    this.slides = new Slides(gl);
    gl.disable(gl.CULL_FACE);
    gl.disable(gl.DEPTH_TEST);
    gl.depthFunc(gl.LEQUAL);
    gl.blendFuncSeparate(gl.ONE, gl.ONE_MINUS_SRC_ALPHA, gl.ZERO, gl.ONE);
  }

  async compile(batches: readonly Batch[]): Promise<void> {
    await Promise.all(batches.map(({ mesh }) => this.programFor(mesh.material).ready()));
  }

  rehearse(batch: Batch): void {
    this.show([batch], [new FreeCamera()], 1);
  }

  /** `ratio` is the canvas's pixels to a CSS pixel. */
  show(batches: readonly Batch[], cameras: readonly FreeCamera[], ratio: number): void {
    const { gl, cost } = this;
    cost.calls = cost.triangles = 0;
    if (gl.isContextLost()) return;
    this.flip(this.switches | WRITES_DEPTH);
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    cameras.forEach((camera, number) => this.loadEye(camera, number));
    this.looking = -1;
    for (const batch of batches) if (batch.mesh.visible) this.draw(batch, cameras, ratio);
  }

  private loadEye({ eye, from }: FreeCamera, number: number): void {
    const { gl } = this;
    this.eye.set(eye.projectionMatrix.elements);
    this.eye.set(eye.matrixWorldInverse.elements, 16);
    from.toArray(this.eye, 32);
    gl.bindBuffer(gl.UNIFORM_BUFFER, (this.eyes[number] ??= gl.createBuffer()));
    gl.bufferData(gl.UNIFORM_BUFFER, this.eye, gl.DYNAMIC_DRAW);
  }

  private lookThrough({ viewport }: FreeCamera, number: number, ratio: number): void {
    if (number === this.looking) return;
    this.looking = number;
    const { gl } = this;
    const { x, y, z: width, w: height } = viewport;
    gl.viewport(
      Math.round(x * ratio),
      Math.round(y * ratio),
      Math.round(width * ratio),
      Math.round(height * ratio),
    );
    gl.bindBufferBase(gl.UNIFORM_BUFFER, 0, itemAt(this.eyes, number));
  }

  /** A batch is made ready once for all the cameras, and begins with the one that the last batch ended with. */
  private draw(batch: Batch, cameras: readonly FreeCamera[], ratio: number): void {
    const { gl, cost } = this;
    const reel = this.reels.get(batch) ?? this.thread(batch);
    const { program, switches } = reel;
    if (program !== this.inUse) gl.useProgram(program.linked);
    this.inUse = program;
    program.send(reel.feeds);
    const shape = (reel.shape ??= new Shape(gl, batch.mesh.geometry, program.linked));
    shape.bind();
    const isMirrored = Number(batch.mesh.matrixWorld.elements[0]) < 0;
    const first = Math.max(0, this.looking);
    for (let turn = 0; turn < cameras.length; turn++) {
      const number = (first + turn) % cameras.length;
      const camera = itemAt(cameras, number);
      this.lookThrough(camera, number, ratio);
      // A mirror turns every triangle over, which matters only if some are culled.
      const isTurned = camera.mirrored !== isMirrored;
      if (switches & CULLS) this.flip(isTurned ? switches ^ CLOCKWISE : switches);
      else this.flip(switches | (this.switches & CLOCKWISE));
      cost.triangles += shape.draw();
      cost.calls++;
    }
  }

  private flip(switches: number): void {
    const { gl } = this;
    const changed = switches ^ this.switches;
    this.switches = switches;
    if (changed & BLENDS) this.turn(gl.BLEND, switches & BLENDS);
    if (changed & CULLS) this.turn(gl.CULL_FACE, switches & CULLS);
    if (changed & TESTS_DEPTH) this.turn(gl.DEPTH_TEST, switches & TESTS_DEPTH);
    if (changed & CLOCKWISE) gl.frontFace(switches & CLOCKWISE ? gl.CW : gl.CCW);
    if (changed & WRITES_DEPTH) gl.depthMask((switches & WRITES_DEPTH) > 0);
  }

  private turn(ability: GLenum, bit: number): void {
    if (bit) this.gl.enable(ability);
    else this.gl.disable(ability);
  }

  private programFor(material: ShaderMaterial): Program {
    const source = material.vertexShader + material.fragmentShader;
    const program = this.programs.get(source) ?? new Program(this.gl, this.slides, material);
    this.programs.set(source, program);
    return program;
  }

  private thread(batch: Batch): Reel {
    const { material, geometry } = batch.mesh;
    const program = this.programFor(material);
    const feeds = program.feedsFrom(material);
    const reel: Reel = { program, feeds, switches: switchesOf(material), shape: null };
    // A batch disposes of its geometry when it grows, or is given another model.
    geometry.addEventListener('dispose', () => {
      reel.shape?.dispose();
      reel.shape = null;
    });
    this.reels.set(batch, reel);
    return reel;
  }
}
