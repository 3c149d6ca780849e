import { Refusal } from '../../sim/refusal.ts';

/** Few enough to pass as arguments. */
const BYTES_AT_ONCE = 8192;

export function toBase64(bytes: Uint8Array): string {
  let signs = '';
  for (let start = 0; start < bytes.length; start += BYTES_AT_ONCE) {
    signs += String.fromCharCode(...bytes.subarray(start, start + BYTES_AT_ONCE));
  }
  return btoa(signs);
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  let signs: string;
  try {
    signs = atob(text);
  } catch {
    throw new Refusal({ code: 'dataCutShort' });
  }
  const bytes = new Uint8Array(signs.length);
  for (let index = 0; index < signs.length; index++) bytes[index] = signs.charCodeAt(index);
  return bytes;
}
