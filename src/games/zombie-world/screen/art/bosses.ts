/** Siege's own bosses: the bull, the spitter and the digger. */
import { cel, tube } from '../../../../kit/canvas/cel.ts';
import { darker, INK } from '../../../../kit/canvas/colour.ts';
import { dice } from '../../../../kit/canvas/dice.ts';
import { fill, placed, stroke, type Pen } from '../../../../kit/canvas/pen.ts';
import { blob, box, oval } from '../../../../kit/canvas/shapes.ts';
import { bothSides, drawClaw, drawRivets, drawSpike, head } from './anatomy.ts';
import { stoutLegs } from './elites.ts';
import { BONE, BRASS, BRIGHT_STEEL, GORE, STEEL, VENOM } from './palette.ts';
import { pair, type Puppet } from './puppet.ts';

const HIDE = '#b5622f';
const MANE = '#4a2a2c';
const TOAD = '#58a86a';
const BILE = '#d4f04a';
const CLAY = '#d9a9a0';
const OVERALLS = '#46569a';

function drawWithers(pen: Pen): void {
  for (const x of [-22, -8, 8, 22]) drawSpike(pen, x, -82 + Math.abs(x) * 0.35, 13, x / 40);
  cel(pen, 'M-43 -52Q-42 -86 0 -86T43 -52L27 -20Q0 -10 -27 -20Z', HIDE, 7, 1.3);
  cel(pen, 'M-27 -77Q0 -92 27 -77L23 -58L16 -64L10 -52H-10L-16 -64L-23 -58Z', MANE, 3);
  stroke(pen, 'M-35 -56q6 2 9 8M-36 -49q5 2 8 7M35 -56q-6 2 -9 8', GORE, 1.6);
}

function drawForeleg(pen: Pen): void {
  tube(pen, 'M35 -52L43 -30L39 -10', 15, HIDE);
  cel(pen, 'M23 -64Q46 -70 50 -44L30 -42Z', STEEL, 3);
  drawRivets(pen, -48, 35, 43);
  cel(pen, 'M29 -13H49L51 2H41L39 -5L37 2H27Z', '#33283c');
}

function drawBullHead(pen: Pen): void {
  bothSides(pen, () => {
    cel(pen, 'M12 -58Q40 -56 43 -70Q44 -82 39 -94Q62 -74 52 -56Q42 -42 14 -46Z', BONE, 2.6, 1.2);
    cel(pen, 'M15 -46L28 -40L16 -36Z', HIDE, 1);
  });
  cel(pen, 'M-18 -56Q0 -68 18 -56L15 -32L11 -20H-11L-15 -32Z', '#cf7a3c', 4, 1.2);
  cel(pen, 'M-15 -58Q0 -67 15 -58L7 -49L0 -40L-7 -49Z', STEEL);
  drawRivets(pen, -56, -7, 0, 7);
  cel(pen, box(-14, -31, 28, 17, 8), '#eab0a0', 2.4);
  bothSides(pen, () => {
    fill(pen, 'M3 -41L15 -47L13 -37L5 -36Z', INK);
    fill(pen, 'M5.5 -40L13 -44L12 -38.4L6.4 -37.6Z', '#ffe25a');
    fill(pen, oval(6, -24, 2.6, 3.2), INK);
  });
  tube(pen, 'M-5 -21a6.5 6.5 0 1 0 10 0', 2, BRASS);
}

export const BULL: Puppet = {
  ...{ colour: HIDE, radius: 39, height: 94, middle: 42 },
  gait: { stridePixels: 46, legLift: 8, legTurn: 0.12, armTurn: 0.2, bob: 5, sway: 0.04, headTurn: 0.16 },
  parts: [
    ...stoutLegs([15, -24], 12, MANE, '#33283c'),
    { role: 'trunk', joint: [0, -22], draw: drawWithers },
    ...pair({ role: 'arm', joint: [35, -54], freedom: 0.45, draw: drawForeleg }),
    {
      ...{ role: 'head', joint: [0, -48], draw: drawBullHead },
      eyes: [
        [-9, -40],
        [9, -40],
      ],
    },
  ],
};

function drawHaunch(pen: Pen): void {
  tube(pen, 'M20 -24L40 -30L35 -5', 9, TOAD);
  cel(pen, 'M30 -8L40 -8L50 1L42 0L38 3L34 0L26 2Z', TOAD, 1.4);
}

function drawSac(pen: Pen): void {
  bothSides(pen, () => {
    cel(pen, oval(27, -62, 10), '#a868c8', 3);
    cel(pen, oval(35, -49, 6.5), '#a868c8');
  });
  cel(pen, 'M-20 -66Q0 -76 20 -66Q42 -44 33 -20Q0 2 -33 -20Q-42 -44 -20 -66Z', TOAD, 6, 1.3);
  cel(pen, oval(0, -31, 25, 21), BILE, 5);
  stroke(pen, 'M-22 -38l8 3l3 7M22 -36l-9 4l-1 8M-4 -11l2 -8l7 -3', darker(TOAD), 1.3);
  fill(pen, oval(-9, -40, 4) + oval(7, -29, 2.6) + oval(-6, -24, 2), '#f8ffc8');
}

function drawThinArm(pen: Pen): void {
  tube(pen, 'M27 -56L44 -56L48 -44', 5, TOAD);
  drawClaw(pen, 48, -40, TOAD, 0, 1.5);
}

function drawMaw(pen: Pen): void {
  cel(pen, 'M-23 -70Q-24 -90 0 -90T23 -70Q20 -50 0 -50T-23 -70Z', '#74c47c', 4, 1.2);
  bothSides(pen, () => {
    cel(pen, oval(13, -87, 8), '#74c47c');
    fill(pen, oval(13, -87, 5.4), '#ffe25a');
    fill(pen, oval(13, -87, 1.5, 4.6), INK);
  });
  fill(pen, 'M-18 -73Q0 -80 18 -73Q14 -55 0 -55T-18 -73Z', '#38091a');
  fill(pen, 'M-15 -74l3 6l2 -7l3 5l3 -6l4 6l3 -6l3 6l3 -5l2 6l3 -5Z', BONE);
  cel(pen, 'M-12 -62Q0 -67 12 -62L9 -54V-47q-2 4 -4 0V-53H-2V-42q-3 5 -5 0V-54Z', VENOM, 1, 0.8);
}

export const SPITTER: Puppet = {
  ...{ colour: BILE, radius: 36, height: 96, middle: 42 },
  gait: { stridePixels: 26, legLift: 6, legTurn: 0.1, armTurn: 0.4, bob: 6, sway: 0.13, headTurn: 0.2 },
  parts: [
    ...pair({ role: 'leg', joint: [20, -24], draw: drawHaunch }),
    ...pair({ role: 'arm', joint: [27, -56], freedom: 0.6, draw: drawThinArm }),
    { role: 'trunk', joint: [0, -14], draw: drawSac },
    {
      ...{ role: 'head', joint: [0, -58], draw: drawMaw },
      eyes: [
        [-13, -87],
        [13, -87],
      ],
    },
  ],
};

function drawOveralls(pen: Pen): void {
  tube(pen, 'M-8 -50L22 -90', 3, '#8f6038');
  cel(pen, 'M4 -97Q30 -100 41 -74Q26 -90 4 -97Z', BRIGHT_STEEL, 1.4, 1.4);
  cel(pen, 'M-27 -54Q-22 -72 0 -72T27 -54L21 -18Q0 -10 -21 -18Z', CLAY, 5, 1.3);
  cel(
    pen,
    'M-17 -66L-11 -68L-9 -46H9L11 -68L17 -66L16 -40L23 -34L21 -18Q0 -10 -21 -18L-23 -34L-16 -40Z',
    OVERALLS,
    3,
  );
  stroke(pen, 'M-21 -27Q0 -20 21 -27', '#ffb53d', 3);
}

function drawSpadeArm(pen: Pen): void {
  tube(pen, 'M25 -56L38 -46L39 -36', 11, CLAY);
  for (const finger of [-1, 0, 1]) {
    const claw = { x: 39 + finger * 7, y: -27, turn: Math.PI - finger * 0.28, scale: 1.45 };
    placed(pen, claw, () => drawSpike(pen, 0, 0, 18, 0, BRIGHT_STEEL));
  }
  cel(pen, box(27, -39, 24, 15, 6), CLAY, 3);
}

function drawMinersHat(pen: Pen): void {
  cel(pen, 'M-11 -5Q-11 -17 0 -17T11 -5Z', '#f2b62c', 2.4);
  cel(pen, box(-14, -6.6, 28, 3, 1.5), '#d08c1c', 1);
  cel(pen, oval(0, -11.5, 4), '#fffbe6', 0.6);
}

export const DIGGER: Puppet = {
  ...{ colour: CLAY, radius: 33, height: 92, middle: 40 },
  gait: { stridePixels: 40, legLift: 5, legTurn: 0.1, armTurn: 0.7, bob: 2, sway: 0.08, headTurn: 0.25 },
  parts: [
    ...stoutLegs([10, -20], 11, OVERALLS, '#4a3428'),
    { role: 'trunk', joint: [0, -20], draw: drawOveralls },
    ...pair({ role: 'arm', joint: [25, -56], draw: drawSpadeArm }),
    head({ y: -62, scale: 1.35, skin: CLAY, angry: true, top: drawMinersHat }),
  ],
};

/** The earth over one that burrows. */
export function drawMound(pen: Pen): void {
  const roll = dice(3);
  cel(pen, 'M-42 2Q-30 -8 -20 -20Q0 -34 20 -20Q30 -8 42 2Q0 14 -42 2Z', '#9a7448', 5, 1.2);
  stroke(pen, 'M0 -26l-4 9l5 6l-3 9M-4 -17l-12 4M1 -11l14 2l5 6', '#ffd23e', 1.8);
  for (let clod = 0; clod < 9; clod++)
    cel(pen, blob(roll, -36 + clod * 9, roll(0, 7), 5, 4, 6), '#7b5c3c', 1.4);
}

export function drawGob(pen: Pen): void {
  cel(pen, oval(0, -10, 10) + oval(-8, -21, 3.4) + oval(4, -26, 2.4), VENOM, 2.4);
}

/** A front door, held by two hands. It stands at (0, 0). */
export function drawDoor(pen: Pen): void {
  cel(pen, box(-15, -38, 30, 39, 1.5), '#e6dcc4', 2.4, 1.2);
  for (const x of [-11, 2]) for (const y of [-33, -17]) cel(pen, box(x, y, 9, 13), '#b9a888', 0, 0.7);
  cel(pen, oval(11.5, -18.5, 2.2), BRASS, 0.6);
  bothSides(pen, () => drawClaw(pen, 16, -27, '#a6dd78', 1.5));
}
