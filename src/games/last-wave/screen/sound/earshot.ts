/** A sound is quieter the farther it is from the hero, and comes from its own side. */
import type { Sound } from '../../../../kit/audio/recipe.ts';
import type { Cue } from '../../../../kit/audio/soundtrack.ts';
import { clamp, distance, lerp, type Point } from '../../../../sim/maths.ts';
import type { View } from '../../protocol.ts';

const EARSHOT_METRES = 12;
const FARTHEST_GAIN = 0.4;
const WIDEST_PAN = 0.75;

export function heardFrom({ hero }: View, place: Point, sound: Sound | null | undefined): Cue | null {
  if (!sound) return null;
  const pan = clamp((place.x - hero.x) / EARSHOT_METRES, -1, 1) * WIDEST_PAN;
  return { sound, pan, gain: lerp(1, FARTHEST_GAIN, Math.min(1, distance(hero, place) / EARSHOT_METRES)) };
}
