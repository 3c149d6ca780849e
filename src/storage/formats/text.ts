/** Reads text from a file, whatever an editor has done to its encoding. */
import { Refusal } from '../../sim/refusal.ts';

/** Parsers and checks recurse, so a file that goes deeper is refused before they see it. */
export const DEEPEST_NESTING = 32;

function encodingOf([first, second]: Uint8Array): string {
  // Our files start with an ASCII letter or sign, so a zero beside it gives away UTF-16 with no mark.
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return 'utf-8';
}

export function readText(file: Uint8Array | string, mostBytes: number): string {
  if (file.length > mostBytes)
    throw new Refusal(`the file is larger than ${mostBytes / 1e6} MB`, 'too-large');
  const text = typeof file === 'string' ? file : new TextDecoder(encodingOf(file)).decode(file);
  // `trim` takes a byte-order mark too.
  if (text.trim() === '') throw new Refusal('the file is empty', 'empty');
  return text.replace(/^\uFEFF+/, '');
}
