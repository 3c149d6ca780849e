import type { DisplayList } from '../../../../kit/canvas/display-list.ts';
import type { Bounds } from '../../../../kit/canvas/sprite.ts';
import type { Tables } from '../../content/tables.ts';
import type { View } from '../../protocol.ts';
import type { Hands } from '../viewport.ts';
import type { Stock } from './stock.ts';

/** What every part of the picture is given, once a frame. The pen draws in field pixels. */
export interface Frame {
  readonly pen: DisplayList;
  readonly stock: Stock;
  /** All that the canvas shows. */
  readonly area: Bounds;
  readonly view: View;
  readonly tables: Tables;
  readonly hands: Hands;
  /** A Siege's field is so full that small things are drawn plainly: unturned, and at their baked size. */
  readonly isCrowded: boolean;
  /** How far the picture moves on in this frame. */
  readonly seconds: number;
  /** The clock of motion that is only for show, such as bobbing and flicker. Reduced motion stops it. */
  readonly idleSeconds: number;
}
