/** The pit's floor: rough stones in ash. They are painted pale, since the night darkens them. */
import {
  anyOf,
  encircle,
  everywhere,
  paintCrack,
  paveRing,
  repeat,
  scattering,
} from '../../../../../colosseum/paving.ts';
import { dice, type Roll } from '../../../../../kit/canvas/dice.ts';
import { haze } from '../../../../../kit/canvas/glow.ts';
import { fill, placed, stroke, type Pen } from '../../../../../kit/canvas/pen.ts';
import { box, oval, polygon, star, type Corner } from '../../../../../kit/canvas/shapes.ts';
import type { Steps } from '../../../../../kit/jobs.ts';
import { TAU } from '../../../../../sim/maths.ts';
import { placesOf } from '../../../content/arenas.ts';
import type { Tables } from '../../../content/tables.ts';

const ASH = '#7b746e';
const STONES = ['#aaa298', '#a29b93', '#b1a89c', '#9d978f', '#a8a59e'];
const HEARTH = ['#c2b8a6', '#b8ae9e'];
const STONE_METRES = 0.95;
const RIBS = 'M-.5 0H.5M-.3 -.26Q-.15 0 -.3 .26M-.05 -.3Q.1 0 -.05 .3M.2 -.24Q.35 0 .2 .24';

/** Six-sided, and no two alike. */
function paintStone(pen: Pen, roll: Roll): void {
  const corners = Array.from({ length: 6 }, (_, corner): Corner => {
    const [angle, reach] = [(corner / 6) * TAU + roll(-0.1, 0.1), STONE_METRES * roll(0.84, 0.97)];
    return [Math.sin(angle) * reach, Math.cos(angle) * reach];
  });
  const stone = new Path2D(polygon(corners));
  placed(pen, { y: -0.05 }, () => fill(pen, stone, '#c9c1b4'));
  fill(pen, stone, anyOf(roll, STONES));
}

function* paintStones(pen: Pen, roll: Roll, radius: number): Steps {
  const rows = Math.ceil(radius / STONE_METRES / 1.5);
  for (let row = -rows; row <= rows; row++) {
    for (let column = -rows; column <= rows; column++) {
      const [x, y] = [(column + (row % 2) / 2) * STONE_METRES * Math.sqrt(3), row * STONE_METRES * 1.5];
      if (Math.hypot(x, y) < radius + 1) placed(pen, { x, y }, () => paintStone(pen, roll));
    }
    if (row % 6 === 0) yield;
  }
}

function paintGrating(pen: Pen, roll: Roll, radius: number): void {
  fill(pen, oval(0, 0, radius + 0.9), '#655e5a');
  paveRing(pen, roll, radius, radius + 0.8, 18, HEARTH);
  paveRing(pen, roll, 0.02, radius - 0.08, 8, STONES);
  fill(pen, star(0, 0, radius * 0.95, 12, 0.62), '#8a827a');
  fill(pen, oval(0, 0, radius * 0.5), '#c2b8a6');
  fill(pen, oval(radius * 0.17, -radius * 0.08, radius * 0.4), '#8a827a');
}

export function* paintFlagstones(pen: Pen, radius: number, { arena, arenas: { pit } }: Tables): Steps {
  const roll = dice(41);
  const scatter = scattering(pen, roll, radius);
  fill(pen, everywhere(radius), ASH);
  yield* paintStones(pen, roll, radius);
  paintGrating(pen, roll, radius * 0.12);
  scatter(Math.round(radius * 4), () => haze(pen, 0, 0, roll(1, 2.6), '#8f8880', 0.9, 0.7));
  yield;
  scatter(Math.round(radius * 6), () => paintCrack(pen, roll, '#57504c88'));
  scatter(Math.round(radius), () => stroke(pen, RIBS, '#d2cabb', 0.08));
  scatter(Math.round(radius * 40), (speck) =>
    fill(pen, oval(0, 0, roll(0.03, 0.08)), speck % 2 ? '#d2cabb66' : '#57504c55'),
  );
  yield;
  for (const place of placesOf(pit.braziers, arena.radiusMetres)) {
    placed(pen, place, () => {
      fill(pen, oval(0, 0, pit.kickMetres + 0.08), '#655e5a');
      paveRing(pen, roll, 0.7, pit.kickMetres, 9, HEARTH);
      haze(pen, 0, 0, 1.1, '#38322f');
    });
  }
  encircle(pen, radius, Math.round(radius * 3), () =>
    repeat(2, () => fill(pen, box(roll(-1, 1), roll(0.2, 1.2), roll(0.2, 0.5), 0.24, 0.1), '#6a635e')),
  );
  yield;
}
