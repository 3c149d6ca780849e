/** Text as Base64 of zlib, whose checksum catches any damage on the way. */
import { Refusal } from '../../sim/refusal.ts';
import { fromBase64, toBase64 } from './base64.ts';

/** Small pieces, so that data that inflates hugely is stopped before it has filled the memory. */
const BYTES_FED_AT_ONCE = 16_384;

export async function squeeze(text: string): Promise<string> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream('deflate'));
  return toBase64(new Uint8Array(await new Response(stream).arrayBuffer()));
}

function inPieces(bytes: Uint8Array<ArrayBuffer>): ReadableStream<BufferSource> {
  let start = 0;
  return new ReadableStream({
    pull(stream) {
      if (start >= bytes.length) stream.close();
      else stream.enqueue(bytes.subarray(start, (start += BYTES_FED_AT_ONCE)));
    },
  });
}

export async function unsqueeze(squeezed: string, mostBytes: number): Promise<string> {
  const reader = inPieces(fromBase64(squeezed)).pipeThrough(new DecompressionStream('deflate')).getReader();
  const decoder = new TextDecoder();
  let text = '';
  for (let length = 0; ;) {
    const { done, value } = await reader.read().catch(() => {
      throw new Refusal('the data is cut short or damaged');
    });
    if (done) return text;
    length += value.length;
    if (length > mostBytes) {
      await reader.cancel();
      throw new Refusal(`the data unpacks to more than ${mostBytes / 1e6} MB`, 'too-large');
    }
    text += decoder.decode(value, { stream: true });
  }
}
