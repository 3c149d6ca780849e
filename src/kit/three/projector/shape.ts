/** A batch's geometry on the GPU. */
import { InstancedInterleavedBuffer, InterleavedBufferAttribute } from 'three';
import type { BufferAttribute, InstancedBufferGeometry, InterleavedBuffer } from 'three';

type Source = BufferAttribute | InterleavedBuffer;

interface Held {
  readonly source: Source;
  readonly target: GLenum;
  readonly buffer: WebGLBuffer;
  version: number;
}

const FLOAT_BYTES = Float32Array.BYTES_PER_ELEMENT;

export class Shape {
  private readonly layout: WebGLVertexArrayObject;
  private readonly held: Held[] = [];
  private readonly indices: number;
  private readonly indexType: GLenum;

  constructor(
    private readonly gl: WebGL2RenderingContext,
    private readonly geometry: InstancedBufferGeometry,
    program: WebGLProgram,
  ) {
    const { index, attributes } = geometry;
    if (!index) throw new Error('A batch must have its model before it is drawn');
    gl.bindVertexArray((this.layout = gl.createVertexArray()));
    this.hold(index, gl.ELEMENT_ARRAY_BUFFER);
    this.indices = index.count;
    this.indexType = index.array instanceof Uint32Array ? gl.UNSIGNED_INT : gl.UNSIGNED_SHORT;
    for (const [name, attribute] of Object.entries(attributes)) {
      const place = gl.getAttribLocation(program, name);
      if (place < 0) continue;
      const isWoven = attribute instanceof InterleavedBufferAttribute;
      const source = isWoven ? attribute.data : attribute;
      const [stride, offset] = isWoven ? [attribute.data.stride, attribute.offset] : [0, 0];
      this.hold(source, gl.ARRAY_BUFFER);
      gl.enableVertexAttribArray(place);
      gl.vertexAttribPointer(
        place,
        attribute.itemSize,
        gl.FLOAT,
        false,
        stride * FLOAT_BYTES,
        offset * FLOAT_BYTES,
      );
      gl.vertexAttribDivisor(place, Number(source instanceof InstancedInterleavedBuffer));
    }
  }

  /** Sends what has changed. */
  bind(): void {
    this.gl.bindVertexArray(this.layout);
    for (const held of this.held) if (held.version !== held.source.version) this.renew(held);
  }

  /** Call it while the shape is bound. Draws every copy, and returns how many triangles that was. */
  draw(): number {
    const { gl } = this;
    const { drawRange, instanceCount } = this.geometry;
    const count = Math.min(this.indices, drawRange.count);
    gl.drawElementsInstanced(gl.TRIANGLES, count, this.indexType, 0, instanceCount);
    return (count / 3) * instanceCount;
  }

  dispose(): void {
    this.gl.deleteVertexArray(this.layout);
    for (const { buffer } of this.held) this.gl.deleteBuffer(buffer);
  }

  private hold(source: Source, target: GLenum): void {
    const { gl } = this;
    const known = this.held.find((held) => held.source === source);
    const buffer = known?.buffer ?? gl.createBuffer();
    gl.bindBuffer(target, buffer);
    if (known) return;
    gl.bufferData(target, source.array, source.usage);
    this.held.push({ source, target, buffer, version: source.version });
  }

  /** A change begins at the start of its array, and its last range says where it ends. */
  private renew(held: Held): void {
    const { source, target, buffer } = held;
    this.gl.bindBuffer(target, buffer);
    this.gl.bufferSubData(target, 0, source.array, 0, source.updateRanges.at(-1)?.count);
    source.clearUpdateRanges();
    held.version = source.version;
  }
}
