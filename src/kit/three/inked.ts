/** Sprites with an ink line, to match the figures. */
import { INK } from '../canvas/colour.ts';
import { fill, ramp, stroke } from '../canvas/pen.ts';
import type { Picture } from './sheet.ts';

export function inked(shape: string, colours: string[], details?: Picture): Picture {
  return (pen) => {
    stroke(pen, shape, INK, 13);
    fill(pen, shape, ramp(pen, -15, -40, 15, 40, colours));
    details?.(pen);
  };
}

const PLAIN = ['#ffffff', '#ffffff'];

/** Spread these into a game's own pictures. */
export const SIGNS = {
  pointer: inked('M42 0L-26 36L-10 0L-26 -36Z', PLAIN),
  cross: inked('M-11 -36H11V-11H36V11H11V36H-11V11H-36V-11H-11Z', PLAIN),
  shield: inked('M-32 -36H32V4C30 24 14 34 0 42C-14 34 -30 24 -32 4Z', ['#e8eeff', '#7f8bb8']),
  confetti: (pen) => fill(pen, 'M-40 -22H40V22H-40Z', '#ffffff'),
} satisfies Record<string, Picture>;
