/** Whole numbers and text in as few bytes as they need: seven bits to a byte, low bits first. */
import { Refusal } from '../../sim/refusal.ts';

const MORE = 128;
const LONGEST_NUMBER_BYTES = 8;

export class ByteWriter {
  readonly bytes: number[] = [];

  count(value: number): void {
    let rest = value;
    for (; rest >= MORE; rest = Math.floor(rest / MORE)) this.bytes.push((rest % MORE) + MORE);
    this.bytes.push(rest);
  }

  signed(value: number): void {
    this.count(value < 0 ? -2 * value - 1 : 2 * value);
  }

  text(text: string): void {
    this.count(text.length);
    for (let index = 0; index < text.length; index++) this.count(text.charCodeAt(index));
  }
}

export function damaged(): never {
  throw new Refusal({ code: 'badPacket' });
}

export class ByteReader {
  private place = 0;

  constructor(private readonly bytes: Uint8Array) {}

  count(): number {
    let value = 0;
    for (let read = 0, scale = 1; read < LONGEST_NUMBER_BYTES; read++, scale *= MORE) {
      const byte = this.bytes[this.place++] ?? damaged();
      value += (byte % MORE) * scale;
      if (byte < MORE) return value;
    }
    return damaged();
  }

  signed(): number {
    const folded = this.count();
    return folded % 2 === 0 ? folded / 2 : -(folded + 1) / 2;
  }

  /** Each item but the `known` ones takes at least a byte, so a damaged length cannot make a huge list. */
  length(known = 0): number {
    const length = this.count();
    return length - known > this.bytes.length - this.place ? damaged() : length;
  }

  raw(length: number): number[] {
    return Array.from({ length }, () => this.bytes[this.place++] ?? damaged());
  }

  text(): string {
    let text = '';
    for (let left = this.length(); left > 0; left--) text += String.fromCharCode(this.count());
    return text;
  }
}

/** Null for a packet that cannot be read. */
export function unlessDamaged<Value>(read: () => Value): Value | null {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}
