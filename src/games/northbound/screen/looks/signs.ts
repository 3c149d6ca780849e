/** Shapes that the field and the HUD share, in a box of 24 by 24. */
import { star } from '../../../../kit/canvas/shapes.ts';
import type { GlyphDrawing } from '../../../../kit/widgets/toy-hud.tsx';
import { RAID } from '../cast/palette.ts';

export const SNOWFLAKE = star(12, 12, 11.5, 6, 0.36);

/** A raid's horn. */
export const HORN: GlyphDrawing = [
  RAID,
  'M1 8.5L4 7.5Q5 15 10.5 14Q15 13 14.5 3L23.5 8.5Q20 10 18.5 14Q15 21 8.5 19Q2.5 17 1 8.5Z',
  'M14.5 3L23.5 8.5L21.2 10L14.5 5.8ZM9 14.1H11L11.6 19.3L9.3 19.2Z',
];
