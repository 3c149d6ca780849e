const SMALLEST_BYTES = 4096;
/** So few numbers are copied between two threads for less than a buffer is handed over and back. */
const MOST_COPIED = 16;

/** Whether it is a pool's, to be transferred and given back. */
export const isPooled = (buffer: ArrayBufferLike | null): boolean =>
  (buffer?.byteLength ?? 0) >= SMALLEST_BYTES;

/** Recycles the buffers of views' entities, so that a frame allocates none. */
export class EntityPool {
  private spare: ArrayBufferLike | null = null;

  readonly lend = (length: number): Float32Array => {
    if (length <= MOST_COPIED) return new Float32Array(length);
    const bytes = length * Float32Array.BYTES_PER_ELEMENT;
    const fits = this.spare !== null && this.spare.byteLength >= bytes ? this.spare : null;
    this.spare = null;
    return new Float32Array(fits ?? new ArrayBuffer(Math.max(SMALLEST_BYTES, bytes * 2)), 0, length);
  };

  giveBack(buffer: ArrayBufferLike | null): void {
    if (isPooled(buffer)) this.spare = buffer;
  }
}
