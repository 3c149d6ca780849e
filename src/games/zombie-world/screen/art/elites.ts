/** The tank, the rammer, the necromancer and the Big One. */
import { cel, tube } from '../../../../kit/canvas/cel.ts';
import { INK } from '../../../../kit/canvas/colour.ts';
import { clipped, fill, placed, stroke, type Pen } from '../../../../kit/canvas/pen.ts';
import { box, oval, type Corner } from '../../../../kit/canvas/shapes.ts';
import { bothSides, drawClaw, drawFist, drawRivets, drawSpike, head } from './anatomy.ts';
import { BONE, BRASS, BRIGHT_STEEL, STEEL, WITCHLIGHT } from './palette.ts';
import { pair, type Part, type Puppet } from './puppet.ts';

const PURPLE = '#a070e0';
const ORANGE = '#ff9a36';
const PALLOR = '#d9cdea';
const CRIMSON = '#ad2b3c';
const FLUSH = '#c4424a';

export function stoutLegs([x, y]: Corner, width: number, cloth: string, boot: string): Part[] {
  const draw = (pen: Pen): void => {
    tube(pen, `M${x} ${y}L${x * 1.25} ${-width / 2}`, width, cloth);
    cel(pen, box(x * 1.25 - width * 0.6, 2 - width * 0.75, width * 1.4, width * 0.75, 4), boot);
  };
  return pair({ role: 'leg', joint: [x, y], draw });
}

function drawTankArm(pen: Pen): void {
  tube(pen, 'M20 -42L28 -30L27 -20', 10, PURPLE);
  drawFist(pen, 27, -16, 7, PURPLE);
}

function drawTankTrunk(pen: Pen): void {
  cel(pen, 'M-21 -46Q0 -56 21 -46L18 -18Q0 -10 -18 -18Z', PURPLE, 4);
  cel(pen, 'M-15 -42H15L13 -25L0 -20L-13 -25Z', '#665f96', 3);
  stroke(pen, 'M0 -38V-21M-13 -30H13', INK, 0.8);
  drawRivets(pen, -27, -10, 10);
  bothSides(pen, () => {
    drawSpike(pen, 23, -51, 9, 0.5, BRIGHT_STEEL);
    cel(pen, 'M11 -51Q30 -58 32 -38L16 -39Z', STEEL, 3);
    drawRivets(pen, -42, 19, 27);
  });
}

function drawCarDoor(pen: Pen): void {
  placed(pen, { x: 24, y: -21, turn: 0.08 }, () => {
    cel(pen, box(-11, -18, 22, 36, 4), '#6f7c98', 2.6, 1.3);
    cel(pen, box(-7, -14, 14, 8, 2), '#23304a', 0);
    stroke(pen, 'M-4 -8l4 -4M-7 3l7 7M-2 1l6 6', BRIGHT_STEEL, 0.9);
    drawRivets(pen, 14, -7, 7);
  });
}

function drawSteelHelmet(pen: Pen): void {
  cel(pen, 'M-12 -3Q-13 -16 0 -16T12 -3Z', STEEL, 3);
  cel(pen, box(-14, -5.5, 28, 3.4, 1.5), '#5d6680', 1);
}

export const TANK: Puppet = {
  ...{ colour: PURPLE, radius: 25, height: 65, middle: 30 },
  gait: { stridePixels: 30, legLift: 5, legTurn: 0.05, armTurn: 0.14, bob: 2, sway: 0.06, headTurn: 0.04 },
  parts: [
    ...stoutLegs([9, -18], 10, '#3b3556', STEEL),
    { role: 'arm', joint: [21, -42], side: -1, draw: drawTankArm },
    { role: 'trunk', joint: [0, -18], draw: drawTankTrunk },
    head({ y: -49, scale: 0.98, skin: PURPLE, angry: true, top: drawSteelHelmet }),
    { role: 'arm', joint: [21, -42], freedom: 0.3, draw: drawCarDoor },
  ],
};

function drawHump(pen: Pen): void {
  for (const x of [-10, 0, 10]) drawSpike(pen, x, -55 + Math.abs(x) * 0.2, 8, x / 30);
  cel(pen, 'M-23 -38Q-20 -57 0 -56T23 -38L9 -15H-9Z', ORANGE, 4.5);
}

function drawRammerArm(pen: Pen): void {
  tube(pen, 'M19 -39L27 -27L23 -17', 9.5, ORANGE);
  drawFist(pen, 22, -13, 7, ORANGE);
}

function drawHornedHelmet(pen: Pen): void {
  const helmet = 'M-12 0Q-14 -16 0 -16T12 0L8 -4L0 -1L-8 -4Z';
  bothSides(pen, () => cel(pen, 'M8 -10Q18 -9 19 -22Q28 -4 10 -2Z', BONE, 1.6));
  cel(pen, helmet, '#3a3444');
  clipped(pen, helmet, () => stroke(pen, 'M-11 -4l7 -12M-3 -2l8 -14M5 -2l7 -12', BRASS, 2.8));
  stroke(pen, helmet);
}

export const RAMMER: Puppet = {
  ...{ colour: ORANGE, radius: 23, height: 63, middle: 29 },
  gait: { stridePixels: 52, legLift: 7, legTurn: 0.2, armTurn: 0.35, bob: 3.5, sway: 0.1, headTurn: 0.14 },
  parts: [
    ...stoutLegs([6, -18], 8, '#54382c', ORANGE),
    { role: 'trunk', joint: [0, -18], draw: drawHump },
    ...pair({ role: 'arm', joint: [19, -39], draw: drawRammerArm }),
    head({ y: -29, scale: 1.05, skin: ORANGE, angry: true, top: drawHornedHelmet }),
  ],
};

function drawRobe(pen: Pen): void {
  cel(pen, 'M-8 -36H8L16 0L10 -4L7 2L2 -3L-3 3L-7 -3L-12 1L-17 -2Z', '#30224c', 4);
  fill(pen, 'M-3 -32H3L5 -5L0 -9L-5 -4Z', '#a44bf0');
}

function drawSleeve(pen: Pen): void {
  cel(pen, 'M6 -37L19 -32L17 -19L14 -24L7 -23Z', '#3e2a62');
  drawClaw(pen, 21, -30, PALLOR, -1.4, 0.9);
}

function drawStaffArm(pen: Pen): void {
  tube(pen, 'M19 0L21 -48Q28 -53 25 -60M21 -48Q14 -53 17 -60', 2.2, '#7a5a48');
  cel(pen, oval(21, -56, 4.6), '#f0a4ff', 1);
  drawSleeve(pen);
}

function drawHood(pen: Pen): void {
  const opening = 'M-8 -37Q-8 -48 0 -52Q8 -48 8 -37';
  cel(pen, 'M-12 -35Q-13 -50 -4 -56L-9 -63Q12 -58 12 -35Q0 -27 -12 -35Z', '#432c6e', 3);
  fill(pen, `${opening}Q0 -31 -8 -37Z`, '#0d0716');
  stroke(pen, opening, WITCHLIGHT, 1.2);
  fill(pen, 'M-5.4 -44Q0 -49 5.4 -44V-39L3 -38V-34H-3V-38L-5.4 -39Z', PALLOR);
  stroke(pen, 'M-1 -37v3M1 -37v3', INK, 0.6);
  bothSides(pen, () => {
    fill(pen, oval(2.6, -41.6, 2.2), INK);
    fill(pen, oval(2.6, -41.6, 1.2), '#ff7bff');
  });
}

export const NECROMANCER: Puppet = {
  ...{ colour: WITCHLIGHT, radius: 17.5, height: 63, middle: 27 },
  gait: { stridePixels: 44, legLift: 0, legTurn: 0, armTurn: 0.3, bob: 4, sway: 0.03, headTurn: 0.07 },
  parts: [
    { role: 'trunk', joint: [0, -30], draw: drawRobe },
    { role: 'arm', joint: [7, -33], side: -1, freedom: 0.7, draw: drawSleeve },
    { role: 'arm', joint: [7, -33], freedom: 0.2, draw: drawStaffArm },
    {
      ...{ role: 'head', joint: [0, -33], draw: drawHood },
      eyes: [
        [-2.8, -41.6],
        [2.8, -41.6],
      ],
    },
  ],
};

function drawNeckChain(pen: Pen): void {
  for (let link = 0; link <= 8; link++) {
    const ring = oval(-23 + link * 5.8, -68 + Math.sin((link / 8) * Math.PI) * 14, 3.4, 2.4);
    stroke(pen, ring, INK, 3);
    stroke(pen, ring, BRIGHT_STEEL, 1.4);
  }
}

function drawBulk(pen: Pen): void {
  bothSides(pen, () => {
    drawSpike(pen, 11, -90, 15, 0.2);
    drawSpike(pen, 24, -85, 22, 0.5);
    drawSpike(pen, 34, -77, 17, 0.9);
  });
  cel(pen, 'M-36 -70Q-30 -93 0 -92T36 -70L26 -30Q0 -14 -26 -30Z', CRIMSON, 7, 1.3);
  cel(pen, oval(0, -39, 22, 17), '#d0605c', 4);
  stroke(pen, 'M-14 -46Q0 -36 14 -34M-10 -47l-3 6M-3 -43l-3 7M4 -40l-2 7M10 -38l-1 6', INK, 1.2);
  cel(pen, 'M-26 -32Q0 -19 26 -32L25 -22L16 -17L12 -21L3 -13L-4 -19L-13 -15L-25 -22Z', '#4a3a48');
  drawNeckChain(pen);
}

function drawShackledArm(pen: Pen): void {
  tube(pen, 'M36 -66L46 -48', 16, CRIMSON);
  cel(pen, 'M39 -52L50 -55L57 -44L54 -24H40L36 -40Z', CRIMSON, 4);
  cel(pen, oval(35, -70, 14, 13), CRIMSON, 4);
  stroke(pen, 'M40 -75l-8 9M35 -77l-7 8', '#4d0d22', 1.4);
  drawFist(pen, 47, -17, 11.5, CRIMSON);
  cel(pen, box(36, -33, 22, 7, 2), STEEL);
  drawRivets(pen, -29.5, 41, 47, 53);
}

function drawTusks(pen: Pen): void {
  cel(pen, 'M-9 6L-6 9H6L9 6L8 13Q0 17 -8 13Z', FLUSH, 1.4, 0.8);
  bothSides(pen, () => placed(pen, { x: 6, y: 9.5, scale: 0.5 }, () => drawSpike(pen, 0, 0, 12, 0.25)));
}

export const BIG_ONE: Puppet = {
  ...{ colour: FLUSH, radius: 42, height: 104, middle: 50 },
  gait: { stridePixels: 30, legLift: 7, legTurn: 0.04, armTurn: 0.12, bob: 3, sway: 0.05, headTurn: 0.1 },
  parts: [
    ...stoutLegs([13, -28], 16, '#33283c', CRIMSON),
    { role: 'trunk', joint: [0, -28], draw: drawBulk },
    ...pair({ role: 'arm', joint: [35, -70], draw: drawShackledArm }),
    head({ y: -74, scale: 1.35, skin: FLUSH, angry: true, top: drawTusks }),
  ],
};
