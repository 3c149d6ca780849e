/** Bytes as the letters of a code that is sent through a chat. */
import { fromBase58, toBase58 } from '@exodus/bytes/base58.js';
import { Refusal } from '../../sim/refusal.ts';
import { fromBase64 } from './base64.ts';

/** Base58 is letters and digits alone, which no chat takes for markup. */
export const toLetters = toBase58;

/** Codes of format 1 are in Base64 for URLs. */
export function fromLetters(letters: string, format: number): Uint8Array {
  if (format === 1) return fromBase64(letters.replaceAll('-', '+').replaceAll('_', '/'));
  try {
    return fromBase58(letters);
  } catch {
    throw new Refusal({ code: 'dataCutShort' });
  }
}
