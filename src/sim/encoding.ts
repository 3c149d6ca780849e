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

type Element = 'Int8' | 'Uint8' | 'Int16' | 'Uint16' | 'Int32' | 'Uint32' | 'Float32' | 'Float64';
interface TypedKind {
  new (length: number): { [index: number]: number; readonly length: number };
  readonly BYTES_PER_ELEMENT: number;
}
const TYPED_ARRAYS: readonly (readonly [TypedKind, Element])[] = [
  [Int8Array, 'Int8'],
  [Uint8Array, 'Uint8'],
  [Int16Array, 'Int16'],
  [Uint16Array, 'Uint16'],
  [Int32Array, 'Int32'],
  [Uint32Array, 'Uint32'],
  [Float32Array, 'Float32'],
  [Float64Array, 'Float64'],
];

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

  private put(element: Element, size: number, value: number): void {
    if (!Number.isFinite(value)) throw new RangeError(`State holds ${value}`);
    if (this.length + size > this.bytes.length) {
      const larger = new Uint8Array(this.bytes.length * 2);
      larger.set(this.bytes);
      this.bytes = larger;
      this.view = new DataView(larger.buffer);
    }
    this.view[`set${element}`](this.length, value, true);
    this.length += size;
  }

  private tag(tag: number, length?: number): void {
    this.put('Uint8', 1, tag);
    if (length !== undefined) this.put('Uint32', 4, length);
  }

  private number(value: number): void {
    const fits = Object.is(value, value | 0);
    this.tag(fits ? TAG.integer : TAG.real);
    this.put(fits ? 'Int32' : 'Float64', fits ? 4 : 8, value);
  }

  private string(text: string): void {
    this.tag(TAG.string, text.length);
    for (let index = 0; index < text.length; index++) this.put('Uint16', 2, text.charCodeAt(index));
  }

  private array(items: readonly unknown[]): void {
    this.tag(TAG.array, items.length);
    for (const item of items) this.value(item);
  }

  private object(object: Record<string, unknown>): void {
    const keys = Object.keys(object).filter((key) => object[key] !== undefined);
    this.tag(TAG.object, keys.length);
    for (const key of keys.sort()) {
      this.string(key);
      this.value(object[key]);
    }
  }

  private typedArray(value: unknown): void {
    for (const [place, [Kind, element]] of TYPED_ARRAYS.entries()) {
      if (!(value instanceof Kind)) continue;
      this.tag(FIRST_TYPED_TAG + place, value.length);
      for (let index = 0; index < value.length; index++) {
        this.put(element, Kind.BYTES_PER_ELEMENT, value[index] ?? 0);
      }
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
    const tag = this.take('Uint8', 1);
    switch (tag) {
      case TAG.null:
        return null;
      case TAG.false:
      case TAG.true:
        return tag === TAG.true;
      case TAG.integer:
        return this.take('Int32', 4);
      case TAG.real:
        return this.take('Float64', 8);
      case TAG.string:
        return this.repeat(() => String.fromCharCode(this.take('Uint16', 2))).join('');
      case TAG.array:
        return this.repeat(() => this.value(depth + 1));
      case TAG.object:
        return Object.fromEntries(this.repeat(() => [this.key(depth + 1), this.value(depth + 1)]));
      default:
        return this.typedArray(tag);
    }
  }

  private take(element: Element, size: number): number {
    if (size > this.bytesLeft) throw new Refusal({ code: 'cutShort', subject: 'state' });
    const value = this.view[`get${element}`](this.place, true);
    if (!Number.isFinite(value))
      throw new Refusal({ code: 'notFinite', subject: 'state', found: String(value) });
    this.place += size;
    return value;
  }

  /** Every item takes at least a byte, so a damaged length cannot make a huge array. */
  private length(): number {
    const length = this.take('Uint32', 4);
    if (length > this.bytesLeft) throw new Refusal({ code: 'cutShort', subject: 'state' });
    return length;
  }

  private repeat<Item>(read: () => Item): Item[] {
    return Array.from({ length: this.length() }, read);
  }

  private key(depth: number): string {
    const key = this.value(depth);
    if (typeof key !== 'string') throw new Refusal({ code: 'damaged', subject: 'state' });
    return key;
  }

  private typedArray(tag: number): unknown {
    const kind = TYPED_ARRAYS[tag - FIRST_TYPED_TAG];
    if (!kind) throw new Refusal({ code: 'damaged', subject: 'state' });
    const [Kind, element] = kind;
    const array = new Kind(this.length());
    for (let index = 0; index < array.length; index++)
      array[index] = this.take(element, Kind.BYTES_PER_ELEMENT);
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
