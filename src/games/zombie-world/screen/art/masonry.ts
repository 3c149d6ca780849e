/** The wall's stonework, in field pixels. */
import { cel, tube } from '../../../../kit/canvas/cel.ts';
import { darker, INK, lighter, mix } from '../../../../kit/canvas/colour.ts';
import { dice, type Roll } from '../../../../kit/canvas/dice.ts';
import { haze } from '../../../../kit/canvas/glow.ts';
import { fill, placed, stroke, type Pen } from '../../../../kit/canvas/pen.ts';
import { box, oval, polygon } from '../../../../kit/canvas/shapes.ts';
import { clamp, TAU } from '../../../../sim/maths.ts';
import { FIELD, SEGMENT_WIDTH, wallY } from '../../content/field.ts';
import { drawSpike } from './anatomy.ts';
import { BRIGHT_STEEL, STONE, WOOD } from './palette.ts';

const COURSES = 3;
const COURSE_HEIGHT = 8.5;
const BRICK_WIDTH = SEGMENT_WIDTH / 7;
const TOP_DEPTH = 9;
const CLAY = '#b9806a';

export const WALL_HEIGHT = COURSES * COURSE_HEIGHT + TOP_DEPTH;
export const PILLAR_HEIGHT = 44;

/** The wall's near foot. It is drawn below the line in the rules, so that it hides only a zombie's legs. */
export function wallFoot(x: number): number {
  return wallY(clamp(x, 0, FIELD.width)) + 26;
}

/** A strip that follows the wall's curve. */
function band(left: number, right: number, lift: number, height: number): string {
  const [leftY, rightY] = [wallFoot(left) - lift, wallFoot(right) - lift];
  return polygon([
    [left, leftY],
    [right, rightY],
    [right, rightY - height],
    [left, leftY - height],
  ]);
}

function drawBrick(pen: Pen, left: number, right: number, course: number, stone: string, top: string): void {
  const lift = course * COURSE_HEIGHT;
  const face = darker(stone, 0.4 - course * 0.12);
  const faces = [
    { shape: band(left, right, lift + COURSE_HEIGHT, TOP_DEPTH), colour: top },
    { shape: band(left, right, lift, COURSE_HEIGHT), colour: face },
  ];
  for (const { shape, colour } of faces) {
    fill(pen, shape, colour);
    stroke(pen, shape, INK, 1.2);
  }
  fill(pen, band(left + 1, right - 1, lift + COURSE_HEIGHT - 2, 1.3), lighter(face, 0.4));
}

function drawRubble(pen: Pen, roll: Roll, middle: number, health: number): void {
  for (let stone = 0; stone < (1 - health) ** 2 * 30; stone++) {
    const x = middle + (stone % 2 ? 1 : -1) * roll(8, 54);
    const y = wallFoot(x) + (health > 0 ? roll(0, 6) : roll(-22, 8));
    const size = roll(5, 13);
    placed(pen, { x, y, turn: roll(0, TAU) }, () =>
      cel(pen, box(-size / 2, -3, size, size * 0.6, 1), stone % 4 ? STONE : CLAY, 1.4),
    );
  }
}

function drawCrack(pen: Pen, x: number): void {
  const crack = `M${x} ${wallFoot(x) - 21}l4 6l-6 5l5 5l-3 4m-2 -9l-7 2m12 3l6 1`;
  placed(pen, { x: 1, y: 0.5 }, () => stroke(pen, crack, '#f3dfb8'));
  stroke(pen, crack, INK, 2.2);
}

/** One segment's length of wall. As `health` falls from 1 to 0 it cracks and crumbles from the middle. */
export function drawStretch(pen: Pen, start: number, health: number, coping = STONE): void {
  const [middle, end] = [start + SEGMENT_WIDTH / 2, start + SEGMENT_WIDTH];
  const roll = dice(1000 + Math.abs(start));
  const coursesAt = (x: number): number => {
    const central = 1 - Math.abs(x - middle) / (SEGMENT_WIDTH / 2);
    return health > 0 ? COURSES + 0.5 - central * (1 - health) * 2.2 : 3 - central * 8;
  };
  if (health > 0) fill(pen, band(start, middle, -9, 12) + band(middle, end, -9, 12), '#150c2a55');
  else haze(pen, middle, wallFoot(middle) - 8, 66, '#1a1220', 0.7, 0.36);
  for (let course = 0; course < COURSES; course++) {
    for (let x = start - ((course % 2) * BRICK_WIDTH) / 2; x < end - 1; x += BRICK_WIDTH) {
      const stone = mix(STONE, roll() < 0.2 ? CLAY : '#c4ad90', roll());
      if (course + 0.6 > coursesAt(x + BRICK_WIDTH / 2)) continue;
      const top = mix(lighter(stone, 0.42), coping, 0.42);
      drawBrick(pen, Math.max(start, x), Math.min(end, x + BRICK_WIDTH), course, stone, top);
    }
  }
  const cracks = health > 0 ? Math.ceil((1 - health) * 5) : 0;
  for (const offset of [-22, 28, -44, 4, 46].slice(0, cracks)) drawCrack(pen, middle + offset);
  drawRubble(pen, roll, middle, health);
}

/** Stands at (0, 0), with a fire bowl on top. */
export function drawPillar(pen: Pen): void {
  cel(pen, box(-9, -36, 18, 39), '#918b88', 4, 1.2);
  stroke(pen, 'M-9 -7h18m-18 -10h18m-18 -10h18', INK, 0.8);
  cel(pen, box(-12, -PILLAR_HEIGHT - 6, 24, 17, 2), '#d5c7a8', 4, 1.2);
  cel(pen, oval(0, -PILLAR_HEIGHT, 7, 3.6), '#3a3046', 0);
}

export function drawWallSpikes(pen: Pen, start: number): void {
  for (let x = start + 18; x < start + SEGMENT_WIDTH - 10; x += 14) {
    drawSpike(pen, x, wallFoot(x) - WALL_HEIGHT + 12, 26, (x - FIELD.width / 2) / 700, BRIGHT_STEEL);
  }
}

/** A coil of barbed wire across the field, `lift` before the wall. */
export function drawWire(pen: Pen, lift: number): void {
  for (let x = 0; x <= FIELD.width; x += 9) {
    const y = wallY(x) - lift + Math.sin(x / 19) * 1.5;
    if (x % 54 === 0) tube(pen, `M${x - 5} ${y + 8}l10 -19m0 19l-10 -19`, 2, WOOD);
    const loop = `${oval(x, y, 6.5, 7)}M${x - 2} ${y - 9}l4 4m0 -4l-4 4`;
    stroke(pen, loop, `${INK}99`, 2);
    stroke(pen, loop, '#c9c6cc', 0.8);
  }
}
