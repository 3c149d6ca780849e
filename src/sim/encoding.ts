/**
 * The one canonical encoding of state, for hashes, keyframes and files: a tag byte and then the value,
 * little-endian, with an object's keys sorted. Equal states give equal bytes in every engine.
 */
import { Refusal } from './refusal.ts';
import { isObject } from './schemas.ts';

const TAG = { null: 0, false: 1, true: 2, integer: 3, real: 4, string: 5, array: 6, object: 7 };
/** A typed array's tag is this plus its place in `TYPED_ARRAYS`, which therefore only ever grows. */
const FIRST_TYPED_TAG = 16;
const DEEPEST = 32;

interface TypedKind {
  new (length: number): { [index: number]: number; readonly length: number };
  readonly BYTES_PER_ELEMENT: number;
}
type Getter = (view: DataView, at: number) => number;
type Setter = (view: DataView, at: number, value: number) => void;

// Each method is named outright: looking one up by its name for every number made a keyframe several times as slow.
// prettier-ignore
const TYPED_ARRAYS: readonly (readonly [TypedKind, Getter, Setter])[] = [
  [Int8Array, (view, at) => view.getInt8(at), (view, at, value) => view.setInt8(at, value)],
  [Uint8Array, (view, at) => view.getUint8(at), (view, at, value) => view.setUint8(at, value)],
  [Int16Array, (view, at) => view.getInt16(at, true), (view, at, value) => view.setInt16(at, value, true)],
  [Uint16Array, (view, at) => view.getUint16(at, true), (view, at, value) => view.setUint16(at, value, true)],
  [Int32Array, (view, at) => view.getInt32(at, true), (view, at, value) => view.setInt32(at, value, true)],
  [Uint32Array, (view, at) => view.getUint32(at, true), (view, at, value) => view.setUint32(at, value, true)],
  [Float32Array, (view, at) => view.getFloat32(at, true), (view, at, value) => view.setFloat32(at, value, true)],
  [Float64Array, (view, at) => view.getFloat64(at, true), (view, at, value) => view.setFloat64(at, value, true)],
];

function writable(value: number): number {
  if (!Number.isFinite(value)) throw new RangeError(`State holds ${value}`);
  return value;
}

function readable(value: number): number {
  if (!Number.isFinite(value))
    throw new Refusal({ code: 'notFinite', subject: 'state', found: String(value) });
  return value;
}

class Writer {
  private bytes = new Uint8Array(4096);
  private view = new DataView(this.bytes.buffer);
  private length = 0;

  result(): Uint8Array {
    return this.bytes.slice(0, this.length);
  }

  value(value: unknown): void {
    if (value === null) this.tag(TAG.null);
    else if (typeof value === 'boolean') this.tag(value ? TAG.true : TAG.false);
    else if (typeof value === 'number') this.number(value);
    else if (typeof value === 'string') this.string(value);
    else if (Array.isArray(value)) this.array(value);
    else if (isObject(value) && Object.getPrototypeOf(value) === Object.prototype) this.object(value);
    else this.typedArray(value);
  }

  /** Writes a tag, makes room for `size` bytes after it, and returns where those begin. */
  private tag(tag: number, size = 0): number {
    const start = this.length + 1;
    this.length = start + size;
    if (this.length > this.bytes.length) {
      const larger = new Uint8Array(this.length * 2);
      larger.set(this.bytes);
      this.bytes = larger;
      this.view = new DataView(larger.buffer);
    }
    this.bytes[start - 1] = tag;
    return start;
  }

  /** The same, with a count after the tag, and room for that many items of `itemSize`. */
  private countedTag(tag: number, count: number, itemSize = 0): number {
    const start = this.tag(tag, 4 + count * itemSize);
    this.view.setUint32(start, count, true);
    return start + 4;
  }

  private number(value: number): void {
    const fits = Object.is(value, value | 0);
    const start = fits ? this.tag(TAG.integer, 4) : this.tag(TAG.real, 8);
    if (fits) this.view.setInt32(start, value, true);
    else this.view.setFloat64(start, writable(value), true);
  }

  private string(text: string): void {
    const start = this.countedTag(TAG.string, text.length, 2);
    for (let index = 0; index < text.length; index++)
      this.view.setUint16(start + index * 2, text.charCodeAt(index), true);
  }

  private array(items: readonly unknown[]): void {
    this.countedTag(TAG.array, items.length);
    for (const item of items) this.value(item);
  }

  private object(object: Record<string, unknown>): void {
    const keys = Object.keys(object).filter((key) => object[key] !== undefined);
    this.countedTag(TAG.object, keys.length);
    for (const key of keys.sort()) {
      this.string(key);
      this.value(object[key]);
    }
  }

  private typedArray(value: unknown): void {
    for (const [place, [Kind, , set]] of TYPED_ARRAYS.entries()) {
      if (!(value instanceof Kind)) continue;
      const size = Kind.BYTES_PER_ELEMENT;
      const start = this.countedTag(FIRST_TYPED_TAG + place, value.length, size);
      for (let index = 0; index < value.length; index++)
        set(this.view, start + index * size, writable(value[index] ?? 0));
      return;
    }
    throw new TypeError(`State holds ${String(value)}, which is not plain data`);
  }
}

class Reader {
  private readonly view: DataView;
  private place = 0;

  constructor(bytes: Uint8Array) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  get bytesLeft(): number {
    return this.view.byteLength - this.place;
  }

  value(depth: number): unknown {
    if (depth > DEEPEST) throw new Refusal({ code: 'tooDeep', subject: 'state', levels: DEEPEST });
    const tag = this.view.getUint8(this.take(1));
    switch (tag) {
      case TAG.null:
        return null;
      case TAG.false:
      case TAG.true:
        return tag === TAG.true;
      case TAG.integer:
        return this.view.getInt32(this.take(4), true);
      case TAG.real:
        return readable(this.view.getFloat64(this.take(8), true));
      case TAG.string:
        return this.string();
      case TAG.array:
        return this.repeat(() => this.value(depth + 1));
      case TAG.object:
        return Object.fromEntries(this.repeat(() => [this.key(depth + 1), this.value(depth + 1)]));
      default:
        return this.typedArray(tag);
    }
  }

  /** Moves past `size` bytes, and returns where they begin. */
  private take(size: number): number {
    if (size > this.bytesLeft) throw new Refusal({ code: 'cutShort', subject: 'state' });
    this.place += size;
    return this.place - size;
  }

  /** Every item takes at least a byte, so a damaged length cannot make a huge array. */
  private length(): number {
    const length = this.view.getUint32(this.take(4), true);
    if (length > this.bytesLeft) throw new Refusal({ code: 'cutShort', subject: 'state' });
    return length;
  }

  private repeat<Item>(read: () => Item): Item[] {
    return Array.from({ length: this.length() }, read);
  }

  private string(): string {
    const start = this.take(this.length() * 2);
    let text = '';
    for (let at = start; at < this.place; at += 2) text += String.fromCharCode(this.view.getUint16(at, true));
    return text;
  }

  private key(depth: number): string {
    const key = this.value(depth);
    if (typeof key !== 'string') throw new Refusal({ code: 'damaged', subject: 'state' });
    return key;
  }

  private typedArray(tag: number): unknown {
    const kind = TYPED_ARRAYS[tag - FIRST_TYPED_TAG];
    if (!kind) throw new Refusal({ code: 'damaged', subject: 'state' });
    const [Kind, get] = kind;
    const size = Kind.BYTES_PER_ELEMENT;
    const length = this.length();
    const start = this.take(length * size);
    const array = new Kind(length);
    for (let index = 0; index < length; index++)
      array[index] = readable(get(this.view, start + index * size));
    return array;
  }
}

/** Throws on NaN, an infinity, or anything but plain data: such a state could never be read back. */
export function encode(value: unknown): Uint8Array {
  const writer = new Writer();
  writer.value(value);
  return writer.result();
}

export function decode(bytes: Uint8Array): unknown {
  const reader = new Reader(bytes);
  const value = reader.value(0);
  if (reader.bytesLeft > 0) throw new Refusal({ code: 'damaged', subject: 'state' });
  return value;
}
