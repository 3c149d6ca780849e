/** The arena's floor, and walking on it: shared by the rules and by a guest's prediction. */
import { clamp, cos, hypot, sin } from '../../sim/maths.ts';
import { TICKS_PER_SECOND, type Tables } from './content/tables.ts';

/** A Bout is held to the line z = 0. The first side starts at negative x. */
export const VIEW_IDS = ['bout', 'duel'] as const;
export type ViewId = (typeof VIEW_IDS)[number];

export interface Place {
  x: number;
  z: number;
}

/** A fighter faces (cos heading, sin heading) in x and z. With y up, their right is (-sin heading, cos heading). */
export interface Stance extends Place {
  heading: number;
}

export const FULL_STICK = 10;

export interface Stick {
  forward: number;
  right: number;
}

export function gapBetween(a: Place, b: Place): number {
  return hypot(a.x - b.x, a.z - b.z);
}

/** Moves by metres of the fighter's own directions. On a Bout's line, there is no right. */
export function shift(stance: Stance, view: ViewId, forward: number, right: number): void {
  if (view === 'bout') {
    stance.x += stance.heading === 0 ? forward : -forward;
    return;
  }
  const [alongX, alongZ] = [cos(stance.heading), sin(stance.heading)];
  stance.x += alongX * forward - alongZ * right;
  stance.z += alongZ * forward + alongX * right;
}

/** One tick's walk, at a kit's `metresPerSecond`. */
export function walk(
  stance: Stance,
  { forward, right }: Stick,
  { view, metresPerSecond, guarding }: { view: ViewId; metresPerSecond: number; guarding: boolean },
  { body }: Tables,
): void {
  const pace = (metresPerSecond / TICKS_PER_SECOND) * (guarding ? body.guardingFactor : 1);
  const metres = pace / Math.max(FULL_STICK, hypot(forward, right));
  shift(stance, view, forward * metres * (forward < 0 ? body.backwardFactor : 1), right * metres);
}

/** How far a fighter's middle may be from the centre. */
export function wallMetres(view: ViewId, { arena }: Tables): number {
  return view === 'bout' ? arena.lineMetres : arena.ringMetres;
}

/** Returns how far beyond the wall the place was. */
export function keepInside(place: Place, view: ViewId, tables: Tables): number {
  const wall = wallMetres(view, tables);
  const out = hypot(place.x, place.z);
  if (out <= wall) return 0;
  place.x = clamp((place.x * wall) / out, -wall, wall);
  place.z *= wall / out;
  return out - wall;
}
