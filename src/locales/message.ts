/** What a compiled message is, and the ways to fill one. It needs no browser. */

/** Words with a CSS class, which `fillToned` keeps apart from the sentence around them. */
export interface Toned {
  text: string;
  tone?: string;
}

/** What a plain `{placeholder}` takes. A value is never read for placeholders itself. */
export type Value = string | number | Toned;

/** A message with placeholders. One with none is a string. */
export interface Message<Values> {
  (values: Values): string;
  readonly toned: (values: Values) => Toned[];
}

/** A message that needs no more than `Values`, and perhaps none of them. */
export type Fillable<Values> = string | Message<Values>;

export function fill<Values>(message: Fillable<NoInfer<Values>>, values: Values): string {
  return typeof message === 'string' ? message : message(values);
}

export function fillToned<Values>(message: Fillable<NoInfer<Values>>, values: Values): Toned[] {
  return typeof message === 'string' ? [{ text: message }] : message.toned(values);
}

/** Fills `words[id][field]` from `rows[id]`. The compiler checks each id's placeholders against its own row. */
export function fillFromRow<Rows, Id extends keyof Rows, Field extends string>(
  words: { readonly [Each in NoInfer<Id>]: Record<NoInfer<Field>, Fillable<NoInfer<Rows>[Each]>> },
  rows: Rows,
  id: Id,
  field: Field,
): string {
  return fill(words[id][field], rows[id]);
}

/** Fills `words[coded.code]` from `coded` and `more`. The compiler checks each code's placeholders against its own values. */
export function fillCoded<Values, More, Code extends keyof Values = keyof Values>(
  words: { readonly [Each in keyof Values]: Fillable<Values[Each] & More> },
  coded: { code: Code } & Values[Code],
  more: More,
): string {
  return fill(words[coded.code], { ...coded, ...more });
}

type Output = Value | readonly Output[];

/** An area's keys as groups. They are the same in every language, so they are sent once. */
export interface Shape {
  readonly [name: string]: Shape | 0;
}

/** A language's messages, each at its key's place in the shape. */
interface Compiled {
  /** Empty where the message has placeholders. */
  readonly texts: readonly string[];
  /** Those that have, as @messageformat/core compiled them. */
  readonly default: Readonly<Record<number, (values: unknown) => Output>>;
}

/** Turns a compiled catalogue into the strings, messages and lists that code reads. */
export function unpack(shape: Shape, compiled: Compiled, language: string): unknown {
  const numbers = new Intl.NumberFormat(language);
  let place = -1;

  function piecesOf(output: Output): Toned[] {
    if (typeof output === 'string') return [{ text: output }];
    if (typeof output === 'number') return [{ text: numbers.format(output) }];
    return 'text' in output ? [output] : output.flatMap(piecesOf);
  }

  const textOf = (output: Output): string => piecesOf(output).reduce((all, { text }) => all + text, '');

  function nextMessage(): unknown {
    const message = compiled.default[++place];
    if (!message) return compiled.texts[place];
    return Object.assign((values: unknown) => textOf(message(values)), {
      toned: (values: unknown) => piecesOf(message(values)),
    });
  }

  function unpackGroup(group: Shape): unknown {
    const entries = Object.entries(group).map(([key, part]) => [
      key,
      part ? unpackGroup(part) : nextMessage(),
    ]);
    return '0' in group ? entries.map(([, part]) => part) : Object.fromEntries(entries);
  }

  return unpackGroup(shape);
}
