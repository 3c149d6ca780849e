/**
 * A keyframe's bytes as raw deflate. Unlike the platform's streams it does not wait, so a page that is being
 * hidden hands its save to the store in the same task.
 */
import { deflateSync, Inflate } from 'fflate';
import { Refusal } from '../sim/refusal.ts';

/** Together these bound what a small file can make the reader do. A full arena is 0.5 MB, and shrinks sixfold. */
const MOST_BYTES = 32e6;
const MOST_RATIO = 50;
/** Small pieces, so that a bomb is stopped before it has filled the memory. */
const BYTES_FED_AT_ONCE = 8192;

function mostBytesFrom(deflated: Uint8Array): number {
  return Math.min(MOST_BYTES, deflated.length * MOST_RATIO);
}

/** Null for bytes that `inflateKeyframe` would take for a bomb. */
export function deflateKeyframe(bytes: Uint8Array): Uint8Array | null {
  const deflated = deflateSync(bytes, { level: 1, mem: 4 });
  return bytes.length <= mostBytesFrom(deflated) ? deflated : null;
}

export function inflateKeyframe(deflated: Uint8Array): Uint8Array {
  const most = mostBytesFrom(deflated);
  const pieces: Uint8Array[] = [];
  let length = 0;
  const inflater = new Inflate((piece) => {
    pieces.push(piece);
    length += piece.length;
  });
  for (let start = 0; start < deflated.length; start += BYTES_FED_AT_ONCE) {
    const end = start + BYTES_FED_AT_ONCE;
    try {
      inflater.push(deflated.subarray(start, end), end >= deflated.length);
    } catch {
      throw new Refusal({ code: 'damaged', subject: 'keyframe' });
    }
    if (length > most) throw new Refusal({ code: 'unpacksTooLarge', megabytes: most / 1e6 }, 'too-large');
  }
  const bytes = new Uint8Array(length);
  let place = 0;
  for (const piece of pieces) {
    bytes.set(piece, place);
    place += piece.length;
  }
  return bytes;
}
