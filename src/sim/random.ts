/** Seeded random numbers (sfc32). The generator is four words of plain data, so it saves with the state. */
import * as v from 'valibot';
import { itemAt } from './ids.ts';

export type Random = Int32Array;

export const randomSchema = v.custom<Random>((input) => input instanceof Int32Array && input.length === 4);

const WARM_UP_DRAWS = 15;

/** Streams of one seed are independent: bots and cosmetic effects take their own. */
export function seedRandom(seed: number, stream = 0): Random {
  const random = Int32Array.of(stream, seed, 0x9e3779b9, 1);
  for (let draw = 0; draw < WARM_UP_DRAWS; draw++) fraction(random);
  return random;
}

/** From 0 up to, but never, 1. */
export function fraction(random: Random): number {
  const b = random[1] ?? 0;
  const c = random[2] ?? 0;
  const counter = random[3] ?? 0;
  const word = ((random[0] ?? 0) + b + counter) | 0;
  random[0] = b ^ (b >>> 9);
  random[1] = c + (c << 3);
  random[2] = ((c << 21) | (c >>> 11)) + word;
  random[3] = counter + 1;
  return (word >>> 0) / 0x100000000;
}

export function uniform(random: Random, low: number, high: number): number {
  return low + fraction(random) * (high - low);
}

/** Both ends included. */
export function integer(random: Random, low: number, high: number): number {
  return low + Math.floor(fraction(random) * (high - low + 1));
}

export function chance(random: Random, probability: number): boolean {
  return fraction(random) < probability;
}

/** Roughly normal, with a deviation of 1, and never beyond ±3. */
export function scatter(random: Random): number {
  return (fraction(random) + fraction(random) + fraction(random) - 1.5) * 2;
}

export function pick<Item>(random: Random, items: readonly Item[]): Item {
  return itemAt(items, integer(random, 0, items.length - 1));
}

export function pickWeighted<Item>(
  random: Random,
  items: readonly Item[],
  weight: (item: Item) => number,
): Item {
  let left = fraction(random) * items.reduce((total, item) => total + weight(item), 0);
  for (const item of items) {
    left -= weight(item);
    if (left < 0) return item;
  }
  return itemAt(items, 0);
}

/** Up to `count` different items, in random order. */
export function pickSeveral<Item>(random: Random, items: readonly Item[], count: number): Item[] {
  const left = [...items];
  const picked: Item[] = [];
  while (picked.length < count && left.length > 0) {
    picked.push(...left.splice(integer(random, 0, left.length - 1), 1));
  }
  return picked;
}
