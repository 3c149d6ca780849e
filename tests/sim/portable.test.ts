import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decode, encode } from '../../src/sim/encoding.ts';
import { atan2, cos, sin } from '../../src/sim/maths.ts';
import { fraction, seedRandom } from '../../src/sim/random.ts';
import { Refusal } from '../../src/sim/refusal.ts';

const check = (...property) => fc.assert(fc.property(...property), { seed: 1, numRuns: 500 });
const number = fc.integer({ min: -1e6, max: 1e6 }).map((whole) => whole / 1000);

test('the portable maths agrees with the built-in', () => {
  check(number, number, (a, b) => {
    expect(sin(a)).toBeCloseTo(Math.sin(a), 7);
    expect(cos(a)).toBeCloseTo(Math.cos(a), 7);
    expect(atan2(a, b)).toBeCloseTo(Math.atan2(a, b), 7);
  });
});

test('random numbers are even, and each stream is its own', () => {
  const random = seedRandom(5);
  const tenths = new Array(10).fill(0);
  for (let draw = 0; draw < 50_000; draw++) tenths[Math.floor(fraction(random) * 10)]++;
  for (const count of tenths) expect(Math.abs(count - 5000)).toBeLessThan(250);
  expect(fraction(seedRandom(5, 1))).not.toBe(fraction(seedRandom(5)));
});

describe('the encoding', () => {
  test('gives back what it was given', () => {
    const plain = fc.json().map((text) => JSON.parse(JSON.stringify(JSON.parse(text))));
    check(plain, fc.int16Array(), (json, typed) => {
      expect(decode(encode({ json, typed }))).toEqual({ json, typed });
    });
  });

  test('does not depend on the order of keys', () => {
    expect(encode({ a: 1, b: 2 })).toEqual(encode({ b: 2, a: 1 }));
  });

  test('will not store a NaN', () => {
    expect(() => encode({ x: Float32Array.of(NaN) })).toThrow('NaN');
  });

  test('refuses bytes that are cut short', () => {
    const bytes = encode({ name: '용사', rows: [1.5, [true, null]], typed: Int32Array.of(1, 2) });
    for (let length = 0; length < bytes.length; length++) {
      expect(() => decode(bytes.slice(0, length))).toThrow(Refusal);
    }
  });
});
