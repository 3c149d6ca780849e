/** Upright, a tip lies on the controller's top edge. While it does, whatever is read there moves down. */
import type { Point } from '../../../../sim/maths.ts';
import type { Cue } from './machine.ts';

const BAY_SCALE = 0.82;
const BAY_FOOT = { x: 43, y: 188 };

/** The bay shrinks towards its foot. It is all one zone to touch, so a thumb finds it as before. */
export const BAY_UNDER_TIP = {
  x: BAY_FOOT.x * (1 - BAY_SCALE),
  y: BAY_FOOT.y * (1 - BAY_SCALE),
  scale: BAY_SCALE,
};

export const COUNTER_UNDER_TIP = { y: 28 };

function inShrunkBay({ x, y }: Point): Point {
  return { x: BAY_UNDER_TIP.x + x * BAY_SCALE, y: BAY_UNDER_TIP.y + y * BAY_SCALE };
}

export function cueUnderTip(cue: Cue): Cue {
  const { side, from, to, label, lowLabel = label } = cue;
  if (side === 'gun') return { ...cue, label: lowLabel };
  return { ...cue, from: inShrunkBay(from), ...(to && { to: inShrunkBay(to) }) };
}
