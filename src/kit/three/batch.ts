/** One draw call: a shape, and a row of numbers for each copy. The rows are written afresh every frame, or repeated. */
import * as three from 'three';

export interface BatchOptions {
  /** Names the shader's `vec4` attributes, in the order of a row. */
  readonly columns: readonly string[];
  /** Batches that share one material, and follow each other, send its uniforms once. */
  readonly material: three.ShaderMaterialParameters | three.ShaderMaterial;
  /** Lower is drawn first. */
  readonly order: number;
}

export const ORDER = { ground: -3, stains: -2, shadows: -1, solids: 0, air: 1, sprites: 2, labels: 3 };

/** Premultiplied alpha, with which paint and light share a draw call. The canvas itself stays opaque. */
export const GLAZE: three.ShaderMaterialParameters = {
  blending: three.CustomBlending,
  blendSrc: three.OneFactor,
  blendDst: three.OneMinusSrcAlphaFactor,
  blendSrcAlpha: three.ZeroFactor,
  blendDstAlpha: three.OneFactor,
  depthWrite: false,
  side: three.DoubleSide,
};

/** From -1 to 1 in x and y. */
export function square(): three.InstancedBufferGeometry {
  const geometry = new three.InstancedBufferGeometry();
  const corners = new Float32Array([-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0]);
  geometry.setAttribute('position', new three.BufferAttribute(corners, 3));
  return geometry.setIndex([0, 1, 2, 0, 2, 3]);
}

const FIRST_CAPACITY = 64;

export class Batch {
  readonly mesh: three.Mesh<three.InstancedBufferGeometry, three.ShaderMaterial>;
  private readonly columns: readonly string[];
  private buffer: three.InstancedInterleavedBuffer;
  private rows: Float32Array;
  /** A copy of the rows that the GPU has. */
  private committed = new Float32Array();
  private written = 0;
  private repeats = false;
  private readonly range = { start: 0, count: 0 };

  constructor(geometry: three.InstancedBufferGeometry, { columns, material, order }: BatchOptions) {
    this.columns = columns;
    this.mesh = new three.Mesh(
      geometry,
      material instanceof three.ShaderMaterial ? material : new three.ShaderMaterial(material),
    );
    this.mesh.renderOrder = order;
    this.mesh.visible = false;
    geometry.instanceCount = 0;
    this.mesh.frustumCulled = false;
    this.mesh.matrixAutoUpdate = false;
    this.rows = new Float32Array(FIRST_CAPACITY * columns.length * 4);
    this.buffer = this.attach();
  }

  /** Writes the next column. A row is one call for each column. */
  put(a: number, b: number, c: number, d: number): void {
    if (this.written === this.rows.length) this.grow();
    const { rows, written } = this;
    rows[written] = a;
    rows[written + 1] = b;
    rows[written + 2] = c;
    rows[written + 3] = d;
    this.written += 4;
  }

  /** Writes a row that shows nothing. */
  putBlank(): void {
    this.columns.forEach(() => this.put(0, 0, 0, 0));
  }

  /** In place of writing any: the next frame shows the rows of the last, and nothing is sent to the GPU. */
  repeat(): void {
    this.repeats = true;
  }

  /** Hands the rows to the next render, and starts again. */
  commit(): void {
    if (this.repeats) return void (this.repeats = false);
    // Most batches are empty or stand still, frame after frame.
    if (this.isAsCommitted()) return void (this.written = 0);
    if (this.committed.length < this.written) this.committed = new Float32Array(this.rows.length);
    this.committed.set(this.rows.subarray(0, this.written));
    this.mesh.geometry.instanceCount = this.written / this.buffer.stride;
    this.mesh.visible = this.written > 0;
    this.range.count = this.written;
    this.buffer.updateRanges[0] = this.range;
    this.buffer.needsUpdate = true;
    this.written = 0;
  }

  dispose(): void {
    this.mesh.geometry.dispose();
    this.mesh.material.dispose();
  }

  private isAsCommitted(): boolean {
    const { rows, committed, written } = this;
    if (written !== this.range.count) return false;
    for (let index = 0; index < written; index++) if (rows[index] !== committed[index]) return false;
    return true;
  }

  private grow(): void {
    const larger = new Float32Array(this.rows.length * 2);
    larger.set(this.rows);
    this.rows = larger;
    // This frees the old buffer, and makes three.js forget how many copies it held.
    this.mesh.geometry.dispose();
    this.buffer = this.attach();
  }

  private attach(): three.InstancedInterleavedBuffer {
    const buffer = new three.InstancedInterleavedBuffer(this.rows, this.columns.length * 4);
    buffer.setUsage(three.DynamicDrawUsage);
    this.columns.forEach((name, column) => {
      this.mesh.geometry.setAttribute(name, new three.InterleavedBufferAttribute(buffer, 4, column * 4));
    });
    return buffer;
  }
}
