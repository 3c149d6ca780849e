/** The bridge's ground in plain daylight: a river, the deck over it, and the near bank. Places are field pixels. */
import { cel, tube } from '../../../../kit/canvas/cel.ts';
import { INK } from '../../../../kit/canvas/colour.ts';
import { dice, type Roll } from '../../../../kit/canvas/dice.ts';
import { clipped, fill, placed, ramp, stroke, type Pen } from '../../../../kit/canvas/pen.ts';
import { blob, box, oval, polygon, polyline, type Corner } from '../../../../kit/canvas/shapes.ts';
import type { Bounds } from '../../../../kit/canvas/sprite.ts';
import type { Steps } from '../../../../kit/jobs.ts';
import type { FieldRow } from '../../content/fields.ts';
import { drawGrassAndGrit, drawMoor, drawYard, HORIZON, scatter } from './ground.ts';

type Span = NonNullable<FieldRow['span']>;

const GIRDER = '#c8553c';
/** The deck is wider than the span, which holds only the middles of bodies. */
const KERB_PIXELS = 14;
const BAY_PIXELS = 62;

function drawRiver(pen: Pen, roll: Roll, { left, width }: Bounds, shoreY: number): void {
  const shore = Array.from({ length: width / 14 + 3 }, (_, step): Corner => {
    const x = left + (step - 1) * 14;
    return [x, shoreY + Math.sin(x / 47) * 5 + roll(-2, 2)];
  });
  const water = polygon([...shore, [left + width, HORIZON], [left, HORIZON]]);
  placed(pen, { y: 10 }, () => stroke(pen, polyline(shore), '#a8946c', 26));
  fill(pen, water, ramp(pen, 0, HORIZON, 0, shoreY, ['#78b0c8', '#2f78a0', '#235c88', '#358898']));
  clipped(pen, water, () => {
    for (const { x, y } of scatter(roll, { left, top: HORIZON, width, height: shoreY - HORIZON }, 520)) {
      const long = roll(3, 8) + y / 36;
      const colour = roll() < 0.5 ? '#d8f4ff77' : '#12305a55';
      stroke(pen, `M${x} ${y}q${long / 2} -3 ${long} 0t${long} 0`, colour, 0.8 + y / 300);
    }
  });
  stroke(pen, polyline(shore), '#e8f8ffcc', 2.4, [30, 7, 12, 5]);
  for (const [x, y] of shore) {
    if (roll() < 0.3) cel(pen, blob(roll, x, y + 7, roll(4, 9), roll(3, 5), 7), '#8d8880', 1.6);
    else if (roll() < 0.4) stroke(pen, `M${x} ${y + 6}l-4 -16m5 16v-21m2 21l5 -14`, '#3f6444', 1.6);
  }
}

function drawSunkenBoat(pen: Pen): void {
  stroke(pen, oval(0, 1, 46, 8), '#d8f4ff88', 1.4);
  tube(pen, 'M2 -14L14 -58M0 -46L24 -40', 2, '#8f6038');
  cel(pen, 'M-18 -12L-14 -30L2 -27L0 -8Z', '#d9cfba');
  fill(pen, 'M-12 -25l9 2l-1 6l-9 -2Z', '#1c2236');
  cel(pen, 'M-42 -22L34 0Q0 8 -28 1Z', '#96503c', 3);
}

function drawDeck(pen: Pen, roll: Roll, left: number, right: number, endY: number): void {
  const middle = (left + right) / 2;
  const deck = `M${left} ${HORIZON}H${right}V${endY}Q${right} ${endY + 50} ${right + 46} 550H${left - 46}Q${left} ${endY + 50} ${left} ${endY}Z`;
  fill(pen, box(left - 8, HORIZON, right - left + 40, endY - HORIZON - 14), '#0c1c4055');
  fill(pen, deck, '#6e6c78');
  stroke(pen, deck, '#2c2633', 1.6);
  clipped(pen, deck, () => {
    for (const { x, y } of scatter(roll, { left, top: HORIZON, width: right - left, height: 500 }, 900))
      fill(pen, blob(roll, x, y, roll(8, 28), roll(3, 9)), roll() < 0.5 ? '#ffffff0d' : '#00000014');
    for (let y = endY; y > HORIZON; y -= BAY_PIXELS) stroke(pen, `M${left} ${y}H${right}`, '#2c263388', 2.4);
    stroke(
      pen,
      `M${middle - 3} ${HORIZON}V550M${middle + 3} ${HORIZON}V550`,
      '#dcb45aa0',
      2.4,
      [52, 6, 20, 9],
    );
    stroke(pen, `M${left} ${endY + 6}H${right}`, '#e0b83c', 7);
    for (let x = left; x < right; x += 16) fill(pen, `M${x} ${endY + 10}l6 -8h8l-6 8Z`, INK);
  });
}

/** One side's ironwork, leaning `outward` from the kerb. */
function drawTruss(pen: Pen, x: number, outward: number, endY: number): void {
  const rail = x + outward * 20;
  cel(pen, box(x - 5, HORIZON, 10, endY - HORIZON), '#a8a294', 2);
  for (let y = endY; y > HORIZON + 30; y -= BAY_PIXELS) {
    stroke(pen, oval(x + outward * 18, y - 2, 22, 7), '#d8f4ff88', 1.4);
    cel(pen, box(x + outward * 16 - 11, y - 20, 22, 18, 4), '#8d8880', 3);
    tube(pen, `M${x} ${y}L${rail} ${y - 52}L${x} ${Math.max(HORIZON, y - BAY_PIXELS)}`, 4, GIRDER);
  }
  tube(pen, `M${rail} ${endY - 52}V${HORIZON + 2}`, 6, GIRDER);
  cel(pen, box(x - 10, endY - 30, 20, 40, 2), '#a8a294', 4);
  cel(pen, box(x - 13, endY - 36, 26, 9, 2), '#c4beb0');
}

export function* drawBridge(pen: Pen, area: Bounds, span: Span): Steps {
  const roll = dice(41);
  const [left, right, endY] = [span.left - KERB_PIXELS, span.right + KERB_PIXELS, span.endY + 10];
  yield* drawMoor(pen, roll, area);
  yield* drawGrassAndGrit(pen, roll, area);
  drawRiver(pen, roll, area, endY - 8);
  yield;
  placed(pen, { x: 74, y: 236 }, () => drawSunkenBoat(pen));
  placed(pen, { x: 470, y: 128, scale: -0.6 }, () => drawSunkenBoat(pen));
  drawDeck(pen, roll, left, right, endY);
  yield;
  drawTruss(pen, left, -1, endY);
  drawTruss(pen, right, 1, endY);
  yield;
  drawYard(pen, roll, area);
}
