/** The Colosseum's floor. Units are metres. */
import { dice, type Roll } from '../kit/canvas/dice.ts';
import { haze } from '../kit/canvas/glow.ts';
import { fill, stroke, type Pen } from '../kit/canvas/pen.ts';
import { box, oval, star } from '../kit/canvas/shapes.ts';
import type { Steps } from '../kit/jobs.ts';
import { itemAt } from '../sim/ids.ts';
import { TAU } from '../sim/maths.ts';
import {
  arcOf,
  paintCrack,
  paintFrieze,
  paveRing,
  repeat,
  rings,
  RUNNING_WAVE,
  scattering,
} from './paving.ts';

const PALE_TILES = ['#e6cfa8', '#dfc59c', '#ead6b2'];
const CLAY_TILES = ['#c98f6c', '#c58966', '#cd9672'];

/** How far out the band of mosaic lies. */
export const BAND_SHARE = 0.64;

/** A medallion, and a band half-way out, so that there is something underfoot wherever the hero runs. */
function* paintMosaics(pen: Pen, roll: Roll, radius: number): Steps {
  fill(pen, oval(0, 0, 5.3), '#b8916c');
  paveRing(pen, roll, 4.6, 5.25, 34, PALE_TILES);
  paveRing(pen, roll, 3.35, 4.55, 24, CLAY_TILES);
  paveRing(pen, roll, 2.5, 3.3, 18, ['#d6b68c', '#d0ad84', '#dabd94']);
  paveRing(pen, roll, 0.02, 2.45, 12, ['#cba47c', '#c59c76', '#d0aa82']);
  fill(pen, star(0, 0, 2.3, 8, 0.42), '#e9d3ac');
  fill(pen, oval(0, 0, 0.6), '#c98f6c');
  paintFrieze(pen, 3.95, RUNNING_WAVE, '#efdcb8');
  const band = radius * BAND_SHARE;
  stroke(pen, oval(0, 0, band), '#b8916c', 1.85);
  paveRing(pen, roll, band - 0.55, band + 0.55, 64, CLAY_TILES);
  paveRing(pen, roll, band - 0.88, band - 0.6, 110, PALE_TILES);
  paveRing(pen, roll, band + 0.6, band + 0.88, 120, PALE_TILES);
  paintFrieze(pen, band, RUNNING_WAVE, '#efdcb8');
  yield;
  const drift = (reach: number, size: number, colour: string): void => {
    const angle = roll(0, TAU);
    haze(pen, Math.cos(angle) * reach, Math.sin(angle) * reach, size, colour, 1);
  };
  repeat(12, () => drift(roll(3, 6), roll(1, 1.8), '#e8cb9a'));
  repeat(70, () => drift(band + roll(-1, 1), roll(1.2, 2.6), '#dcb886'));
}

function paintFootprints(pen: Pen): void {
  repeat(7, (step) => fill(pen, oval(step * 0.35, step % 2 ? 0.11 : -0.11, 0.11, 0.06), '#9a6c4833'));
}

/** What earlier games have left, half buried. It is all pale and flat, so that none of it is taken for a pickup. */
const RELICS: readonly ((pen: Pen) => void)[] = [
  (pen) => {
    fill(pen, oval(0.05, 0.07, 0.46), '#8a5f4455');
    fill(pen, oval(0, 0, 0.45), '#b98a62');
    fill(pen, oval(0, 0, 0.36), '#c9795e');
    fill(pen, oval(0, 0, 0.12), '#e6c88a');
  },
  (pen) => {
    stroke(pen, 'M-.5 0H.6', '#8a5f4444', 0.2);
    fill(pen, 'M-.2 -.08H.55L.75 0L.55 .08H-.2Z', '#d9d2c8');
    stroke(pen, 'M-.5 0H-.2M-.2 -.18V.18', '#a9794f', 0.09);
  },
  (pen) => {
    const bone = `${box(-0.3, -0.05, 0.6, 0.1)}M-.3 -.14v.28M.3 -.14v.28`;
    stroke(pen, bone, '#8a5f4455', 0.2);
    stroke(pen, bone, '#f6ead2', 0.13);
  },
  (pen) => {
    for (const [x, y, size] of [
      [0, 0, 0.2],
      [0.36, 0.14, 0.12],
      [-0.1, 0.34, 0.09],
    ] as const) {
      fill(pen, oval(x + 0.03, y + 0.04, size * 1.3, size), '#8a5f4466');
      fill(pen, oval(x, y, size * 1.25, size * 0.9), '#e9d6b8');
    }
  },
];

export function* paintSand(pen: Pen, radius: number): Steps {
  const roll = dice(7);
  const scatter = scattering(pen, roll, radius);
  pen.fillStyle = rings(pen, 2, radius, ['#f0d6a6', '#e0be8c', '#cc9f72']);
  pen.fillRect(-radius * 2, -radius * 2, radius * 4, radius * 4);
  yield;
  scatter(300, (time) =>
    fill(pen, oval(0, 0, roll(0.6, 2.2), roll(0.3, 1)), time % 2 ? '#fff0cf1c' : '#a9744a12'),
  );
  yield;
  repeat(600, (time) => {
    const [reach, from] = [roll(5.6, radius), roll(0, TAU)];
    const rake = arcOf(reach, from, from + roll(1, 3.5) / reach);
    stroke(pen, rake, time % 2 ? '#fff3d638' : '#a2704826', roll(0.04, 0.1));
  });
  yield;
  yield* paintMosaics(pen, roll, radius);
  yield;
  scatter(56, (time) => {
    itemAt(RELICS, Math.min(time % 7, RELICS.length - 1))(pen);
    haze(pen, 0.35, 0.25, 0.6, '#e0be8c');
  });
  scatter(60, () => paintCrack(pen, roll, '#94684a66'));
  scatter(50, () => paintFootprints(pen));
  yield;
  scatter(2000, (time) => fill(pen, oval(0, 0, roll(0.02, 0.06)), time % 2 ? '#fff6df77' : '#96694755'));
  yield;
}
