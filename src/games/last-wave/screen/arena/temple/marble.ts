/** The temple's floor: slabs of marble, which the grass is taking back. */
import {
  anyOf,
  encircle,
  everywhere,
  paintCrack,
  paintFrieze,
  paveRing,
  repeat,
  scattering,
} from '../../../../../colosseum/paving.ts';
import { dice, type Roll } from '../../../../../kit/canvas/dice.ts';
import { haze } from '../../../../../kit/canvas/glow.ts';
import { fill, placed, stroke, type Pen } from '../../../../../kit/canvas/pen.ts';
import { blob, box, oval, star } from '../../../../../kit/canvas/shapes.ts';
import type { Steps } from '../../../../../kit/jobs.ts';
import { placesOf } from '../../../content/arenas.ts';
import type { Tables } from '../../../content/tables.ts';

const SLAB_METRES = 2.2;
const LIGHT_SLABS = ['#e4dcc4', '#dfd6bc', '#e8e0c6'];
const GREY_SLABS = ['#c6bfa6', '#bfbaa2', '#ccc2a4'];
const JOINT = '#8c8a6c';
const SERPENTINE = ['#718a6c', '#6a8466', '#799070'];
const GRASS = ['#8aa05e', '#7c9456', '#98aa66'];
const GREEK_KEY = 'M-.52 .34H-.3V-.34H.34V.1H0V-.08M-.3 .34H.52';
const VEIN = 'M-.95 -.3Q-.5 -.35 -.25 -.05T.3 .12T.95 .45M-.25 -.05Q0 -.3 .35 -.42';

function paintSlab(pen: Pen, roll: Roll, shades: readonly string[]): void {
  const half = SLAB_METRES / 2 - 0.035;
  fill(pen, box(-half, -half, half * 2, half * 2, 0.12), anyOf(roll, shades));
  fill(pen, box(-half + 0.1, -half, half * 2 - 0.2, 0.07), '#ffffff55');
  placed(pen, { turn: roll(0, 7), scale: roll(0.6, 1) }, () =>
    stroke(pen, VEIN, '#7d808c26', roll(0.03, 0.08)),
  );
}

function* paintSlabs(pen: Pen, roll: Roll, radius: number): Steps {
  const rows = Math.ceil(radius / SLAB_METRES) + 1;
  for (let row = -rows; row <= rows; row++) {
    for (let column = -rows; column <= rows; column++) {
      // They lie corner to corner.
      const [x, y] = [
        ((column - row) * SLAB_METRES) / Math.SQRT2,
        ((column + row) * SLAB_METRES) / Math.SQRT2,
      ];
      if (Math.hypot(x, y) > radius + SLAB_METRES) continue;
      placed(pen, { x, y, turn: Math.PI / 4 }, () =>
        paintSlab(pen, roll, (row + column) % 2 ? GREY_SLABS : LIGHT_SLABS),
      );
    }
    if (row % 6 === 0) yield;
  }
}

function paintKeyBand(pen: Pen, roll: Roll, radius: number): void {
  stroke(pen, oval(0, 0, radius), JOINT, 1.7);
  paveRing(pen, roll, radius - 0.8, radius + 0.8, Math.round(radius * 3), LIGHT_SLABS);
  paveRing(pen, roll, radius - 0.56, radius + 0.56, Math.round(radius * 3), SERPENTINE);
  paintFrieze(pen, radius, GREEK_KEY, '#e4e1d6');
}

function paintSun(pen: Pen, roll: Roll, radius: number): void {
  fill(pen, oval(0, 0, radius), JOINT);
  paveRing(pen, roll, 0.02, radius, 16, GREY_SLABS);
  fill(pen, star(0, 0, radius * 0.74, 16, 0.45), '#a3ad9e');
  fill(pen, star(0, 0, radius * 0.66, 8, 0.36), '#e6e2d8');
  fill(pen, oval(0, 0, radius * 0.14), '#a3ad9e');
  paintKeyBand(pen, roll, radius);
}

function paintGrass(pen: Pen, roll: Roll, size: number): void {
  haze(pen, 0, 0, size * 1.9, '#8f9a70', 0.55);
  repeat(3, () =>
    fill(
      pen,
      blob(roll, roll(-size, size) / 2, roll(-size, size) / 2, size * 0.7, size * 0.5, 18),
      anyOf(roll, GRASS),
    ),
  );
  repeat(Math.round(size * 8), (tuft) =>
    placed(pen, { x: roll(-size, size) * 0.9, y: roll(-size, size) * 0.7 }, () => {
      if (tuft % 4) stroke(pen, 'M-.12 -.16L0 0L0 -.24M0 0L.13 -.15', '#75835c', 0.04);
      else fill(pen, oval(0, 0, 0.055), '#f2eee2');
    }),
  );
}

export function* paintMarble(pen: Pen, radius: number, { arena, arenas: { temple } }: Tables): Steps {
  const roll = dice(21);
  const scatter = scattering(pen, roll, radius);
  fill(pen, everywhere(radius), JOINT);
  yield* paintSlabs(pen, roll, radius);
  paintSun(pen, roll, radius * 0.17);
  paintKeyBand(pen, roll, radius * 0.82);
  yield;
  scatter(Math.round(radius * 7), () => paintCrack(pen, roll, '#6f746c77'));
  scatter(Math.round(radius * 1.8), () => paintGrass(pen, roll, roll(0.3, 1.2)));
  yield;
  encircle(pen, radius, Math.round(radius * 3), () => paintGrass(pen, roll, roll(0.6, 1.5)));
  yield;
  for (const place of placesOf(temple.pillars, arena.radiusMetres)) {
    placed(pen, { ...place, scale: temple.pillarMetres }, () => {
      encircle(pen, 1.2, 4, () => paintGrass(pen, roll, roll(0.5, 0.9)));
      fill(pen, oval(0, 0, 1.22), '#858a7c');
    });
  }
  scatter(Math.round(radius * 12), () => {
    const size = roll(0.06, 0.17);
    fill(pen, oval(0.03, 0.04, size * 1.2, size), '#6f746c55');
    fill(pen, blob(roll, 0, 0, size * 1.2, size, 5), '#ebe7de');
  });
  yield;
}
