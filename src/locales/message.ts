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
