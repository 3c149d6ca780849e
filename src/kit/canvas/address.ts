import type { Pen } from './pen.ts';

/** A square picture, as the address for an `<img>`. Unlike a canvas, that adds no layer to a HUD. */
export function squareAddress(sidePixels: number, draw: (pen: Pen) => void): string {
  const canvas = document.createElement('canvas');
  canvas.width = canvas.height = sidePixels;
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  if (pen) draw(pen);
  return canvas.toDataURL();
}
