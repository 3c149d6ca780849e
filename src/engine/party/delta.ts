/**
 * Plain data, written as its difference from a value that both ends have. Fractions go as hundredths.
 * Keys and short strings go once, as words, and by their number after that.
 */
import { isObject } from '../../sim/schemas.ts';
import { ByteWriter, damaged, type ByteReader } from './bytes.ts';
import { PROTOCOL } from './limits.ts';

export const STEPS_PER_UNIT = 100;

const CONSTANTS = [undefined, null, false, true];
const TAG = { whole: 4, hundredths: 5, outsize: 6, word: 7, text: 8, list: 9, object: 10 };
const KEY_SEPARATOR = '\n';
const LONGEST_WORD = 32;
const MOST_WORDS = 2000;
const MOST_KEYS = 64;
const DEEPEST = 12;
const LARGEST_NUMBER = 1e12;

function isSame(value: unknown, base: unknown): boolean {
  if (value === base) return true;
  if (typeof value === 'number')
    return (
      typeof base === 'number' && Math.round(value * STEPS_PER_UNIT) === Math.round(base * STEPS_PER_UNIT)
    );
  if (Array.isArray(value)) {
    if (!Array.isArray(base) || value.length !== base.length) return false;
    for (let at = 0; at < value.length; at++) if (!isSame(value[at], base[at])) return false;
    return true;
  }
  if (!isObject(value) || !isObject(base)) return false;
  for (const key in value) if (!isSame(value[key], base[key])) return false;
  for (const key in base) if (!(key in value)) return false;
  return true;
}

function valuesIn(base: unknown, keys: readonly string[]): unknown[] {
  if (!isObject(base)) return keys.map(() => undefined);
  // A base nearly always has the same keys, and then none needs looking up.
  if (isSame(keys, Object.keys(base))) return Object.values(base);
  return keys.map((key) => (Object.hasOwn(base, key) ? base[key] : undefined));
}

export class DeltaWriter {
  body = new ByteWriter();
  private readonly words: string[] = [];
  private readonly numbers = new Map<string, number>();

  get wordCount(): number {
    return this.words.length;
  }

  /** Ends a packet, heading it with the words that the reader may lack, and starts the next. */
  packet(knownWords: number): Uint8Array {
    const head = new ByteWriter();
    head.count(PROTOCOL);
    head.count(knownWords);
    head.count(this.words.length - knownWords);
    for (const word of this.words.slice(knownWords)) head.text(word);
    const bytes = new Uint8Array(head.bytes.concat(this.body.bytes));
    this.body = new ByteWriter();
    return bytes;
  }

  value(value: unknown, base?: unknown): void {
    if (typeof value === 'number') this.number(value);
    else if (typeof value === 'string') this.string(value, LONGEST_WORD);
    else if (Array.isArray(value)) {
      this.body.count(TAG.list);
      this.body.count(value.length);
      this.changes(value, Array.isArray(base) ? base : []);
    } else if (isObject(value)) {
      const keys = Object.keys(value);
      this.body.count(TAG.object);
      this.string(keys.join(KEY_SEPARATOR), Infinity);
      this.changes(Object.values(value), valuesIn(base, keys));
    } else
      this.body.count(
        Math.max(
          0,
          CONSTANTS.findIndex((constant) => constant === value),
        ),
      );
  }

  /** Each changed item follows its place, counted from 1. A 0 ends them. */
  private changes(items: readonly unknown[], bases: readonly unknown[]): void {
    for (let at = 0; at < items.length; at++) {
      if (isSame(items[at], bases[at])) continue;
      this.body.count(at + 1);
      this.value(items[at], bases[at]);
    }
    this.body.count(0);
  }

  private number(value: number): void {
    if (Math.abs(value) < LARGEST_NUMBER) {
      const isWhole = Number.isInteger(value);
      this.body.count(isWhole ? TAG.whole : TAG.hundredths);
      this.body.signed(isWhole ? value : Math.round(value * STEPS_PER_UNIT));
    } else {
      this.body.count(TAG.outsize);
      this.body.text(String(value));
    }
  }

  private string(text: string, longestWord: number): void {
    if (!this.numbers.has(text) && text.length <= longestWord && this.words.length < MOST_WORDS)
      this.numbers.set(text, this.words.push(text) - 1);
    const number = this.numbers.get(text);
    this.body.count(number === undefined ? TAG.text : TAG.word);
    if (number === undefined) this.body.text(text);
    else this.body.count(number);
  }
}

export class DeltaReader {
  private readonly words: string[];

  /** Reads a packet's head. `known` are the words of earlier packets, and are left as they are. */
  constructor(
    readonly body: ByteReader,
    known: readonly string[] = [],
  ) {
    if (body.count() !== PROTOCOL) damaged();
    const first = body.count();
    if (first > known.length) damaged();
    this.words = known.slice(0, first);
    for (let left = body.length(); left > 0; left--) this.words.push(body.text());
    if (this.words.length > MOST_WORDS) damaged();
  }

  get vocabulary(): readonly string[] {
    return this.words;
  }

  /** Unchanged parts are shared with `base`. */
  value(base?: unknown, depth = 0): unknown {
    const { body } = this;
    const tag = depth > DEEPEST ? damaged() : body.count();
    switch (tag) {
      case TAG.whole:
        return body.signed();
      case TAG.hundredths:
        return body.signed() / STEPS_PER_UNIT;
      case TAG.outsize:
        return Number(body.text());
      case TAG.word:
        return this.words[body.count()] ?? damaged();
      case TAG.text:
        return body.text();
      case TAG.list:
        return this.list(Array.isArray(base) ? base : [], depth);
      case TAG.object:
        return this.object(base, depth);
      default:
        return tag < CONSTANTS.length ? CONSTANTS[tag] : damaged();
    }
  }

  private list(bases: readonly unknown[], depth: number): unknown[] {
    const length = this.body.length(bases.length);
    const items = bases.slice(0, length);
    while (items.length < length) items.push(undefined);
    return this.changed(items, depth);
  }

  private object(base: unknown, depth: number): object {
    const shape = this.value(undefined, depth + 1);
    if (typeof shape !== 'string') return damaged();
    const keys = shape === '' ? [] : shape.split(KEY_SEPARATOR, MOST_KEYS + 1);
    if (keys.length > MOST_KEYS) damaged();
    const values = this.changed(valuesIn(base, keys), depth);
    return Object.fromEntries(keys.map((key, at) => [key, values[at]]));
  }

  private changed(items: unknown[], depth: number): unknown[] {
    for (let place = this.body.count(); place > 0; place = this.body.count()) {
      if (place > items.length) damaged();
      items[place - 1] = this.value(items[place - 1], depth + 1);
    }
    return items;
  }
}
