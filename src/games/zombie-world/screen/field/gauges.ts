/** Health bars and small signs. */
import { INK } from '../../../../kit/canvas/colour.ts';
import type { Paint, Pen } from '../../../../kit/canvas/pen.ts';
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

export function drawBar(
  pen: Pen,
  x: number,
  y: number,
  width: number,
  height: number,
  share: number,
  colour: string,
): void {
  const left = x - width / 2;
  const filled = width * clamp(share, 0, 1);
  drawCapsule(pen, left, y, width, height + 3.5, INK);
  drawCapsule(pen, left, y, width, height, '#3d3448');
  if (filled <= 0) return;
  drawCapsule(pen, left, y, filled, height, colour);
  if (height > 5) drawCapsule(pen, left, y - height * 0.22, filled, height * 0.25, '#ffffff66');
}
