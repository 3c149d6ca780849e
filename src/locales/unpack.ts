/** For the generated modules. It needs no browser. */
import type { Toned, Value } from './message.ts';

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
