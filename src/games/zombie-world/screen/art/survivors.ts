/** The survivors. They face the player, so one head serves the figure and the portrait. */
import { cel, tube } from '../../../../kit/canvas/cel.ts';
import { darker, INK } from '../../../../kit/canvas/colour.ts';
import { fill, placed, stroke, type Pen } from '../../../../kit/canvas/pen.ts';
import { box, oval } from '../../../../kit/canvas/shapes.ts';
import { bothSides } from './anatomy.ts';
import { drawFlame } from './flame.ts';
import { ALARM, BRASS, BRIGHT_STEEL, COAT, CREAM, CYAN, GUNMETAL, WOOD } from './palette.ts';

export interface Person {
  readonly skin: string;
  readonly coat: string;
  /** Half the width of the shoulders. */
  readonly build: number;
  /** Hair and hats, behind and before a skull of radius 10. */
  behind?(pen: Pen): void;
  top(pen: Pen): void;
  /** What their skill is done with, held at (0, 0). */
  readonly tool: (pen: Pen) => void;
}

export function drawFace(pen: Pen, person: Person): void {
  const { skin } = person;
  person.behind?.(pen);
  cel(pen, oval(-9.6, 1.5, 2, 2.6) + oval(9.6, 1.5, 2, 2.6), skin, 0.6, 0.8);
  cel(pen, 'M-9.5 -2C-10 -14 10 -14 9.5 -2Q10 11 0 11.5Q-10 11 -9.5 -2Z', skin, 1.1, 0.8);
  bothSides(pen, () => {
    fill(pen, oval(4, 1, 2.2, 2), '#ffffff');
    fill(pen, oval(3.7, 1.1, 1.3, 1.7), INK);
    stroke(pen, 'M2 -1.9L6.4 -2.7', INK, 1);
  });
  stroke(pen, 'M-1 4.6q1 0.8 2 0', darker(skin, 0.5), 0.7);
  stroke(pen, 'M-2.6 7.4Q0.4 8.8 3 7', '#5a1c24', 0.9);
  person.top(pen);
}

/** The trunk, with the neck at (0, 0). All wear the outpost's blue scarf. */
export function drawTrunk(pen: Pen, { coat, build }: Person): void {
  cel(pen, `M${-build} 4Q0 -4 ${build} 4L${build - 2} 18H${2 - build}Z`, coat, 2.2, 0.8);
  cel(pen, 'M-6.5 -1Q0 3 6.5 -1L5 3L0 8L-5 3Z', COAT, 1, 0.8);
}

/** It stands at (0, 0). */
export function drawPerson(pen: Pen, person: Person): void {
  tube(pen, 'M-4 -9V-2M4 -9V-2', 5.6, '#33405c');
  placed(pen, { y: -26, scale: 1.15 }, () => drawTrunk(pen, person));
  placed(pen, { y: -37, scale: 1.15 }, () => drawFace(pen, person));
}

/** A head and an arm, out of the rubble at (0, 0). */
export function drawPinned(pen: Pen, person: Person): void {
  tube(pen, 'M9 -6L17 -14L18 -24', 4, person.coat);
  cel(pen, oval(18, -26, 3.2), person.skin, 1);
  placed(pen, { x: -2, y: -15, turn: -0.25, scale: 0.95 }, () => {
    drawFace(pen, person);
    fill(pen, oval(0.2, 7.8, 3, 2.6), '#38091a');
  });
  tube(pen, 'M-22 -8L22 1', 5, WOOD);
  for (const x of [-15, -3, 10]) {
    placed(pen, { x, y: 1, turn: x }, () => cel(pen, box(-7, -4, 14, 8, 1.5), '#9a948c', 1.6));
  }
}

/** It points up from the hand at (0, 0). */
export function drawCarbine(pen: Pen, length: number): void {
  tube(pen, `M0 -6V${-length}`, 2.2, BRIGHT_STEEL);
  tube(pen, 'M0 5V-9', 4, GUNMETAL);
}

const cross = (x: number, y: number, arm: number): string =>
  `M${x - arm} ${y}h${arm * 2}M${x} ${y - arm}v${arm * 2}`;

export const MEDIC: Person = {
  ...{ skin: '#f0bf98', coat: '#eef0f0', build: 9 },
  behind: (pen) => cel(pen, 'M-12 -4Q-12 -14 0 -14T12 -4L13 10H-13Z', '#3a2430', 1.4, 0.8),
  top(pen) {
    cel(pen, 'M-10 -1Q-9 -10 0 -10T10 -1Q5 -4 2 -7Q-3 -3 -10 -1Z', '#3a2430', 0.6, 0.6);
    cel(pen, 'M-9 -8L-10 -16Q0 -20 10 -16L9 -8Q0 -11 -9 -8Z', '#ffffff', 1, 0.8);
    stroke(pen, cross(0, -14, 2.2), '#2fae58', 1.8);
  },
  tool(pen) {
    cel(pen, box(-8, -12, 16, 12, 2), '#ffffff', 1.2);
    stroke(pen, cross(0, -6, 3), '#2fae58', 2.4);
  },
};

export const MASON: Person = {
  ...{ skin: '#d89a6c', coat: '#f08a2c', build: 12 },
  top(pen) {
    cel(pen, 'M-10 2L-6 6Q0 3.6 6 6L10 2Q11 15 0 16Q-11 15 -10 2Z', '#7a3f22', 1.2, 0.8);
    stroke(pen, 'M-2.6 8.4h5.2', CREAM, 1.2);
    cel(pen, 'M-11 -5Q-11 -17 0 -17T11 -5Z', BRASS, 1.8, 0.8);
    cel(pen, box(-13, -6.6, 26, 3, 1.5) + box(-2, -18, 4, 10, 1.5), BRASS, 0.8, 0.8);
  },
  tool(pen) {
    tube(pen, 'M0 3V-12', 2.2, WOOD);
    cel(pen, box(-7, -18, 14, 7, 1.5), BRIGHT_STEEL, 1.4);
  },
};

export const MARKSMAN: Person = {
  ...{ skin: '#e2b08c', coat: '#5f7a48', build: 9 },
  top(pen) {
    stroke(pen, 'M-9.5 2L9 -4', INK, 0.9);
    fill(pen, oval(-4, 1, 3.2, 2.9), INK);
    cel(pen, 'M0 5Q7 4 8 10Q3 9 0 7Q-3 9 -8 10Q-7 4 0 5Z', '#eceaf0', 0.5, 0.6);
    cel(pen, 'M-8 -7L-7 -17L0 -15L7 -17L8 -7Z', '#8a6a3c', 1.4, 0.8);
    cel(pen, 'M-17 -9Q0 -5 17 -9Q14 -3 0 -4Q-14 -3 -17 -9Z', '#8a6a3c', 0.8, 0.8);
  },
  tool: (pen) => cel(pen, 'M-2.4 0V-9L0 -15L2.4 -9V0Z', BRASS, 1),
};

export const GUNNER: Person = {
  ...{ skin: '#96603e', coat: '#7c8450', build: 13 },
  behind: (pen) => bothSides(pen, () => tube(pen, 'M10 0Q14 6 12 14', 3.4, '#2a1c24')),
  top(pen) {
    stroke(pen, 'M-7.4 4.4h4M3.4 4.4h4', INK, 1.1);
    cel(pen, 'M-12 -1Q-13 -16 0 -16T12 -1L9 -4H-9Z', '#66784a', 2, 0.8);
    stroke(pen, 'M-6 -11v4M-3 -11.4v4M0 -11.6v4', BRASS, 1.7);
  },
  tool: (pen) => stroke(pen, 'M-6 0v-9M-2 0v-9M2 0v-9M6 0v-9', BRASS, 3),
};

export const LOADER: Person = {
  ...{ skin: '#f2c8a0', coat: '#4a66b0', build: 10 },
  top(pen) {
    cel(
      pen,
      'M-10 -1L-13 -9L-8 -10L-8 -16L-2 -13L2 -18L5 -13L11 -14L10 -9L12 -6L10 -1L7 -6H-7Z',
      '#26222e',
      1,
      0.8,
    );
    stroke(pen, `${oval(-4.3, 1, 3.5) + oval(4.3, 1, 3.5)}M-1 0.6h2`, '#5a3a20', 1);
  },
  tool(pen) {
    cel(pen, box(-4, -13, 8, 14, 1), GUNMETAL, 1.2);
    cel(pen, box(-3, -17, 6, 4, 2), BRASS, 0.6);
  },
};

export const LOOKOUT: Person = {
  ...{ skin: '#f6cdb0', coat: '#f2cc3c', build: 8 },
  behind: (pen) => bothSides(pen, () => cel(pen, 'M8 -4Q19 -6 17 9Q11 7 8 2Z', '#e0682c', 1.2, 0.8)),
  top(pen) {
    bothSides(pen, () => fill(pen, oval(5, 4.8, 0.5) + oval(6.8, 4.2, 0.5), '#b8683c'));
    cel(pen, 'M-10.5 -5Q-10 -17 0 -17T10.5 -5Z', '#2f8f9c', 1.6, 0.8);
    cel(pen, box(-11, -7.6, 22, 4, 2) + oval(0, -18, 2.8), CREAM, 0.6, 0.8);
  },
  tool(pen) {
    cel(pen, 'M-3 0V-7L-6 -13H6L3 -7V0Z', GUNMETAL, 1);
    cel(pen, oval(0, -13, 6, 2.4), CREAM, 0);
  },
};

export const FIREBUG: Person = {
  ...{ skin: '#e6ac84', coat: '#4a3c54', build: 9 },
  top(pen) {
    cel(pen, 'M-5 -8L-9 -16L-4 -14L-2 -22L2 -16L7 -20L6 -14L9 -13L5 -8Z', '#ff5a8c', 1.2, 0.8);
    stroke(pen, 'M-9.5 -6H9.5', INK, 2);
    bothSides(pen, () => cel(pen, oval(4, -6.6, 3.3, 2.8), '#ffb53d', 0.8));
    stroke(pen, oval(10, 5, 1.6), BRASS, 0.8);
    fill(pen, oval(-6, 5.4, 2.2, 1.1), '#2a1c2466');
  },
  tool(pen) {
    cel(pen, 'M-4 2V-6L-1.6 -9V-13H1.6V-9L4 -6V2Z', '#3fae68', 1);
    placed(pen, { y: -12, scale: 0.45 }, () => drawFlame(pen));
  },
};

export const COURIER: Person = {
  ...{ skin: '#b87c50', coat: '#8a5ad0', build: 8.5 },
  top(pen) {
    cel(pen, 'M-3.6 6.4H3.6Q3 9.8 0 9.8T-3.6 6.4Z', '#ffffff', 0, 0.7);
    cel(pen, 'M-10 -4Q-10 -15 0 -15T10 -4Z', ALARM, 1.6, 0.8);
    cel(pen, 'M2 -7Q14 -10 18 -4L2 -3.6Z', CREAM, 0.6, 0.8);
  },
  tool(pen) {
    cel(pen, box(-7, -12, 14, 12, 1), '#c89a5c', 1.4);
    stroke(pen, 'M0 -11v10M-6 -6H6', CYAN, 1.6);
  },
};
