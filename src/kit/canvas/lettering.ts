/** Words on a canvas, in the app's typeface. Await `loadFonts()` first. */
import { fontFamily } from '../fonts.ts';
import { INK } from './colour.ts';
import type { Paint, Pen } from './pen.ts';

export interface Lettering {
  readonly size: number;
  readonly colour: Paint;
  /** The width of an ink line around the letters. */
  readonly outline?: number;
  readonly align?: CanvasTextAlign;
  readonly weight?: 600 | 800;
  /** Longer words are squeezed to fit. */
  readonly maxWidth?: number;
}

/** `y` is the middle of the capitals. */
export function letter(pen: Pen, words: string, x: number, y: number, lettering: Lettering): void {
  const { size, colour, outline = 0, align = 'center', weight = 800, maxWidth } = lettering;
  // Browsers disagree about the `middle` baseline, and agree about the alphabetic one.
  const baseline = y + size * 0.35;
  pen.font = `${weight} ${size}px ${fontFamily.value}`;
  pen.textAlign = align;
  pen.textBaseline = 'alphabetic';
  if (outline > 0) {
    pen.strokeStyle = INK;
    pen.lineWidth = outline;
    pen.lineJoin = 'round';
    pen.strokeText(words, x, baseline, maxWidth);
    pen.strokeText(words, x, baseline + outline * 0.3, maxWidth);
  }
  pen.fillStyle = colour;
  pen.fillText(words, x, baseline, maxWidth);
}
