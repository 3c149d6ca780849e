import { fill, placed, type Pen } from '../../../../kit/canvas/pen.ts';

const LAYERS = [
  { colour: '#e8391c', share: 1 },
  { colour: '#ff9420', share: 0.76 },
  { colour: '#ffe680', share: 0.46 },
];

/** A flame 27 tall, standing at (0, 0). `flicker` is an angle that runs through its dance. */
export function drawFlame(pen: Pen, flicker = 0): void {
  const lean = Math.sin(flicker) * 3.5;
  const lick = Math.cos(flicker) * 3;
  const tongue =
    `M0 0C-9 0 -9 -9 -6 ${-14 - lick}L-4 -10C-4 -17 ${lean - 1} -19 ${lean} ${-26 + lick / 2}` +
    `C${lean + 5} -20 4 -16 5 -12L7 ${-15 + lick}C11 -7 8 0 0 0Z`;
  for (const { colour, share } of LAYERS) placed(pen, { scale: share }, () => fill(pen, tongue, colour));
}
