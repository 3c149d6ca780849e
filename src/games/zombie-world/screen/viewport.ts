/** What the screen's layout and controls tell the field's picture. */
import type { Point } from '../../../sim/maths.ts';
import { FIELD, segmentMiddleX } from '../content/field.ts';
import type { ItemId } from '../content/items.ts';

/**
 * Where the field lies on its canvas, in CSS pixels. The whole field (0–540 by 0–648) is always inside.
 * Room above it is sky, and room beside it is more countryside.
 */
export interface Viewport {
  readonly width: number;
  readonly height: number;
  /** CSS pixels to one field pixel. */
  readonly scale: number;
  /** Where the field's (0, 0) is. */
  readonly origin: Point;
}

/** The wall's HP bars, in field pixels. */
export const WALL_BAR = { y: 547, width: 62, height: 7 };

/** The middle of a segment's bar, which keeps clear of the tower's flag. */
export function wallBarX(segment: number): number {
  const middle = segmentMiddleX(segment);
  return middle + Math.sign(middle - FIELD.width / 2) * 10;
}

/** What is drawn straight from the player's hands, ahead of the simulation. Places are field pixels. */
export interface Hands {
  readonly aim: number;
  /** Where an arrow or a bolt would land; null for no marker. */
  readonly landingPixels: number | null;
  /** A mine or a molotov that is being carried to its spot. */
  readonly placing: { readonly item: 'mine' | 'molotov'; readonly at: Point } | null;
  /** The place that a taken item flies to. */
  counterOf(item: ItemId): Point;
}
