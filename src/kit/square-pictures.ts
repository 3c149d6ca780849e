/** Painters of one thing on a clear square, for the codex, the unlocks and the HUDs. */
import type { Painter } from './about.ts';
import { placed } from './canvas/pen.ts';
import { stamp, type Sprite } from './canvas/sprite.ts';

/**
 * Fits a figure to the picture. It is baked twice: small, to learn its size, and then at double
 * density, since it lands between pixels.
 */
export function figurePicture(bakeAt: (density: number) => Sprite): Painter {
  return (pen, side) => {
    const { left, top, width, height } = bakeAt(4);
    const scale = (side * 0.86) / Math.max(width, height);
    placed(pen, { x: side / 2, y: side / 2, scale }, () =>
      stamp(pen, bakeAt(pen.getTransform().a * 2), -left - width / 2, -top - height / 2),
    );
  };
}

export function iconPicture(path: string, colour: string): Painter {
  return (pen, side) =>
    placed(pen, { x: side * 0.16, y: side * 0.16, scale: (side * 0.68) / 512 }, () => {
      pen.fillStyle = colour;
      pen.fill(new Path2D(path));
    });
}
