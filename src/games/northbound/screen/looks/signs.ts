/** Shapes that the field and the HUD share, in a box of 24 by 24. */
import { star } from '../../../../kit/canvas/shapes.ts';
import type { GlyphDrawing } from '../../../../kit/widgets/toy-hud.tsx';
import { RAID } from '../cast/palette.ts';

export const SNOWFLAKE = star(12, 12, 11.5, 6, 0.36);

/** A raid's horn. */
export const HORN: GlyphDrawing = [
  RAID,
  'M1.5 10L4 9Q7 14 11 11Q14 8 14 2.5L23 9Q19 22 9 20Q3 18 1.5 10Z',
  'M14 2.5L23 9L22 11.5L13.7 5.5Z',
];
