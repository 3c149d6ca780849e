import * as v from 'valibot';
import type { Coded, Reason, Subject, ValueFaults, ValueType } from './reasons.ts';

/** Input that cannot be used. Its `reason` is worded where it is shown; its message is only for a log. */
export class Refusal extends Error {
  override readonly name = 'Refusal';

  /** `fault` picks the advice that goes with the reason, for a file or a link. */
  constructor(
    readonly reason: Reason,
    readonly fault: 'damaged' | 'empty' | 'foreign' | 'newer' | 'too-large' = 'damaged',
  ) {
    super(JSON.stringify(reason));
  }
}

const LONGEST_QUOTE = 40;

/** Shortens outside text to something that fits in a one-line message. */
export function quote(text: string): string {
  const line = text.replace(/[\p{Cc}\s]+/gu, ' ');
  return line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE)}…` : line;
}

const TYPES: Record<string, ValueType> = {
  integer: 'whole',
  safe_integer: 'whole',
  finite: 'finite',
  number: 'number',
  string: 'text',
  boolean: 'boolean',
  object: 'object',
  strict_object: 'object',
  loose_object: 'object',
  record: 'object',
  array: 'list',
  strict_tuple: 'list',
  tuple_with_rest: 'list',
};
const BOUNDS: Record<string, ValueFaults['outOfBound']['bound']> = {
  min_value: 'least',
  max_value: 'most',
  gt_value: 'above',
};
const LENGTHS: Record<string, ValueFaults['wrongLength']['bound']> = {
  min_length: 'least',
  max_length: 'most',
  length: 'exactly',
};
const LITERAL = /^(".*"|-?[\d.]+|true|false|null)$/;

/** Valibot calls an object by its class's name, which is English. */
function foundIn({ input, received, requirement }: v.BaseIssue<unknown>): string {
  if (typeof input !== 'object' || input === null || typeof requirement === 'number') return quote(received);
  return Array.isArray(input) ? '[…]' : '{…}';
}

function faultOf(issue: v.BaseIssue<unknown>): Coded<ValueFaults> {
  const { type, expected, input, requirement } = issue;
  if (expected === 'never') return { code: 'unknownKey' };
  if (input === undefined) return { code: 'missing' };
  const [bound, length, found] = [BOUNDS[type], LENGTHS[type], foundIn(issue)];
  if (bound) return { code: 'outOfBound', bound, limit: String(requirement), found };
  if (length) return { code: 'wrongLength', bound: length, limit: String(requirement), found };
  const choices = expected?.replace(/^\((.*)\)$/, '$1').split(' | ');
  if (!choices?.every((choice) => LITERAL.test(choice)))
    return { code: 'wrongType', expected: TYPES[type] ?? 'other', found };
  return choices.length === 1
    ? { code: 'notExactly', expected: choices.join(), found }
    : { code: 'notOneOf', choices: choices.join(', '), found };
}

/** Checks `input` against a schema, and refuses it with the path of the first fault. */
export function parse<Schema extends v.GenericSchema>(
  schema: Schema,
  input: unknown,
  subject: Subject,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new Refusal({ ...faultOf(issue), subject, path: quote(v.getDotPath(issue) ?? '') });
}
