/** Paints the room: a wall with a frieze, a doorway and pillars, the floor, and the ledge in which the board is set. */
import { darker, INK, lighter, mix, withAlpha } from '../../../../kit/canvas/colour.ts';
import { dice, type Roll } from '../../../../kit/canvas/dice.ts';
import { glow, haze } from '../../../../kit/canvas/glow.ts';
import { clipped, fill, placed, ramp, stroke, type Pen } from '../../../../kit/canvas/pen.ts';
import { box, oval, polygon } from '../../../../kit/canvas/shapes.ts';
import type { Steps } from '../../../../kit/jobs.ts';
import type { Depth } from './depths.ts';
import { GROWTHS } from './growths.ts';
import type { Layout } from './layout.ts';
import { block, carve, wall } from './masonry.ts';
import type { Setting } from './setting.ts';

const GOLD = '#f7c043';
const DUSK = '#1a1030';

function frieze(pen: Pen, width: number, top: number, unit: number, { paint, stone }: Depth): void {
  const tall = unit * 0.56;
  fill(pen, box(0, top - unit * 0.09, width, tall + unit * 0.24), darker(stone, 0.6));
  fill(pen, box(0, top - unit * 0.06, width, tall + unit * 0.12), GOLD);
  fill(pen, box(0, top, width, tall), ramp(pen, 0, top, 0, top + tall, [darker(paint, 0.4), paint]));
  for (let index = 0; index * tall < width + tall; index++) {
    carve(pen, index * 3, index * tall * 1.05, top + tall / 2, tall * 0.72, '#ffe9b0', darker(paint, 0.5));
  }
}

/** In metres, from the middle of its sill. */
function doorway(pen: Pen, { stone, beyond, paint }: Depth): void {
  const opening = 'M-.72 0L-.6 -1.85H.6L.72 0Z';
  const posts = 'M-1.08 0L-.92 -2H.92L1.08 0Z';
  stroke(pen, posts, darker(stone, 0.7), 0.07);
  fill(pen, posts, lighter(stone, 0.28));
  fill(pen, opening, ramp(pen, 0, -1.85, 0, 0, [DUSK, mix(DUSK, beyond, 0.2), mix(DUSK, beyond, 0.55)]));
  clipped(pen, opening, () => {
    for (const share of [0.78, 0.56, 0.36]) {
      placed(pen, { y: (share - 1) * 0.42, scale: share }, () => fill(pen, opening, withAlpha(beyond, 0.17)));
    }
    glow(pen, 0, -0.45, 0.8, beyond, 0.5);
  });
  stroke(pen, opening, darker(stone, 0.7), 0.05);
  for (const side of [-1, 1]) {
    for (const step of [0, 1, 2, 3]) {
      const [x, y] = [side * (0.88 - step * 0.03), -0.3 - step * 0.42];
      carve(pen, step * 2 + side, x, y, 0.24, darker(stone, 0.5), lighter(stone, 0.6));
    }
  }
  fill(pen, box(-1.2, -2.36, 2.4, 0.54, 0.07), darker(stone, 0.7));
  block(pen, { left: -1.17, top: -2.33, width: 2.34, height: 0.48 }, lighter(stone, 0.2), 0.05);
  for (const scale of [-1, 1]) {
    placed(pen, { y: -2.1, scale }, () => {
      const wing = 'M.1 -.11Q.6 -.19 1.02 -.13Q.95 -.02 .8 -.02Q.72 .08 .56 .06Q.42 .17 .1 .12Z';
      stroke(pen, wing, INK, 0.05);
      fill(pen, wing, paint);
      stroke(pen, 'M.12 -.09Q.6 -.16 .98 -.12M.3 -.1L.36 .1M.5 -.11L.57 .04M.7 -.12L.79 -.03', GOLD, 0.035);
    });
  }
  stroke(pen, oval(0, -2.1, 0.17), INK, 0.05);
  fill(pen, oval(0, -2.1, 0.17), ramp(pen, 0, -2.27, 0, -1.93, ['#fff0a0', '#f09a1c']));
}

/** In metres, from the middle of its foot. */
function pillar(pen: Pen, tall: number, { stone, paint }: Depth): void {
  const round = (colour: string): CanvasGradient =>
    ramp(pen, -0.4, 0, 0.4, 0, [
      darker(colour, 0.15),
      lighter(colour, 0.4),
      colour,
      darker(colour, 0.25),
      darker(colour, 0.5),
    ]);
  const part = (shape: string, colour: string): void => {
    stroke(pen, shape, darker(stone, 0.75), 0.06);
    fill(pen, shape, round(colour));
  };
  fill(pen, box(-0.5, -tall, 1.1, tall), withAlpha(DUSK, 0.22));
  part(box(-0.33, -tall, 0.66, tall), lighter(stone, 0.15));
  stroke(
    pen,
    [-0.17, 0, 0.17].map((x) => `M${x} 0V${-tall}`).join(''),
    withAlpha(darker(stone), 0.35),
    0.025,
  );
  for (const y of [-0.62, -2.75]) {
    part(box(-0.36, y - 0.07, 0.72, 0.34, 0.04), GOLD);
    part(box(-0.36, y, 0.72, 0.2), paint);
  }
  part(box(-0.45, -0.14, 0.9, 0.26, 0.07), lighter(stone, 0.15));
}

function floor(pen: Pen, width: number, setting: Setting, depth: Depth, roll: Roll): void {
  const { wallFoot, ledge, middle, unit } = setting;
  const deep = ledge - wallFoot;
  fill(pen, box(0, wallFoot, width, deep), darker(depth.floor, 0.36));
  const edges = [0, 0.17, 0.4, 0.68, 1];
  const corner = (step: number, share: number, dx: number, dy: number): [number, number] => [
    middle + step * unit * (0.95 + share * 0.6) + dx,
    wallFoot + share * deep + dy,
  ];
  const most = Math.ceil(width / unit);
  edges.slice(1).forEach((near, row) => {
    const far = edges[row] ?? 0;
    for (let step = -most + (row % 2) / 2; step < most; step++) {
      const slab = [corner(step, far, 1, 0.7), corner(step + 1, far, -1, 0.7)];
      slab.push(corner(step + 1, near, -1, -0.7), corner(step, near, 1, -0.7));
      fill(pen, polygon(slab), mix(depth.floor, depth.stone, roll(0, 0.45)));
    }
  });
  const shade = [withAlpha(DUSK, 0.42), withAlpha(DUSK, 0)];
  fill(pen, box(0, wallFoot, width, deep / 2), ramp(pen, 0, wallFoot, 0, wallFoot + deep / 2, shade));
}

export function* paintRoom(pen: Pen, layout: Layout, setting: Setting, depth: Depth): Steps {
  const { width, height, bar } = layout;
  const { wallFoot, ledge, middle, unit, pillars, torchHeight } = setting;
  const roll = dice(7);
  wall(pen, { left: 0, top: 0, width, height: wallFoot }, unit * 0.56, depth.stone, roll);
  frieze(pen, width, wallFoot - unit * 2.95, unit, depth);
  fill(pen, box(0, 0, width, wallFoot), withAlpha(DUSK, 0.2));
  yield;
  floor(pen, width, setting, depth, roll);
  placed(pen, { y: wallFoot, scale: unit }, () =>
    GROWTHS[depth.growth](pen, width / unit, wallFoot / unit, roll),
  );
  placed(pen, { x: middle, y: wallFoot, scale: unit }, () => doorway(pen, depth));
  for (const x of pillars)
    placed(pen, { x, y: wallFoot, scale: unit }, () => pillar(pen, wallFoot / unit, depth));
  yield;
  const under = { left: 0, top: ledge, width, height: height - ledge };
  wall(pen, under, Math.max(unit, 50) * 0.7, darker(depth.stone, 0.4), roll);
  const sinking = [withAlpha(DUSK, 0.1), withAlpha(DUSK, 0.6)];
  fill(pen, box(0, ledge, width, under.height), ramp(pen, 0, ledge, 0, height, sinking));
  block(pen, { left: -9, top: ledge - 2, width: width + 18, height: 11 }, depth.floor, 2.5);
  yield;
  const roof = bar.top + bar.height * 1.5;
  fill(pen, box(0, 0, width, roof), ramp(pen, 0, 0, 0, roof, [withAlpha(DUSK, 0.8), withAlpha(DUSK, 0)]));
  for (const x of [0, width]) haze(pen, x, wallFoot - unit * 2, unit * 1.5, DUSK, 0.45, 2.6);
  for (const x of pillars) {
    glow(pen, x, torchHeight, unit * 2.3, depth.fire, 0.3);
    glow(pen, x, wallFoot + unit * 0.5, unit * 2, depth.fire, 0.14, 0.3);
  }
}
