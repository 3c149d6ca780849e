/** A face, from the centre of a head of radius 0.4. Its eyes and mouth are on bones of their own. */
import { CREAM, WINE } from '../../../../../colosseum/cast/palette.ts';
import { SIDES, type Modeller } from '../../../../../kit/three/model.ts';
import { NO_INK, PUPIL } from '../../../../../kit/three/toy-body.ts';
import { SMALL } from './body.ts';

const ROUND = { sides: 5, rings: 3, ...NO_INK };
const STROKE = { sides: 2, ...NO_INK };

/** Builds on the skin over each eye, facing +z. */
function atEachEye(m: Modeller, build: (side: number) => void): void {
  for (const side of SIDES) {
    m.group({ turn: [0, side * 0.43, 0] }, () => m.group({ at: [0, -0.055, 0.385] }, () => build(side)));
  }
}

export function face(m: Modeller, skin: string): void {
  m.ball(skin, [0, 0, 0], [0.41, 0.385, 0.4], { sides: 8, rings: 7, glow: 0.35 });
  for (const side of SIDES)
    m.ball(skin, [side * 0.388, -0.09, 0], [0.04, 0.085, 0.06], { sides: 3, rings: 3, glow: 0.25 });
  m.ball(skin, [0, -0.125, 0.38], [0.05, 0.048, 0.06], { sides: 3, rings: 3, glow: 0.25 });
}

export function openEyes(m: Modeller, brow: string, lashes = false): void {
  atEachEye(m, (side) => {
    m.ball(CREAM, [0, 0, 0], [0.092, 0.088, 0.026], { ...ROUND, glow: 0.7 });
    m.ball(PUPIL, [-side * 0.016, 0, 0.012], [0.058, 0.074, 0.024], ROUND);
    m.ball(CREAM, [-side * 0.016 - 0.018, 0.016, 0.034], 0.017, { ...SMALL, glow: 1 });
    const lid = `${-side * 0.1} .035 .016, 0 .072 .026, ${side * (lashes ? 0.15 : 0.105)} .085 -.008`;
    m.tube(PUPIL, lid, [0.016, 0.026, lashes ? 0.006 : 0.018], STROKE);
    if (!lashes) m.tube(brow, `${-side * 0.11} .07 .03, ${side * 0.12} .135 0`, [0.036, 0.026], STROKE);
  });
}

export function shutEyes(m: Modeller): void {
  atEachEye(m, (side) => {
    for (const y of [0.06, -0.045]) {
      m.tube(PUPIL, `${-side * 0.07} 0 .02, ${side * 0.085} ${y} .008`, [0.024, 0.02], STROKE);
    }
  });
}

/** Wide open. Its bone flattens it. */
export function mouth(m: Modeller): void {
  m.ball(WINE, [0, -0.025, 0.018], [0.1, 0.08, 0.03], ROUND);
  m.ball(CREAM, [0, 0.022, 0.032], [0.07, 0.024, 0.02], { ...SMALL, glow: 0.6 });
}

/** What shows under a hat: the back and sides. */
export function hair(m: Modeller, colour: string): void {
  m.lathe(colour, '.3 -.26, .41 -.16, .435 0, .4 .2, .26 .37, 0 .42', { sides: 6, gap: 3 });
  for (const turn of [1.3, 2, 2.45, 2.9]) {
    const lock = turn < 2 ? '0 .2 .34, 0 .02 .41, 0 -.2 .39' : '0 .16 .32, 0 -.12 .38, 0 -.42 .42';
    for (const side of SIDES) m.tube(colour, lock, [0.09, 0.115, 0], { sides: 2, turn: [0, side * turn, 0] });
  }
}

export function beard(m: Modeller, colour: string, length: number): void {
  const jaw = '-.39 -.04 .08, -.29 -.24 .2, 0 -.35 .24, .29 -.24 .2, .39 -.04 .08';
  m.tube(colour, jaw, [0.03, 0.075, 0.1, 0.075, 0.03], { sides: 3 });
  m.tube(colour, `0 -.32 .22, 0 ${-0.36 - length} .34`, [0.15, 0.12, 0], { sides: 3 });
}

/** Locks over the brow. */
export function fringe(m: Modeller, colour: string): void {
  for (const yaw of [-0.95, -0.5, 0, 0.5, 0.95]) {
    const low = Math.abs(yaw) > 0.9 ? -0.2 : 0.04;
    m.tube(colour, `0 .24 .29, .02 .14 .39, .06 ${low} .41`, [0.1, 0.085, 0], {
      sides: 2,
      turn: [0, yaw, 0],
    });
  }
}
