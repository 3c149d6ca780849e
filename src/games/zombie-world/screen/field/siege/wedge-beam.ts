/**
 * A Siege's flashlight: a wedge of the brighter picture, between slivers of it that fade out. Each is a triangle filled
 * with the picture, pixel for pixel, which costs a third of what a clip does.
 */
import type { Pen } from '../../../../../kit/canvas/pen.ts';
import { spanning, type Sprite } from '../../../../../kit/canvas/sprite.ts';
import type { Point } from '../../../../../sim/maths.ts';
import { aimRadians, RADIANS_PER_DEGREE, TOWER } from '../../../content/field.ts';
import type { View } from '../../../protocol.ts';
import type { Frame } from '../frame.ts';

/** Its sides are shares of the angle from the beam's middle to its edge. */
interface Wedge {
  readonly from: number;
  readonly to: number;
  readonly alpha: number;
}

/** Smoothed edges that only meet leave a dark seam, the more so the brighter they are. */
const SEAM_SHARE = 0.004;

/** The light fades over `feather` on either side of the beam's edge. */
function wedgesOf(slivers: number, feather: number): Wedge[] {
  const width = (2 * feather) / slivers;
  const right = Array.from({ length: slivers }, (_, index) => {
    const from = 1 - feather + index * width;
    const alpha = 1 - (index + 1) / (slivers + 1);
    return { from: from - SEAM_SHARE * alpha ** 3, to: from + width, alpha };
  });
  const left = right.map(({ from, to, alpha }) => ({ from: -from, to: -to, alpha }));
  return [{ from: feather - 1, to: 1 - feather, alpha: 1 }, ...left, ...right];
}

const SOFT = wedgesOf(8, 0.17);
/** A crowd leaves time for only two slivers a side. */
const COARSE = wedgesOf(2, 0.055);

export class WedgeBeam {
  private pattern: CanvasPattern | null = null;

  constructor(private readonly lit: Sprite) {}

  draw({ pen, hands, isCrowded }: Frame, beam: NonNullable<View['flashlight']>, strength: number): void {
    const [radians, half] = [aimRadians(hands.aim), beam.halfDegrees * RADIANS_PER_DEGREE];
    const reach = beam.reachPixels / Math.cos(half);
    const tip = (share: number): Point => ({
      x: TOWER.x + Math.sin(radians + share * half) * reach,
      y: TOWER.y - Math.cos(radians + share * half) * reach,
    });
    const wedges = isCrowded ? COARSE : SOFT;
    const bounds = spanning([TOWER, ...wedges.map(({ to }) => tip(to))], 2);
    pen.sketch(bounds, `beam ${hands.aim} ${strength} ${isCrowded}`, (ink) => {
      this.dip(ink);
      for (const { from, to, alpha } of wedges) {
        ink.globalAlpha = alpha * strength;
        this.fillTriangle(ink, [TOWER, tip(from), tip(to)]);
      }
    });
  }

  /** Loads the pen with the picture, and has it draw in the picture's pixels, so that nothing is filtered. */
  private dip(ink: Pen): void {
    const { image, left, top, density } = this.lit;
    const { e, f } = ink.getTransform();
    ink.setTransform(1, 0, 0, 1, Math.round(e + left * density), Math.round(f + top * density));
    ink.imageSmoothingEnabled = false;
    // One that does not repeat is several times slower.
    ink.fillStyle = (this.pattern ??= ink.createPattern(image, 'repeat')) ?? '#0000';
  }

  private fillTriangle(ink: Pen, corners: readonly Point[]): void {
    const { left, top, density } = this.lit;
    ink.beginPath();
    for (const { x, y } of corners) ink.lineTo((x - left) * density, (y - top) * density);
    ink.fill();
  }
}
