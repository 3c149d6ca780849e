/**
 * Holdout's files are JSON made to survive a chat or a mail. Only printable ASCII is written, and spaces
 * and `>` inside strings are escaped, so a reader can drop every line break, indent and quote mark.
 */
import { quote, Refusal } from '../../sim/refusal.ts';
import { isObject } from '../../sim/schemas.ts';
import { readText, refuseDeepNesting } from './text.ts';

export interface FileKind {
  kind: string;
  format: number;
  /** What a message calls it. */
  name: string;
  mostBytes: number;
}

export function writeEnvelope({ kind, format }: FileKind, body: object): string {
  const escape = (sign: string): string => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const json = JSON.stringify({ kind, format, ...body }).replace(/[^!-~]|[>`]/g, escape);
  // Short lines for editors and mail; any place would do, and between rows is the easiest to read.
  return `${json.replaceAll('],[', '],\n[')}\n`;
}

function parseJson(json: string, { kind, name }: FileKind): unknown {
  try {
    return JSON.parse(json);
  } catch {
    throw new Refusal(
      json.includes(`"${kind}"`) ? `the ${name} is cut short or damaged` : `this is not a Holdout ${name}`,
    );
  }
}

export function readEnvelope(expected: FileKind, file: Uint8Array | string): Record<string, unknown> {
  const { kind, format, name, mostBytes } = expected;
  const json = readText(file, mostBytes)
    .replace(/^```\w*/gm, '')
    .replace(/[\s>`\p{Cf}]+/gu, '')
    .replace(/[“”„]/g, '"');
  refuseDeepNesting(json);
  const body = parseJson(json, expected);
  if (!isObject(body) || typeof body.kind !== 'string') throw new Refusal(`this is not a Holdout ${name}`);
  if (body.kind !== kind) throw new Refusal(`this is a "${quote(body.kind)}" file, not a Holdout ${name}`);
  if (typeof body.format === 'number' && body.format > format) {
    throw new Refusal(
      `the ${name} has format ${body.format}, from a newer Holdout; this one reads format ${format}`,
    );
  }
  if (body.format !== format) throw new Refusal(`the ${name} has no valid format version`);
  return body;
}
