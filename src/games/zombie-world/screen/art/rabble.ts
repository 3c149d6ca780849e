/** The small and middling zombies, and the Range's dummy. */
import { cel, tube } from '../../../../kit/canvas/cel.ts';
import { INK } from '../../../../kit/canvas/colour.ts';
import { fill, placed, stroke, type Pen } from '../../../../kit/canvas/pen.ts';
import { oval, star } from '../../../../kit/canvas/shapes.ts';
import { bothSides, drawBrain, drawClaw, head } from './anatomy.ts';
import { ALARM, BONE, CREAM, GORE, WOOD } from './palette.ts';
import { pair, type Part, type Puppet } from './puppet.ts';

const RED = '#ff5f4d';
const GREEN = '#4fc45c';
const YELLOW = '#e6e24a';
const GREY = '#c3c7d2';
const STRAW = '#e8c565';

function leg(hip: number, width: number, cloth: string, shoe: string): Part {
  return {
    role: 'leg',
    joint: [4, hip],
    draw(pen) {
      tube(pen, `M4 ${hip}L6.5 ${hip / 2}L5.5 -2`, width, cloth);
      cel(pen, oval(6.5, -0.5, 4.6, 2.7), shoe, 1);
    },
  };
}

function arm(x: number, y: number, skin: string, sleeve = skin): Part {
  return {
    role: 'arm',
    joint: [x, y],
    draw(pen) {
      tube(pen, `M${x} ${y}l8 2l1 6`, 4, skin);
      tube(pen, `M${x} ${y}l3 1`, 5.6, sleeve);
      drawClaw(pen, x + 9, y + 10, skin);
    },
  };
}

function walker(skin: string, shirt: string, trousers: string): Puppet {
  const drawShirt = (pen: Pen): void => {
    cel(pen, 'M-10 -32Q0 -38 10 -31L9 -17L6 -13L4 -17L0 -12L-3 -16L-8 -14Z', shirt, 3);
    fill(pen, 'M-1 -28h3l2 9l-3 3l-2 -3Z', GORE);
    fill(pen, 'M-7 -23l4 1l-1 4l-3 -1Z', skin);
  };
  return {
    ...{ colour: skin, radius: 16.5, height: 53, middle: 26 },
    gait: {
      stridePixels: 36,
      legLift: 5,
      legTurn: 0.12,
      armTurn: 0.5,
      bob: 1,
      sway: 0.09,
      headTurn: 0.22,
      limp: 0.7,
    },
    parts: [
      { ...leg(-17, 5.4, trousers, skin), side: -1 },
      leg(-17, 5.4, trousers, '#4a3428'),
      { role: 'trunk', joint: [0, -17], draw: drawShirt },
      ...pair(arm(10, -30, skin, shirt)),
      head({ x: 1, y: -41, scale: 1.05, turn: 0.18, skin, top: drawBrain }),
    ],
  };
}

export const WALKERS = [
  walker('#a6dd78', '#d8d2c0', '#40527e'),
  walker('#9bd685', '#4f6fb0', '#57412f'),
  walker('#b4e08a', '#b9785a', '#3d4250'),
];

/** One of a swarm: all head and rags. */
function runt(skin: string, rags: string): Puppet {
  return {
    ...{ colour: skin, radius: 15, height: 36, middle: 16 },
    gait: { stridePixels: 22, legLift: 3, legTurn: 0.25, armTurn: 0.6, bob: 2, sway: 0.12, headTurn: 0.2 },
    parts: [
      ...pair({ role: 'leg', joint: [3, -8], draw: (pen) => tube(pen, 'M3 -8L4 -1h2', 3.2, skin) }),
      ...pair({ role: 'arm', joint: [5, -16], draw: (pen) => tube(pen, 'M5 -16L11 -14v4', 2.8, skin) }),
      {
        role: 'trunk',
        joint: [0, -8],
        draw: (pen) => cel(pen, 'M-6 -18H6L7 -5L3 -8L0 -4L-3 -8L-7 -5Z', rags),
      },
      head({ y: -25, scale: 0.86, skin }),
    ],
  };
}

export const RUNTS = [runt('#d4e8a0', '#7a5a48'), runt('#b4e0b8', '#5a5480')];

function drawRunnerTrunk(pen: Pen): void {
  cel(pen, 'M-4 -30L9 -27L4 -14L-5 -16Z', RED, 2);
  stroke(pen, 'M-1 -24l5 1M-2 -21l4 1', GORE);
  cel(pen, 'M-6 -18L5 -16L7 -11L1 -10L-2 -12L-7 -11Z', '#2b2a40', 1);
}

function drawRunnerArm(pen: Pen): void {
  tube(pen, 'M5 -26L13 -21L18 -25', 3, RED);
  drawClaw(pen, 20, -26, RED, -1.9, 0.85);
}

function drawWildHair(pen: Pen): void {
  cel(pen, 'M8 -8L4 -17L0 -13L-6 -20L-7 -13L-16 -15L-12 -8L-17 -5L-9 -4Q-2 -10 8 -8Z', '#3a1830');
}

export const RUNNER: Puppet = {
  ...{ colour: RED, radius: 15, height: 47, middle: 22 },
  gait: { stridePixels: 44, legLift: 5, legTurn: 0.7, armTurn: 0.8, bob: 3, sway: 0.05, headTurn: 0.1 },
  parts: [
    ...pair(leg(-14, 3.5, RED, BONE)),
    ...pair({ role: 'arm', joint: [5, -26], freedom: 0.7, draw: drawRunnerArm }),
    { role: 'trunk', joint: [0, -15], draw: drawRunnerTrunk },
    head({ x: 5, y: -33, scale: 0.84, turn: 0.25, skin: RED, angry: true, top: drawWildHair }),
  ],
};

function drawSewnBelly(pen: Pen): void {
  const seam = 'M0 -33l-2 5l4 5l-4 5l4 5l-2 6';
  cel(pen, `${seam}C-24 -5 -22 -38 0 -33Z`, GREEN, 3);
  cel(pen, `${seam}C24 -5 22 -38 0 -33Z`, YELLOW, 3);
  stroke(pen, seam, GORE, 2.2);
  stroke(pen, 'M-4 -26h8M-4 -20h8M-4 -14h8');
  cel(pen, oval(-10, -18, 3.2) + oval(-7, -12, 1.8), YELLOW, 1, 0.7);
  cel(pen, oval(10, -21, 2.8) + oval(9, -14, 2), GREEN, 1, 0.7);
}

export const SPLITTER: Puppet = {
  ...{ colour: GREEN, radius: 18, height: 49, middle: 23 },
  gait: { stridePixels: 34, legLift: 4, legTurn: 0.3, armTurn: 0.6, bob: 1, sway: 0.17, headTurn: 0.35 },
  parts: [
    { ...leg(-12, 5, GREEN, GREEN), side: -1 },
    leg(-12, 5, YELLOW, YELLOW),
    { ...arm(13, -27, GREEN), side: -1 },
    arm(13, -27, YELLOW),
    { role: 'trunk', joint: [0, -12], draw: drawSewnBelly },
    { ...head({ x: 10, y: -38, scale: 0.82, turn: 0.4, skin: GREEN }), side: -1 },
    head({ x: 10, y: -39, scale: 0.82, turn: 0.4, skin: YELLOW, top: drawBrain }),
  ],
};

function mini(skin: string): Puppet {
  const drawBelly = (pen: Pen): void => {
    cel(pen, oval(0, -13, 8, 7), skin);
    stroke(pen, 'M6 -17l-2 3l3 2l-2 3', GORE, 1.6);
  };
  return {
    ...{ colour: skin, radius: 14, height: 37, middle: 17 },
    gait: { stridePixels: 36, legLift: 5, legTurn: 0.4, armTurn: 0.9, bob: 5, sway: 0.08, headTurn: 0.2 },
    parts: [
      ...pair(leg(-9, 4, skin, skin)),
      ...pair(arm(5, -19, skin)),
      { role: 'trunk', joint: [0, -9], draw: drawBelly },
      head({ y: -26, scale: 0.95, skin }),
    ],
  };
}

export const MINIS = [mini(GREEN), mini(YELLOW)];

function drawSpiderBody(pen: Pen): void {
  cel(pen, oval(0, -12, 5.8, 6.2), '#8b90a2');
  fill(pen, 'M-2 -16h4l-4 6h4Z', GORE);
  cel(pen, oval(0, -5, 4.8, 4.2), GREY, 1);
  fill(pen, oval(-2, -5, 1.4) + oval(2, -5, 1.4), '#e0142c');
  stroke(pen, 'M-1.6 -1.4v2M1.6 -1.4v2', BONE);
}

function spiderLegs(line: string, freedom: number): Part[] {
  return pair({ role: 'leg', joint: [2, -6], freedom, draw: (pen) => tube(pen, line, 1.3, GREY) });
}

export const SPIDER: Puppet = {
  ...{ colour: GREY, radius: 10.5, height: 19, middle: 8 },
  gait: { stridePixels: 30, legLift: 0, legTurn: 0.3, armTurn: 0, bob: 1, sway: 0.04, headTurn: 0.08 },
  parts: [
    ...spiderLegs('M2 -8L8 -18L13 -13M3 -6L11 -6L13 1', 1),
    ...spiderLegs('M3 -7L12 -12L16 -5M2 -5L7 -2L7 4', -1),
    {
      ...{ role: 'head', joint: [0, -6], draw: drawSpiderBody },
      eyes: [
        [-2, -5],
        [2, -5],
      ],
    },
  ],
};

function drawDummyTrunk(pen: Pen): void {
  tube(pen, 'M-18 -31H18', 3, WOOD);
  bothSides(pen, () => cel(pen, star(19, -31, 5, 6, 0.5), STRAW, 0.6, 0.6));
  cel(pen, oval(0, -24, 14), CREAM, 1.6);
  stroke(pen, oval(0, -24, 9.6), ALARM, 3.6);
  fill(pen, oval(0, -24, 4), ALARM);
}

function drawSackHead(pen: Pen): void {
  placed(pen, { y: -44, turn: 0.15 }, () => {
    cel(pen, star(0, -7, 7, 6, 0.5), STRAW, 0.6, 0.6);
    cel(pen, oval(0, 0, 8.5, 8), '#a9c47a');
    stroke(pen, 'M-5.5 -3l4 4m0 -4l-4 4M2 -3l4 4m0 -4l-4 4M-3.5 4.4h7', INK, 1.2);
  });
}

function drawPost(pen: Pen): void {
  cel(pen, oval(0, 0, 8, 3), '#6b5a43', 1);
  tube(pen, 'M0 -1V-20', 3.6, WOOD);
}

export const DUMMY: Puppet = {
  ...{ colour: STRAW, radius: 16, height: 57, middle: 24 },
  gait: { stridePixels: 40, legLift: 0, legTurn: 0, armTurn: 0, bob: 0, sway: 0.1, headTurn: 0.4 },
  parts: [
    { role: 'leg', joint: [0, 0], draw: drawPost },
    { role: 'head', joint: [0, -37], draw: drawSackHead },
    { role: 'trunk', joint: [0, -17], draw: drawDummyTrunk },
  ],
};
