/** What the board tells the HUD, the cast and the sound, each thing at the moment that it is seen. */
import type { Point } from '../../../../sim/maths.ts';
import type { ObstacleId, RelicId, SpecialId } from '../../content/relics.ts';
import type { Beat, BlastId } from '../../protocol-script.ts';
import type { View } from '../../protocol-view.ts';

/** What is finer than a beat. */
export type Moment =
  | { type: 'select' | 'swap' | 'refuse' | 'hint' | 'land' | 'idol' }
  /** A blast gathers itself for `seconds`, and then goes off. */
  | { type: 'windup'; blast: BlastId; seconds: number }
  | { type: 'blast'; blast: BlastId }
  /** A sun's ray has found the relic at that place in its order. */
  | { type: 'ray'; order: number }
  | { type: 'pop'; relic: RelicId; wave: number }
  | { type: 'made'; special: SpecialId }
  | { type: 'broken'; obstacle: ObstacleId };

export interface Audience {
  /** Returns the seconds for which what follows should wait. */
  hear(beat: Beat): number;
  notice(moment: Moment): void;
  /** The picture has caught up with this view. `isCut` if it got there without a script. */
  settle(view: View, isCut: boolean): void;
  /** In CSS pixels: a guardian's breast by its id, or with null that of the hero whose turn it is. */
  pixelOf(guardian: number | null): Point;
  /** Of the HUD's part that counts gold, charge, or the goal at that place among the view's. Null if it has none. */
  pixelOfCounter(counter: 'gold' | 'charge' | number): Point | null;
}
