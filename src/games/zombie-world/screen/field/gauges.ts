/** Health bars and small signs. */
import { INK } from '../../../../kit/canvas/colour.ts';
import type { DisplayList } from '../../../../kit/canvas/display-list.ts';
import type { Paint, Pen } from '../../../../kit/canvas/pen.ts';
import { around, type Bounds } from '../../../../kit/canvas/sprite.ts';
import { clamp } from '../../../../sim/maths.ts';
import { ALARM, BRASS, HEALTHY } from '../art/palette.ts';

export function healthColour(share: number): string {
  if (share > 2 / 3) return HEALTHY;
  return share > 1 / 3 ? BRASS : ALARM;
}

/** A level line with round ends. */
export function drawCapsule(
  pen: Pen,
  left: number,
  y: number,
  length: number,
  height: number,
  paint: Paint,
): void {
  pen.strokeStyle = paint;
  pen.lineWidth = height;
  pen.lineCap = 'round';
  pen.beginPath();
  pen.moveTo(left, y);
  pen.lineTo(left + length, y);
  pen.stroke();
}

export function barBounds(x: number, y: number, width: number, height: number): Bounds {
  return around((width + height) / 2 + 2, height / 2 + 2, x, y);
}

type Bar = [x: number, y: number, width: number, height: number, share: number, colour: string];

export function drawBar(pen: Pen, ...[x, y, width, height, share, colour]: Bar): void {
  const left = x - width / 2;
  const filled = width * clamp(share, 0, 1);
  drawCapsule(pen, left, y, width, height + 3.5, INK);
  drawCapsule(pen, left, y, width, height, '#3d3448');
  if (filled <= 0) return;
  drawCapsule(pen, left, y, filled, height, colour);
  if (height > 5) drawCapsule(pen, left, y - height * 0.22, filled, height * 0.25, '#ffffff66');
}

export function sketchBar(list: DisplayList, ...bar: Bar): void {
  const [x, y, width, height, share, colour] = bar;
  list.sketch(barBounds(x, y, width, height), colour + share, (pen) => drawBar(pen, ...bar));
}
