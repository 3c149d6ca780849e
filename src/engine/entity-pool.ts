const SMALLEST_BYTES = 4096;

/** Recycles the buffers of views' entities, so that a frame allocates none. */
export class EntityPool {
  private spare: ArrayBufferLike | null = null;

  readonly lend = (length: number): Float32Array => {
    const bytes = length * Float32Array.BYTES_PER_ELEMENT;
    const fits = this.spare !== null && this.spare.byteLength >= bytes ? this.spare : null;
    this.spare = null;
    return new Float32Array(fits ?? new ArrayBuffer(Math.max(SMALLEST_BYTES, bytes * 2)), 0, length);
  };

  giveBack(buffer: ArrayBufferLike | null): void {
    this.spare = buffer ?? this.spare;
  }
}
