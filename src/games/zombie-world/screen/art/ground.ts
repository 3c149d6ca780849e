/** The ground in plain daylight: moor, road and the paved yard. Places are field pixels. */
import { mix } from '../../../../kit/canvas/colour.ts';
import { dice, type Roll } from '../../../../kit/canvas/dice.ts';
import { haze } from '../../../../kit/canvas/glow.ts';
import { clipped, fill, placed, ramp, stroke, type Pen } from '../../../../kit/canvas/pen.ts';
import { blob, box, oval, polygon, polyline, type Corner } from '../../../../kit/canvas/shapes.ts';
import type { Bounds } from '../../../../kit/canvas/sprite.ts';
import type { Steps } from '../../../../kit/jobs.ts';
import type { Point } from '../../../../sim/maths.ts';
import { wallFoot } from './masonry.ts';

/** Just above the feet of the farthest zombie. */
export const HORIZON = 52;
const ROAD_END = 550;
const DIRT = '#6b5a43';
const MOOR = ['#526f45', '#3f6444', '#667e48', '#385a42', DIRT, '#5a7846'] as const;
const PUDDLES = [
  { x: 120, y: 330, radius: 25 },
  { x: 425, y: 420, radius: 19 },
  { x: 272, y: 372, radius: 15 },
];

const roadMiddle = (y: number): number => 232 + 74 * Math.sin((y - HORIZON) / 190) ** 2;
const roadHalfWidth = (y: number): number => 20 + 64 * Math.sqrt(Math.max(0, y - HORIZON) / 470);

/** Places spread evenly over an area: one for each `pixelsEach` square pixels. */
export function scatter(roll: Roll, { left, top, width, height }: Bounds, pixelsEach: number): Point[] {
  return Array.from({ length: (width * height) / pixelsEach }, () => ({
    x: roll(left, left + width),
    y: roll(top, top + height),
  }));
}

/** Everything below a line that keeps `lift` above the wall's foot. */
function belowWall(roll: Roll, { left, top, width, height }: Bounds, lift: number, rough: number): string {
  const edge = Array.from({ length: width / 12 + 2 }, (_, step): Corner => {
    const x = left + step * 12;
    return [x, wallFoot(x) - lift + roll(-rough, rough)];
  });
  return polygon([...edge, [left + width, top + height], [left, top + height]]);
}

/** The first of `tones` is the turf, and the rest are its patches. */
export function* drawMoor(
  pen: Pen,
  roll: Roll,
  area: Bounds,
  [turf, ...tones]: readonly [string, ...string[]] = MOOR,
): Steps {
  fill(pen, box(area.left, area.top, area.width, area.height), turf);
  for (const tone of tones) {
    for (const { x, y } of scatter(roll, area, 9000)) {
      fill(pen, blob(roll, x, y, roll(20, 62), roll(6, 12) + y / 50, 22), `${tone}88`);
    }
    yield;
  }
  fill(pen, belowWall(roll, area, 76, 8), `${DIRT}cc`);
}

function drawRoad(pen: Pen, roll: Roll): void {
  const rows = Array.from({ length: (ROAD_END - HORIZON) / 9 }, (_, row) => HORIZON + row * 9);
  const edge = (share: number, rough = 0): Corner[] =>
    rows.map((y) => [roadMiddle(y) + roadHalfWidth(y) * share + roll(-rough, rough), y]);
  const strip = (share: number, rough: number): string =>
    polygon([...edge(-share, rough), ...edge(share, rough).reverse()]);
  const stretch = { left: 180, top: HORIZON, width: 220, height: ROAD_END - HORIZON };
  const asphalt = strip(1, 2.5);
  fill(pen, strip(1.42, 8), `${DIRT}88`);
  fill(pen, strip(1.2, 5), '#7b6649');
  fill(pen, asphalt, '#5b5c6c');
  stroke(pen, asphalt, '#2c2633', 1.6);
  clipped(pen, asphalt, () => {
    for (const { x, y } of scatter(roll, stretch, 1800)) {
      fill(pen, blob(roll, x, y, roll(8, 32), roll(4, 12)), roll() < 0.5 ? '#ffffff0b' : '#00000012');
    }
    for (const share of [-0.86, 0.86]) stroke(pen, polyline(edge(share)), '#d9cfba66', 2, [46, 6, 12, 9]);
    stroke(pen, polyline(edge(0)), '#dcb45aa0', 3.4, [20, 22]);
    for (const share of [-0.55, -0.3]) stroke(pen, polyline(edge(share).slice(20, 40)), '#1c162230', 5);
    for (const { x, y } of scatter(roll, stretch, 4200)) {
      const crack = `M${x} ${y}l${Array.from({ length: 6 }, () => [roll(-8, 13), roll(-4, 7)]).join(' ')}`;
      placed(pen, { y: 1 }, () => stroke(pen, crack, '#8d838a77'));
      stroke(pen, crack, '#28212f');
    }
  });
}

function drawPuddles(pen: Pen, roll: Roll): void {
  for (const { x, y, radius } of PUDDLES) {
    const water = blob(roll, x, y, radius, radius * 0.42, 18);
    haze(pen, x, y, radius * 2, '#231a22', 0.6, 0.6);
    fill(pen, blob(roll, x, y + 1, radius * 1.15, radius * 0.54), '#8a7252');
    fill(pen, water, ramp(pen, 0, y - radius / 2, 0, y + radius / 2, ['#2c3358', '#6f78a8', '#c8b0b0']));
    stroke(pen, water, '#2c2230', 1.2);
    stroke(pen, `M${x - radius / 2} ${y + 1}h${radius / 2}m3 2h${radius / 4}`, '#ffe0b0aa');
  }
}

/** What earlier nights have left. */
function drawOldBones(pen: Pen, roll: Roll, area: Bounds): void {
  for (const { x, y } of scatter(roll, area, 26000)) {
    fill(pen, blob(roll, x, y, roll(7, 13), roll(3, 5), 20) + oval(x + 16, y + 3, 2, 1.2), '#4d142488');
    if (roll() < 0.5) continue;
    placed(pen, { x: x - 8, y: y + 4, turn: roll(-0.7, 0.7) }, () => {
      stroke(pen, 'M-5 0H5M-5 -1v2M5 -1v2', '#231a2288', 3.4);
      stroke(pen, 'M-5 0H5M-5 -1v2M5 -1v2', '#b8ae94', 1.8);
    });
  }
}

function grassGrows({ x, y }: Point): boolean {
  const lushness = Math.sin(x / 32 + y / 57) + Math.sin(y / 24 - x / 73);
  return lushness > 0 && Math.abs(x - roadMiddle(y)) > roadHalfWidth(y) * 1.1 && y < wallFoot(x) - 62;
}

export function* drawGrassAndGrit(pen: Pen, roll: Roll, area: Bounds): Steps {
  const tuft = new Path2D('M-4 0L-6 -5L-2 -2L-1 -8L1 -2L5 -6L3 0Z');
  for (const tone of ['#75894c', '#33492f', '#8f9250']) {
    for (const { x, y } of scatter(roll, area, 560).filter(grassGrows)) {
      const scale = roll(0.55, 1.2) * (0.55 + y / 750);
      placed(pen, { x: x + 1, y, scale, scaleY: -scale / 2 }, () => fill(pen, tuft, '#22302c55'));
      placed(pen, { x, y, scale }, () => fill(pen, tuft, tone));
    }
    yield;
  }
  for (const { x, y } of scatter(roll, area, 4200)) {
    const radius = roll(1.4, 3.8);
    fill(pen, oval(x + radius * 0.5, y + radius * 0.6, radius * 1.2, radius * 0.7), '#1d124055');
    fill(pen, blob(roll, x, y, radius * 1.2, radius * 0.85, 6), '#8d8476');
  }
  for (const speck of ['#ffffff20', '#00000030']) {
    pen.fillStyle = speck;
    for (const { x, y } of scatter(roll, area, 400)) pen.fillRect(x, y, 1.4, 0.8);
  }
}

export function drawYard(pen: Pen, roll: Roll, area: Bounds): void {
  const yard = belowWall(roll, area, 6, 0);
  fill(pen, yard, '#51433e');
  clipped(pen, yard, () => {
    for (let row = 0, y = 516; y < area.top + area.height; row++, y += 13) {
      for (let x = area.left - (row % 2) * 12; x < area.left + area.width; x += 24) {
        if (roll() < 0.1) continue;
        const tone = mix('#5c4e49', '#716054', roll());
        fill(pen, box(x, y, 22, 11.4, 3), mix(tone, '#fff0c8', 0.14));
        fill(pen, box(x + 0.7, y + 1, 21.3, 10.4, 3), tone);
      }
    }
  });
}

/** `area` starts at the horizon. */
export function* drawGround(pen: Pen, area: Bounds): Steps {
  const roll = dice(11);
  yield* drawMoor(pen, roll, area);
  drawRoad(pen, dice(12));
  yield;
  yield* drawGrassAndGrit(pen, roll, area);
  drawOldBones(pen, roll, area);
  drawPuddles(pen, dice(13));
  yield;
  drawYard(pen, roll, area);
}
