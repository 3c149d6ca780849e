/**
 * Holdout's files are JSON made to survive a chat or a mail. Only printable ASCII is written, and spaces
 * and `>` inside strings are escaped, so a reader can drop every line break, indent and quote mark.
 */
import * as v from 'valibot';
import { quote, Refusal } from '../../sim/refusal.ts';
import { isObject, whole } from '../../sim/schemas.ts';
import { parseJson } from './json.ts';
import { readText } from './text.ts';

export interface FileKind {
  kind: string;
  /** The newest, which is the one that is written. */
  format: number;
  /** What a message calls it. */
  name: string;
  mostBytes: number;
}

/** A formatter puts a space after each colon, and may have turned escaped spaces into real ones. */
const FORMATTED = /"kind"\s*: "[\w-]+",?\s+["}]/;

function escaped(sign: string): string {
  return `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

export function writeEnvelope({ kind, format, name, mostBytes }: FileKind, body: object): string {
  const json = JSON.stringify({ kind, format, ...body }).replace(/[^!-~]|[>`]/g, escaped);
  // Short lines for editors and mail: one for each row that starts with a number and holds an object.
  const text = `${json.replace(/\],\[(?=[\d,]+\{")/g, '],\n[')}\n`;
  if (text.length > mostBytes)
    throw new Refusal(`the ${name} would be larger than ${mostBytes / 1e6} MB`, 'too-large');
  return text;
}

/** Takes away what a chat or a mail adds: a greeting, a signature, quote marks, wrapping and curly quotes. */
function unwrap(text: string): string {
  const bare = text.replace(/[\s>`\p{Cf}]+/gu, '').replace(/[“”„]/g, '"');
  return bare.slice(Math.max(0, bare.indexOf('{"')), bare.lastIndexOf('}') + 1 || undefined);
}

/** Reads a file of the expected kind, or of one of the `others`. The answer's `kind` tells which. */
export function readEnvelope(
  expected: FileKind,
  file: Uint8Array | string,
  others: readonly FileKind[] = [],
): Record<string, unknown> {
  const { mostBytes } = expected;
  const text = readText(file, mostBytes);
  const body = (FORMATTED.test(text) ? parseJson(text) : undefined) ?? parseJson(unwrap(text));
  const isNamed = ({ kind }: FileKind): boolean =>
    isObject(body) ? body.kind === kind : text.includes(kind);
  const { kind, format, name } = others.find(isNamed) ?? expected;
  if (body === undefined && text.includes(kind)) throw new Refusal(`the ${name} is cut short or damaged`);
  if (!isObject(body) || typeof body.kind !== 'string')
    throw new Refusal(`this is not a Holdout ${name}`, 'foreign');
  if (body.kind !== kind)
    throw new Refusal(`this is a "${quote(body.kind)}" file, not a Holdout ${name}`, 'foreign');
  if (typeof body.format === 'number' && body.format > format) {
    throw new Refusal(
      `the ${name} has format ${body.format}, from a newer Holdout; this one reads format ${format}`,
      'newer',
    );
  }
  if (!v.is(whole(1, format), body.format)) throw new Refusal(`the ${name} has no valid format version`);
  return body;
}
