/** Parses JSON from outside. A few bytes can stand for a great many values, so they are counted first. */
import { quote, Refusal } from '../../sim/refusal.ts';
import { DEEPEST_NESTING } from './text.ts';

/** Counted as commas and opening brackets. The largest replay file that is read has about 7 million. */
export const MOST_VALUES = 8e6;

/** Follows JSON piece by piece, and refuses it as soon as it is too deep or has too many values. */
class Scanner {
  values = 0;
  private depth = 0;
  private inString = false;
  /** 1 if the last piece ended in a backslash, whose character is then the first of the next. */
  private skipped = 0;

  /** Yields the places of the brackets and commas at this depth, where the outermost are at 1. */
  *scan(piece: string, depth: number): Generator<number> {
    const marks = /["\\[\]{},]/g;
    marks.lastIndex = this.skipped;
    if (piece !== '') this.skipped = 0;
    while (marks.test(piece)) {
      const index = marks.lastIndex - 1;
      const character = piece[index];
      if (character === '\\') this.skipped = Math.max(0, ++marks.lastIndex - piece.length);
      else if (character === '"') this.inString = !this.inString;
      else if (this.inString) continue;
      else if (character === ']' || character === '}') {
        if (this.depth-- === depth) yield index;
      } else if (character === ',' || character === '[' || character === '{') {
        this.count(character !== ',');
        if (this.depth === depth) yield index;
      }
    }
  }

  private count(opens: boolean): void {
    if (opens && ++this.depth > DEEPEST_NESTING)
      throw new Refusal({ code: 'tooDeep', subject: 'file', levels: DEEPEST_NESTING }, 'too-large');
    if (++this.values > MOST_VALUES) throw tooManyValues();
  }
}

export function tooManyValues(): Refusal {
  return new Refusal({ code: 'tooManyValues', millions: MOST_VALUES / 1e6 }, 'too-large');
}

export function countValues(json: string): number {
  const scanner = new Scanner();
  scanner.scan(json, NaN).next();
  return scanner.values;
}

function parseCounted(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

/** Undefined for text that is not JSON. */
export function parseJson(json: string): unknown {
  countValues(json);
  return parseCounted(json);
}

export interface Row {
  /** The key of the list that it is in. Null for the object itself, which comes last, with its lists empty. */
  list: string | null;
  /** Undefined if it is not JSON. */
  value: unknown;
  values: number;
}

/** More than a browser's `localStorage` holds. */
const LONGEST_REST = 12e6;
const LONGEST_KEY = 100;

/**
 * Reads an object whose lists are too long to hold, one row at a time. It may have each of `lists` once, and no
 * other: an empty list yields no row, so the caller could not refuse millions of them.
 */
export async function* readRows(
  pieces: AsyncIterable<string>,
  lists: readonly string[],
): AsyncGenerator<Row> {
  const scanner = new Scanner();
  const toCome = new Set(lists);
  let list: string | null = null;
  let [rest, row] = ['', ''];
  for await (const piece of pieces) {
    let from = 0;
    for (const index of scanner.scan(piece, 2)) {
      if (list === null && piece[index] === '[') {
        rest += piece.slice(from, (from = index + 1));
        list = /"(\w*)"\s*:\s*\[$/.exec(rest.slice(-LONGEST_KEY))?.[1] ?? '';
        if (!toCome.delete(list)) throw new Refusal({ code: 'unknownList', list: quote(list) });
      } else if (list !== null) {
        row += piece.slice(from, index);
        const goesOn = piece[index] === ',';
        if (goesOn || row.trim() !== '') yield { list, value: parseCounted(row), values: scanner.values };
        [row, scanner.values] = ['', 0];
        from = goesOn ? index + 1 : index;
        if (!goesOn) list = null;
      }
    }
    if (list === null) rest += piece.slice(from);
    else row += piece.slice(from);
    if (rest.length > LONGEST_REST)
      throw new Refusal({ code: 'tooMuchOutsideLists', megabytes: LONGEST_REST / 1e6 }, 'too-large');
  }
  yield { list: null, value: parseJson(rest), values: scanner.values };
}
