/** The pictures of the crowd. Red stands for each one's tunic, green for skin and blue for hair. */
import { fill, placed, stroke, type Pen } from '../../../../../kit/canvas/pen.ts';
import { oval } from '../../../../../kit/canvas/shapes.ts';
import type { Steps } from '../../../../../kit/jobs.ts';

const [TUNIC, FOLD, SKIN, HAIR, LINE] = ['#ff0000', '#b00000', '#00ff00', '#0000ff', '#000000'];
const FRINGE = 'M-16 -4C-20 -30 20 -30 16 -4Q12 -14 4 -14Q-8 -10 -12 -13Z';

const HEADS = [
  { hair: FRINGE, held: '' },
  { hair: FRINGE + oval(0, -25, 7), held: '' },
  { hair: 'M-19 14C-26 -34 26 -34 19 14L13 12Q15 -8 0 -15Q-15 -8 -13 12Z', held: '' },
  { hair: 'M-15 -4Q-16 20 0 20Q16 20 15 -4Q10 6 0 3Q-10 6 -15 -4Z', held: '' },
  { hair: FRINGE, held: 'M0 0V-26L-24 -20L0 -10' },
  { hair: oval(-12, -13, 7) + oval(0, -18, 8) + oval(12, -13, 7), held: '' },
];

/** Where the hands are: at rest, clapping, and the two halves of a cheer. */
const HANDS = [
  [-12, 38, 12, 38],
  [-3, 24, 3, 24],
  [-30, -20, 26, -6],
  [-27, -7, 31, -19],
] as const;

export const CELL = 100;
export const KINDS = HEADS.length;
export const POSES = HANDS.length;

function outlined(pen: Pen, shape: string, colour: string): void {
  stroke(pen, shape, LINE, 5);
  fill(pen, shape, colour);
}

function arm(pen: Pen, shoulderX: number, x: number, y: number): void {
  const limb = `M${shoulderX} 19Q${shoulderX * 2} ${(y + 34) / 2} ${x} ${y}`;
  stroke(pen, limb, LINE, 12);
  stroke(pen, limb, SKIN, 7);
  fill(pen, oval(x, y, 5), SKIN);
}

export function* paintOnlookers(pen: Pen): Steps {
  for (const [pose, [leftX, leftY, rightX, rightY]] of HANDS.entries()) {
    const isUp = leftY < 0;
    HEADS.forEach(({ hair, held }, kind) =>
      placed(pen, { x: (kind + 0.5) * CELL, y: (pose + 0.5) * CELL }, () => {
        outlined(pen, 'M-19 46L-15 15Q0 7 15 15L19 46Z', TUNIC);
        fill(pen, 'M8 12L15 15L-8 46H-18Z', FOLD);
        if (held && isUp) placed(pen, { x: rightX, y: rightY }, () => outlined(pen, held, TUNIC));
        arm(pen, -13, leftX, leftY);
        arm(pen, 13, rightX, rightY);
        outlined(pen, oval(0, -3, 16), SKIN);
        outlined(pen, hair, HAIR);
        fill(pen, oval(-6, -3, 2, 2.8) + oval(6, -3, 2, 2.8) + oval(0, 7, 3.6, isUp ? 4 : 1), LINE);
      }),
    );
    yield;
  }
}
