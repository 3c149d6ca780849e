/** For writing tunes and fanfares down. */
import type { Layer, Sound } from './recipe.ts';

/** Splits a score at its bar lines. */
export function bars(score: string): string[] {
  return score.trim().split(/\s*[|\n]\s*/);
}

export function restFor(tune: readonly string[]): string[] {
  return tune.map(() => '.');
}

/** A fanfare: always in tune, and never dropped. */
export function stinger(...layers: Layer[]): Sound {
  return { layers, gain: 0.7, varyCents: 0, reverb: 0.7, vital: true };
}
