/** One cycle of each wave, made of only those overtones that the sample rate can hold. */
import type { Wave } from './recipe.ts';

/** A power of two. A table has one entry more, which repeats the first. */
export const TABLE_LENGTH = 2048;
const MOST_OVERTONES = TABLE_LENGTH / 4;
const TABLES_PER_OCTAVE = 3;
/** A wave with a jump overshoots it by this much. Web Audio's oscillators take that back, and the recipes expect it. */
const OVERSHOOT = 1.179;

/** The strength of each overtone, where the first is the pitch itself. */
const SERIES: Record<Wave, (overtone: number) => number> = {
  sine: (overtone) => (overtone === 1 ? 1 : 0),
  triangle: (overtone) => ((overtone % 2) * (overtone % 4 === 1 ? 8 : -8)) / (Math.PI * overtone) ** 2,
  square: (overtone) => ((overtone % 2) * 4) / (Math.PI * overtone * OVERSHOOT),
  sawtooth: (overtone) => (overtone % 2 === 1 ? 2 : -2) / (Math.PI * overtone * OVERSHOOT),
};

const SINE = new Float32Array(TABLE_LENGTH).map((_, index) => Math.sin((2 * Math.PI * index) / TABLE_LENGTH));
const tables: Record<Wave, Float32Array[]> = { sine: [], triangle: [], square: [], sawtooth: [] };

function addUp(wave: Wave, overtones: number): Float32Array {
  const table = new Float32Array(TABLE_LENGTH + 1);
  for (let overtone = 1; overtone <= overtones; overtone++) {
    const strength = SERIES[wave](overtone);
    if (strength === 0) continue;
    for (let index = 0; index < TABLE_LENGTH; index++) {
      table[index] = (table[index] ?? 0) + strength * (SINE[(index * overtone) & (TABLE_LENGTH - 1)] ?? 0);
    }
  }
  return table;
}

export function waveTable(wave: Wave, cyclesPerSample: number): Float32Array {
  const overtones = wave === 'sine' ? 1 : Math.max(1, Math.min(MOST_OVERTONES, 0.5 / cyclesPerSample));
  const band = Math.floor(Math.log2(overtones) * TABLES_PER_OCTAVE);
  return (tables[wave][band] ??= addUp(wave, 2 ** (band / TABLES_PER_OCTAVE)));
}
