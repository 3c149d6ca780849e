/** Soft light and soft shadow: one small baked disc for each colour, stretched to fit. */
import { withAlpha } from './colour.ts';
import type { Stamper } from './pen.ts';
import { around, bake, Shelf, stamp, type Sprite } from './sprite.ts';

const DISC_PIXELS = 32;
const FALL_OFF = [1, 0.7, 0.35, 0.1, 0];
const discs = new Shelf<string>(128);

function bakeDisc(colour: string): Sprite {
  return bake(around(1), DISC_PIXELS, (pen) => {
    const gradient = pen.createRadialGradient(0, 0, 0, 0, 0, 1);
    FALL_OFF.forEach((alpha, stop) => {
      gradient.addColorStop(stop / (FALL_OFF.length - 1), withAlpha(colour, alpha));
    });
    pen.fillStyle = gradient;
    pen.fillRect(-1, -1, 2, 2);
  });
}

/** Bakes a colour's disc the first time, so a call ahead of need spares a frame that work. */
export function discOf(colour: string): Sprite {
  return discs.get(colour, () => bakeDisc(colour));
}

/** A soft patch of colour. `squash` is its height as a share of its width. */
export function haze(
  pen: Stamper,
  x: number,
  y: number,
  radius: number,
  colour: string,
  alpha = 1,
  squash = 1,
): void {
  if (alpha <= 0) return;
  const before = pen.globalAlpha;
  pen.globalAlpha = before * Math.min(1, alpha);
  stamp(pen, discOf(colour), x, y, radius, radius * squash);
  pen.globalAlpha = before;
}

/** A haze that adds light to what is under it. */
export function glow(
  pen: Stamper,
  x: number,
  y: number,
  radius: number,
  colour: string,
  alpha = 1,
  squash = 1,
): void {
  const before = pen.globalCompositeOperation;
  pen.globalCompositeOperation = 'lighter';
  haze(pen, x, y, radius, colour, alpha, squash);
  pen.globalCompositeOperation = before;
}
