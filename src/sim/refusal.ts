import * as v from 'valibot';

/** Input that cannot be used. The message is one line that names the cause, and is safe to show. */
export class Refusal extends Error {
  override readonly name = 'Refusal';

  /** `fault` lets the app say, in the player's language, what is wrong with a file or a link. */
  constructor(
    message: string,
    readonly fault: 'damaged' | 'empty' | 'foreign' | 'newer' | 'too-large' = 'damaged',
  ) {
    super(message);
  }
}

const LONGEST_QUOTE = 40;

/** Shortens outside text to something that fits in a one-line message. */
export function quote(text: string): string {
  const line = text.replace(/[\p{Cc}\s]+/gu, ' ');
  return line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE)}…` : line;
}

const EXPECTATIONS: Record<string, string> = {
  integer: 'a whole number',
  safe_integer: 'a whole number',
  finite: 'a finite number',
  number: 'a number',
  string: 'text',
  boolean: 'true or false',
  object: 'an object',
  strict_object: 'an object',
  array: 'a list',
};

function expectationOf({ type, expected }: v.BaseIssue<unknown>): string {
  if (expected === null || expected === 'unknown') return EXPECTATIONS[type] ?? 'of another form';
  const words = expected
    .replace(/^>=/, 'at least ')
    .replace(/^<=/, 'at most ')
    .replace(/^\((.*)\)$/, '$1');
  if (type.endsWith('length')) return `of length ${words}`;
  return EXPECTATIONS[type] ?? words.replaceAll(' | ', ' or ');
}

/** Checks `input` against a schema, and refuses it with the path of the first fault. */
export function parse<Schema extends v.GenericSchema>(
  schema: Schema,
  input: unknown,
  what: string,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = v.getDotPath(issue);
  const where = path === null ? what : `${what}: ${quote(path)}`;
  if (issue.expected === 'never') throw new Refusal(`${where} is not a known key`);
  if (issue.input === undefined) throw new Refusal(`${where} is missing`);
  throw new Refusal(`${where} should be ${expectationOf(issue)}, not ${quote(issue.received)}`);
}
