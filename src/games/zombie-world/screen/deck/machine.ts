/** A weapon as a machine on the controller: half in the bay, half on the gun's side. */
import type { Drag } from '../../../../kit/input/pointers.ts';
import type { Point } from '../../../../sim/maths.ts';
import type { Event } from '../../protocol.ts';
import type { Need } from '../controls/shooter.ts';
import { area, BAY, type Area } from '../layout.ts';
import type { Easel } from './easel.ts';

export type Side = 'bay' | 'gun';
export type PartName =
  'magazine' | 'slide' | 'trigger' | 'string' | 'range' | 'scope' | 'bolt' | 'handle' | 'crank' | 'quiver';

/** Something to take hold of. Its zone is much larger than its picture, because the eyes are on the field. */
export interface Part {
  readonly name: PartName;
  readonly side: Side;
  readonly zone: Area;
  grab(at: Point): Drag | null;
}

/** How a gesture is made: a stroke from one place to another, a turn about `from`, or else a press. */
export interface Cue {
  readonly need: Need | 'scope';
  readonly side: Side;
  readonly label: Point;
  /** Where the label goes while a tip covers its place. */
  readonly lowLabel?: Point;
  readonly from: Point;
  readonly to?: Point;
  readonly turnRadius?: number;
}

export interface Machine {
  /** Where two zones overlap, the later one is on top. */
  readonly parts: readonly Part[];
  /** The gestures to label now. */
  cues(): Cue[];
  /** Takes the events of this weapon. */
  react(event: Event): void;
  advance(elapsedSeconds: number): void;
  drawBay(easel: Easel): void;
  drawGun(easel: Easel): void;
}

export const WHOLE_BAY = area(0, 0, BAY.width, BAY.height);
export const BAY_LABEL: Point = { x: 43, y: 202 };
