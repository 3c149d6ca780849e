import { withAlpha } from '../../../../kit/canvas/colour.ts';
import { fill, ramp } from '../../../../kit/canvas/pen.ts';
import { bake, type Sprite } from '../../../../kit/canvas/sprite.ts';

const WEDGES = 14;
/** The soft edge runs from this share of the beam's angle to as far beyond it. */
const CORE_SHARE = 0.75;

/** A flashlight's beam, pointing up from (0, 0). Nested wedges give it a soft edge with no blur. */
export function bakeBeam(halfRadians: number, reach: number, colour: string): Sprite {
  const halfWidth = (share: number): number => Math.tan(halfRadians * share) * reach + 6;
  const widest = halfWidth(2 - CORE_SHARE);
  return bake({ left: -widest, top: -reach, width: widest * 2, height: reach }, 0.6, (pen) => {
    const strengths = [1, 1, 1, 0.9, 0.8, 0.55, 0].map((share) => withAlpha(colour, share / (WEDGES - 1)));
    const light = ramp(pen, 0, 0, 0, -reach, strengths);
    pen.globalCompositeOperation = 'lighter';
    for (let wedge = 0; wedge < WEDGES; wedge++) {
      const half = halfWidth(CORE_SHARE + (wedge / WEDGES) * 2 * (1 - CORE_SHARE));
      fill(pen, `M-4 0L${-half} ${-reach}H${half}L4 0Z`, light);
    }
  });
}
