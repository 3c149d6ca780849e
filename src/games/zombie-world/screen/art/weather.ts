/** What a condition leaves on the ground, and what it sends through the air. Places are field pixels. */
import { cel } from '../../../../kit/canvas/cel.ts';
import { INK, withAlpha } from '../../../../kit/canvas/colour.ts';
import { dice } from '../../../../kit/canvas/dice.ts';
import { glow, haze } from '../../../../kit/canvas/glow.ts';
import { clipped, fill, placed, ramp, stroke, type Pen } from '../../../../kit/canvas/pen.ts';
import { blob, box, oval, star } from '../../../../kit/canvas/shapes.ts';
import type { Bounds } from '../../../../kit/canvas/sprite.ts';
import { distance, lerp, type Point } from '../../../../sim/maths.ts';
import type { ConditionRow } from '../../content/conditions.ts';
import { FIELD, SEGMENT_WIDTH, segmentMiddleX, TOWER, wallY } from '../../content/field.ts';
import type { FieldRow } from '../../content/fields.ts';
import type { Forecast } from '../../protocol-siege.ts';
import { drawFlame } from './flame.ts';
import { HORIZON, scatter } from './ground.ts';
import { BONE, BRASS, FIRELIGHT } from './palette.ts';

/** The place and the night that a condition is drawn on. */
export interface Setting {
  readonly area: Bounds;
  readonly row: ConditionRow;
  readonly field: FieldRow;
  readonly forecast: Forecast;
  readonly isDark: boolean;
}

export const isDry = ({ span }: FieldRow, x: number, y: number): boolean =>
  !span || y > span.endY + 10 || (x > span.left && x < span.right);

/** Places on dry ground before the wall. */
function strew({ area, field }: Setting, pixelsEach: number): Point[] {
  const land = { ...area, top: HORIZON + 14, height: TOWER.y - HORIZON };
  return scatter(dice(pixelsEach), land, pixelsEach).filter(({ x, y }) => y < wallY(x) && isDry(field, x, y));
}

function veilSky(pen: Pen, { left, top, width }: Bounds, colour: string, alpha: number): void {
  const [thick, clear] = [withAlpha(colour, alpha), withAlpha(colour, 0)];
  fill(
    pen,
    box(left, top, width, HORIZON + 30 - top),
    ramp(pen, 0, HORIZON - 20, 0, HORIZON + 30, [thick, clear]),
  );
}

export function drawFogBank(pen: Pen, { area, row, isDark }: Setting): void {
  const sight = row.fog?.sightPixels ?? 0;
  const [body, crest] = isDark ? ['#7f8eae', '#a9b6cf'] : ['#cfb9bc', '#ecdcd8'];
  const bank = pen.createRadialGradient(
    TOWER.x,
    TOWER.y,
    Math.max(0, sight - 30),
    TOWER.x,
    TOWER.y,
    sight + 70,
  );
  bank.addColorStop(0, withAlpha(body, 0));
  bank.addColorStop(1, withAlpha(body, 0.86));
  fill(pen, box(area.left, area.top, area.width, area.height), bank);
  const roll = dice(6);
  for (const place of scatter(roll, area, 3600))
    if (distance(place, TOWER) > sight + 24) haze(pen, place.x, place.y, roll(50, 110), crest, 0.5, 0.26);
}

export function drawBurrows(pen: Pen, setting: Setting): void {
  const roll = dice(2);
  veilSky(pen, setting.area, '#6c9a2c', 0.4);
  for (const { x, y } of strew(setting, 1500).filter(
    (place) => place.y > HORIZON + 60 && place.y < FIELD.spawnBottom + 40,
  )) {
    fill(pen, blob(roll, x, y, 12, 6, 9), '#8a9a4c55');
    fill(pen, oval(x, y, 7, 3), '#10140c88');
  }
}

export function drawPuddles(pen: Pen, setting: Setting): void {
  const roll = dice(3);
  const { area } = setting;
  veilSky(pen, area, '#39485c', 0.8);
  for (const { x, y } of scatter(roll, { ...area, height: -area.top }, 1500))
    haze(pen, x, y, 80, '#1c2434', 0.7, 0.25);
  for (const { x, y } of strew(setting, 7000)) {
    const radius = roll(12, 20) + y / 30;
    fill(pen, blob(roll, x, y, radius, radius * 0.3, 16), '#8fb8e055');
    stroke(pen, oval(x, y, radius / 3, radius / 10), '#d8ecff88');
  }
}

export function drawDeadTown(pen: Pen, { area, isDark }: Setting): void {
  veilSky(pen, area, '#05050e', isDark ? 0.82 : 0.4);
}

/** Warning stripes lead to the segment that is down. */
export function drawGapStripes(pen: Pen, { area, forecast: { gap } }: Setting): void {
  veilSky(pen, area, '#c8502c', 0.3);
  if (gap === null) return;
  const [left, middle] = [gap * SEGMENT_WIDTH, segmentMiddleX(gap)];
  const right = left + SEGMENT_WIDTH;
  glow(pen, middle, wallY(middle), 150, '#ff5a14', 0.6, 0.8);
  const band = `M${left} ${wallY(left) - 8}L${right} ${wallY(right) - 8}v-15L${left} ${wallY(left) - 23}Z`;
  fill(pen, band, BRASS);
  clipped(pen, band, () => {
    for (let x = left - 60; x < right; x += 22) stroke(pen, `M${x} ${wallY(middle) + 20}l70 -70`, INK, 8);
  });
  stroke(pen, band, INK, 2);
}

export function drawSplinters(pen: Pen, setting: Setting): void {
  const roll = dice(8);
  for (const place of strew(setting, 9000))
    placed(pen, { ...place, turn: roll(-0.6, 0.6) }, () => fill(pen, 'M-11 -2H9l-4 2l6 2H-11Z', '#d8c8a866'));
}

export function drawSnow(pen: Pen, setting: Setting): void {
  const { area, isDark } = setting;
  const roll = dice(5);
  const snow = isDark ? '#a4bce8' : '#fbeef4';
  fill(pen, box(area.left, HORIZON, area.width, area.height), withAlpha(snow, 0.14));
  for (const { x, y } of strew(setting, 1700)) haze(pen, x, y, roll(34, 70) + y / 20, snow, 0.4, 0.28);
  for (const { x, y } of strew(setting, 900))
    placed(pen, { x, y, scale: 0.5 + y / 700 }, () => stroke(pen, 'M-2 0l-3 -5M0 0v-7M2 0l3 -5', snow, 1.2));
  for (const { x, y } of strew(setting, 4000)) fill(pen, star(x, y, roll(2, 4.5)), '#ffffffcc');
}

/** Rows of candles part the ways that the files take to the tower. */
export function drawCandles(pen: Pen, { field, isDark }: Setting): void {
  for (let fromX = 0; fromX <= FIELD.width; fromX += SEGMENT_WIDTH) {
    for (let y = HORIZON + 44; y < 470; y += 34 + y / 12) {
      const x = lerp(fromX, TOWER.x, (y - FIELD.top) / (TOWER.y - FIELD.top));
      if (!isDry(field, x, y)) continue;
      glow(pen, x, y - 4, 32, FIRELIGHT, isDark ? 0.5 : 0.25, 0.7);
      cel(pen, box(x - 2.6, y - 11, 5.2, 11, 1), BONE, 1, 0.7);
      placed(pen, { x, y: y - 11, scale: 0.4 }, () => drawFlame(pen, y));
    }
  }
}

export function drawRaindrop(pen: Pen): void {
  stroke(pen, 'M3 -16L-3 16', '#d4e8ffaa', 1.6);
}

export function drawSnowflake(pen: Pen): void {
  fill(pen, oval(0, 0, 2.8), '#ffffffe0');
}

export function drawLeaf(pen: Pen): void {
  cel(pen, 'M-8 2Q-2 -7 8 -3Q3 7 -8 2Z', '#f0a03c', 1.2, 0.8);
}

export function drawGust(pen: Pen): void {
  stroke(
    pen,
    'M-60 2Q-30 -4 0 0T60 -2M-34 8Q0 4 30 8',
    ramp(pen, -60, 0, 60, 0, ['#ffffff00', '#ffffffa0', '#ffffff00']),
    1.8,
  );
}

export function drawWisp(pen: Pen): void {
  haze(pen, 0, 0, 90, '#c4cce0', 0.42, 0.2);
}
