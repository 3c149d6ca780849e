/** Seeded dice for pictures, so that scenery comes out the same each time it is baked. */
import { seedRandom, uniform } from '../../sim/random.ts';

export type Roll = (low?: number, high?: number) => number;

export function dice(seed: number): Roll {
  const random = seedRandom(seed);
  return (low = 0, high = 1) => uniform(random, low, high);
}
