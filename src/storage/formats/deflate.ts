/** Text as zlib, whose checksum catches any damage on the way. Neither way holds all of the text at once. */
import { Refusal } from '../../sim/refusal.ts';

/** Small pieces, so that data that inflates hugely is stopped before it has filled the memory. */
const BYTES_FED_AT_ONCE = 16_384;

export class Deflater {
  unpackedBytes = 0;
  /** It lags a little behind what has been written. */
  packedBytes = 0;
  private readonly stream = new CompressionStream('deflate');
  private readonly writer = this.stream.writable.getWriter();
  private readonly packed = this.collect();

  async write(text: string): Promise<void> {
    const bytes = new TextEncoder().encode(text);
    this.unpackedBytes += bytes.length;
    await this.writer.write(bytes);
  }

  async end(): Promise<Uint8Array> {
    await this.writer.close();
    return new Uint8Array(await new Blob(await this.packed).arrayBuffer());
  }

  private async collect(): Promise<BlobPart[]> {
    const reader = this.stream.readable.getReader();
    const pieces: BlobPart[] = [];
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      pieces.push(next.value);
      this.packedBytes += next.value.length;
    }
    return pieces;
  }
}

/** `onProgress` is told the share of `packed` that has been read. */
export async function* inflate(
  packed: Uint8Array<ArrayBuffer>,
  mostBytes: number,
  onProgress: (share: number) => void,
): AsyncGenerator<string> {
  let start = 0;
  const source = new ReadableStream<BufferSource>({
    pull(stream) {
      onProgress(Math.min(1, start / packed.length));
      if (start >= packed.length) stream.close();
      else stream.enqueue(packed.subarray(start, (start += BYTES_FED_AT_ONCE)));
    },
  });
  const reader = source.pipeThrough(new DecompressionStream('deflate')).getReader();
  const decoder = new TextDecoder();
  try {
    for (let length = 0; ;) {
      const { done, value } = await reader.read().catch(() => {
        throw new Refusal({ code: 'dataCutShort' });
      });
      if (done) return;
      length += value.length;
      if (length > mostBytes)
        throw new Refusal({ code: 'unpacksTooLarge', megabytes: mostBytes / 1e6 }, 'too-large');
      yield decoder.decode(value, { stream: true });
    }
  } finally {
    await Promise.allSettled([reader.cancel()]);
  }
}

export async function deflateText(text: string): Promise<Uint8Array> {
  const deflater = new Deflater();
  await deflater.write(text);
  return deflater.end();
}

export async function inflateText(packed: Uint8Array<ArrayBuffer>, mostBytes: number): Promise<string> {
  let text = '';
  for await (const piece of inflate(packed, mostBytes, () => undefined)) text += piece;
  return text;
}
