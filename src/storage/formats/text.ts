/** Reads text from a file, whatever an editor has done to its encoding. */
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { Refusal } from '../../sim/refusal.ts';

/** Parsers and checks recurse, so a file that goes deeper is refused before they see it. */
export const DEEPEST_NESTING = 32;

export function readText(file: Uint8Array | string, mostBytes: number): string {
  if (file.length > mostBytes)
    throw new Refusal({ code: 'tooLarge', subject: 'file', megabytes: mostBytes / 1e6 }, 'too-large');
  // Our files are ASCII, so UTF-16 with no byte-order mark is the same text with a NUL beside each character.
  const text = (typeof file === 'string' ? file : legacyHookDecode(file)).replaceAll('\0', '');
  // `trim` takes a byte-order mark too.
  if (text.trim() === '') throw new Refusal({ code: 'empty', subject: 'file' }, 'empty');
  return text.replace(/^\uFEFF+/, '');
}
