/**
 * Holdout's files are JSON made to survive a chat or a mail. Only printable ASCII is written, and spaces
 * and `>` inside strings are escaped, so a reader can drop every line break, indent and quote mark.
 */
import * as v from 'valibot';
import type { Subject } from '../../sim/reasons.ts';
import { quote, Refusal } from '../../sim/refusal.ts';
import { isObject, whole } from '../../sim/schemas.ts';
import { parseJson } from './json.ts';
import { readText } from './text.ts';

export interface FileKind {
  kind: string;
  /** The newest, which is the one that is written. */
  format: number;
  /** What a refusal calls it. */
  subject: Subject;
  mostBytes: number;
}

/** A formatter puts a space after each colon, and may have turned escaped spaces into real ones. */
const FORMATTED = /"kind"\s*: "[\w-]+",?\s+["}]/;

function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

export function writeEnvelope({ kind, format, subject, mostBytes }: FileKind, body: object): string {
  const json = JSON.stringify({ kind, format, ...body }).replace(/[^!-~]|[>`]/g, escaped);
  // Short lines for editors and mail: one for each row that starts with a number and holds an object.
  const text = `${json.replace(/\],\[(?=[\d,]+\{")/g, '],\n[')}\n`;
  if (text.length > mostBytes)
    throw new Refusal({ code: 'tooLargeToWrite', subject, megabytes: mostBytes / 1e6 }, 'too-large');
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
  const { kind, format, subject } = others.find(isNamed) ?? expected;
  if (body === undefined && text.includes(kind)) throw new Refusal({ code: 'cutShort', subject });
  if (!isObject(body) || typeof body.kind !== 'string')
    throw new Refusal({ code: 'notOurs', subject }, 'foreign');
  if (body.kind !== kind)
    throw new Refusal({ code: 'otherKind', subject, kind: quote(body.kind) }, 'foreign');
  if (typeof body.format === 'number' && body.format > format) {
    throw new Refusal({ code: 'newerFormat', subject, format: body.format, known: format }, 'newer');
  }
  if (!v.is(whole(1, format), body.format)) throw new Refusal({ code: 'noFormat', subject });
  return body;
}
