/** The ten Daemons. They are as large as the bosses, and each wears its trick where it can be seen. */
import { darker } from '../../../../kit/canvas/colour.ts';
import type { DaemonId } from '../../content/daemons.ts';
import {
  area,
  blob,
  box,
  flipped,
  glow,
  hole,
  limb,
  moved,
  oval,
  paired,
  poly,
  scaled,
  solid,
  text,
  turned,
  wire,
} from '../ascii/shapes.ts';
import type { Drawing } from '../ascii/shapes.ts';
import {
  bar,
  crown,
  eyeball,
  glare,
  maw,
  pit,
  ring,
  scowl,
  sign,
  skull,
  wing,
  type Creature,
  type Look,
} from './features.ts';
import { BLUE, BONE, CYAN, EMBER, GOLD, IRON, LIME, PINK, RED, STEEL, VIOLET, WOOD } from './inks.ts';

/** Every Daemon has the horns, rooted `apart` either side of the middle. */
function horns(apart: number, y: number, colour = RED): Drawing {
  return paired(moved(apart, y, solid(colour, limb('0,0,3 6,3,2.5 8,8,1.6 6,13,0.5'))));
}

/** None has feet: it runs in the background. */
function wisp(colour: string, top: number, sway: number): Drawing {
  const waist = top * 0.5;
  return area(
    'bits',
    colour,
    poly(`-10,${top} 10,${top} ${4 + sway},${waist} 8,1 -8,1 ${sway - 4},${waist}`),
  );
}

function claw(x: number, y: number): Drawing {
  return moved(x, y, solid(BONE, limb('-3,0,1 -4,-6,0.5'), limb('0,-1,1 0,-8,0.5'), limb('3,0,1 4,-6,0.5')));
}

const printd: Creature = (colour, sway) => [
  paired(
    solid(IRON, limb(`20,42,3 29,${35 + sway * 2},2.4 28,${27 + sway * 2},2.6`)),
    claw(28, 25 + sway * 2),
  ),
  solid(BONE, box(0, 52, 22, 18 - sway * 3.6)),
  [58, 62].map((y) => text(BLUE, 0, y, '==== ======= ===')),
  horns(17, 55),
  solid(colour, poly('-21,55.8 21,55.8 24,50 24,21.6 -24,21.6 -24,50')),
  scowl(4, 43.2, RED),
  sign(EMBER, 0, 39.6, sway ? 'PC LOAD LETTER' : '  PAPER  JAM  '),
  maw(0, 25.2, 10, 10.8),
  solid(BONE, poly(`-9,29 9,29 10,18 7,9 ${10 + sway * 2},1 ${sway * 2 - 8},1 -11,9 -8,18`)),
  [hole(oval(0, 19, 3.4), box(0, 5.4, 2, 10), box(0, 10.8, 11, 1.8)), text(RED, 0, 19, 'x x')],
  [CYAN, PINK, GOLD].map((ink, at) =>
    area('waves', ink, box(14 + at * 3, 10.8 + ((at + sway) % 2) * 5.4, 2, 10.8 - ((at + sway) % 2) * 5.4)),
  ),
];

/** Half of the circle that it goes round in. */
const CHASING_ARROW = [
  solid(CYAN, limb('-27,8,2 -21,19,2 -10,26,2 3,28,2 14,24,2'), poly('11,16 20,31 26,15')),
];

const updated: Creature = (colour, sway) => [
  wisp(colour, 24, sway),
  moved(0, 42, turned(sway * 14 - 40, '0,0', CHASING_ARROW, turned(180, '0,0', CHASING_ARROW))),
  horns(10, 57),
  solid(colour, box(0, 25.2, 38, 32.4)),
  [solid(BONE, box(0, 54, 38, 3.6)), glow(RED, box(16, 54, 4, 3.6))],
  scowl(3, 43.2, GOLD),
  maw(0, 30.6, 7, 9),
  bar(LIME, 0, 16.2, 36, sway ? 0.9 : 0.65),
  sign(BONE, 0, 13.5, 'DO NOT TURN OFF'),
];

function bee(x: number, y: number): Drawing {
  return moved(x, y, [
    area('weave', STEEL, oval(-1, 4, 2, 2.6), oval(2, 4, 2, 2.6)),
    solid(GOLD, oval(0, 0, 4.5, 2.8)),
    hole(box(-1.5, -2, 1, 4), box(1.5, -2, 1, 4)),
  ]);
}

const honeypotd: Creature = (colour, sway) => [
  area('waves', GOLD, oval(0, 2, 19, 3.4)),
  paired(solid(darker(colour), limb('18,40,2 28,38,2 29,28,2 20,22,2'))),
  solid(colour, oval(0, 24, 22, 22), box(0, 40, 32, 7)),
  hole(box(0, 46.8, 30, 7.2 + sway * 1.8)),
  paired(glow(RED, poly('3,48.6 11,48.6 11,54 3,50.4'))),
  moved(
    0,
    sway * 1.8,
    horns(12, 58),
    solid(colour, box(0, 54, 38, 3.6), oval(0, 58, 13, 4.5), oval(0, 64, 3)),
  ),
  glow(
    GOLD,
    box(0, 43.2, 36, 3.6),
    limb(`-14,44,2 -14,${35 - sway * 3},1.6`),
    limb('-4,44,2 -4,39,1.6'),
    limb(`12,44,2 12,${32 + sway * 3},1.6`),
  ),
  [solid(BONE, box(-1, 21.6, 20, 9)), sign(GOLD, -1, 28, 'password:'), sign(GOLD, -1, 24.5, 'hunter2')],
  maw(0, 9, 7, 9),
  bee(-27, 54 + sway * 3.6),
  bee(28, 61 - sway * 3.6),
];

/** An hourglass, with a hammer for the hour. */
const clockd: Creature = (colour, sway) => [
  turned(
    -sway * 8,
    '-14,36',
    solid(IRON, limb('-14,36,2.4 -26,36,2')),
    solid(WOOD, box(-27, 28, 2, 28)),
    solid(STEEL, box(-27, 52.2, 13, 10.8)),
  ),
  [
    solid(IRON, limb('14,36,2.4 24,44,2 28,40,1.4')),
    turned(
      sway * 20 - 10,
      '28,40',
      solid(GOLD, blob('25,41 31,41 33,30 36,24 20,24 23,30'), oval(28, 23, 2)),
    ),
  ],
  horns(11, 62),
  area('weave', CYAN, poly('-14,60 14,60 13,44 2,31 13,18 14,4 -14,4 -13,18 -2,31 -13,44')),
  solid(colour, poly('-14,57.6 14,57.6 13,44 0,30 -13,44')),
  scowl(2, 48.6, RED),
  maw(0, 39.6, 4),
  area('bits', colour, box(0, 10, 2, 22), poly(`-14,4 14,4 12,9 0,${16 + sway * 3} -12,9`)),
  paired(solid(WOOD, box(16, 3, 2, 58))),
  solid(WOOD, box(0, 0, 38, 5.4), box(0, 59.4, 38, 5.4)),
  sign(GOLD, 0, 62, '1 2 3 4 5 6 !'),
];

/** A gate that speaks from behind a mask, and lets little through. */
const proxyd: Creature = (colour, sway) => [
  wisp(colour, 18, sway),
  horns(11, 60),
  area(
    'bricks',
    colour,
    box(0, 14.4, 40, 43.2),
    box(-16, 57.6, 8, 5.4),
    box(0, 57.6, 8, 5.4),
    box(16, 57.6, 8, 5.4),
  ),
  paired(solid(colour, box(17, 14.4, 6, 48.6))),
  solid(colour, box(0, 43.2, 40, 14.4), box(0, 57.6, 8, 5.4)),
  scowl(3, 45, EMBER),
  pit([...box(0, 14.4, 24, 16), ...oval(0, 30, 12, 9)]),
  [-9, -3, 3, 9].map((x) =>
    solid(BONE, limb(`${x},36,1 ${x},${23 - sway * 3.6},1 ${x},${19 - sway * 3.6},0.3`)),
  ),
  solid(BONE, box(0, 28.8, 24, 1.8)),
  moved(0, sway * 1.8, [
    solid(IRON, limb('-20,32,2.4 -27,28,2 -27,42,1')),
    solid(BONE, blob('-35,60 -19,60 -19,46 -27,36 -35,46')),
    hole(oval(-30.5, 52, 2), oval(-23.5, 52, 2), poly('-32,47 -22,47 -25,43 -29,43')),
  ]),
  moved(0, -sway * 1.8, [
    solid(IRON, limb('20,32,2.4 27,28,2 27,42,1')),
    glow(RED, oval(27, 49, 7.5)),
    hole(box(27, 46.8, 11, 3.6)),
    text(BONE, 27, 49, '413'),
  ]),
];

/** The reaper. */
const oomd: Creature = (colour, sway) => [
  turned(
    sway * 5,
    '-24,30',
    solid(WOOD, box(-24, 18, 2.4, 54)),
    solid(STEEL, poly('-27,73 -8,75 10,72 26,62 8,66 -8,67 -27,65')),
  ),
  solid(
    colour,
    poly(`-13,44 13,44 19,24 ${22 + sway * 2},3 13,8 9,0 3,6 -3,0 -8,7 -14,2 -15,24`),
    limb('-12,38,4.5 -21,31,4'),
    limb('12,38,4.5 24,33,4'),
  ),
  wire(darker(colour, 0.6), '-4,34 -7,10', '5,34 11,12'),
  solid(BONE, oval(-24, 32, 3), oval(27, 34, 3)),
  solid(darker(colour, 0.2), blob('-17,34 -16,56 0,71 16,56 17,34')),
  hole(oval(0, 48, 11.5, 13)),
  moved(0, 39.6, scaled(0.8, skull(BONE, RED))),
  [
    solid(STEEL, box(28, 37.8, 8, 19.8)),
    hole(box(28, 39.6, 4, 16.2)),
    glow(sway ? RED : LIME, box(28, 39.6, 4, sway ? 14.4 : 7.2)),
  ],
  sign(RED, 0, 24, 'kill -9'),
];

/** One eye, one quill, and a ledger that reaches the floor. */
const auditd: Creature = (colour, sway) => [
  wisp(colour, 16, sway),
  solid(
    colour,
    poly('-17,41 17,41 12,13 -12,13'),
    limb('-15,37,3.4 -24,32,2.6'),
    limb('15,37,3.4 25,28,2.6 27,34,2'),
  ),
  [solid(BONE, poly('-6,41 6,41 0,22')), solid(RED, poly('-1.5,39 1.5,39 2.5,27 0,23 -2.5,27'))],
  horns(10, 60),
  solid(colour, oval(0, 52, 15, 13)),
  [ring(GOLD, 0, 52, 11), eyeball(0, 52, 9, RED, 1 + sway * 2)],
  solid(LIME, poly('-19,58 19,58 13,64 -13,64')),
  turned(sway * 12, '27,33', solid(PINK, blob('26,36 21,52 32,68 35,50')), wire(BONE, '26,28 30,58')),
  solid(BONE, box(-25, 19.8, 16, 27), oval(-25, 47, 9, 2.6), oval(-24, 19, 9, 2.6)),
  [41, 36, 31, 26].map((y, line) => sign(RED, -25, y, line < 3 + sway ? '[x] ||||/' : '[ ]      ')),
];

function reel(x: number, y: number, sway: number): Drawing {
  const spokes = [0, 120, 240].map((angle) => turned(angle + sway * 60, '0,0', hole(oval(0, 5.5, 2.2))));
  return moved(x, y, [solid(STEEL, oval(0, 0, 9.5)), spokes, glow(RED, oval(0, 0, 2.6))]);
}

/** A tape drive, with its spare standing behind it. */
const backupd: Creature = (colour, sway) => [
  [
    area('weave', CYAN, box(12, 18, 42, 50.4)),
    glow(CYAN, box(27, 52.2, 4, 3.6)),
    text(CYAN, 12, 66, 'backupd.bak'),
  ],
  moved(-6, 0, [
    wisp(colour, 14, sway),
    horns(17, 58),
    solid(colour, box(0, 12.6, 44, 46.8)),
    hole(box(0, 34.2, 40, 21.6)),
    [-10, 10].map((x) => reel(x, 45, sway)),
    paired(solid(darker(colour), poly('0,49 21,58 21,59.4 0,59.4'))),
    maw(0, 18, 8, 10.8),
    solid(
      WOOD,
      limb(`4,22,1.2 12,${10 + sway * 2},1.2 22,3,1.2 31,8,1.2 27,${13 - sway * 2},1.2 22,9,1.2 34,1,1`),
    ),
  ]),
];

/** A shield with a needle, whose two halves take turns. */
const antivirusd: Creature = (colour, sway) => {
  const half = poly('0,64 10,60 21,61 21,36 14,17 0,3');
  return [
    horns(14, 60),
    [
      solid(IRON, limb('19,38,2.6 28,30,2 28,24,2')),
      area('weave', CYAN, box(28, 5.4, 12, 16.2)),
      solid(IRON, box(28, 21.6, 14, 1.8), box(28, 3.6, 14, 1.8)),
      glow(LIME, oval(28, 13 + sway, 3)),
    ],
    moved(0, sway * 1.8, [
      solid(IRON, limb('-19,36,2.6 -28,38,2')),
      solid(
        STEEL,
        box(-28, 32.4, 8, 21.6),
        box(-28, 54, 12, 1.8),
        box(-28, 55, 2, 7),
        box(-28, 61.2, 8, 1.8),
        poly('-29.5,33 -26.5,33 -28,17'),
      ),
      glow(LIME, box(-28, 34.2, 4, 12.6)),
    ]),
    paired(solid(GOLD, poly('0,68 10,63 23,64 23,35 16,15 0,-1'))),
    area(sway ? 'solid' : 'slats', colour, half),
    flipped(area(sway ? 'slats' : 'solid', BLUE, half)),
    scowl(4, 46.8, LIME),
    maw(0, 32.4, 7, 9),
    glow(BONE, limb('-6,23,1.5 -2,18,1.5 7,27,1.5')),
  ];
};

/** The parent, with its children on strings. */
const initd: Creature = (colour, sway) => [
  paired(moved(8, 50, turned(8 - sway * 8, '0,0', wing(GOLD)))),
  solid(colour, poly('-16,45 16,45 11,24 15,0 -15,0 -11,24')),
  area('bits', GOLD, poly('-3,24 3,24 7,0 -7,0')),
  paired(
    solid(colour, limb(`14,41,4 25,${39 + sway * 2},2.6`)),
    solid(BONE, oval(27, 39 + sway * 2, 3)),
    wire(BONE, `27,36 27,${29 + sway * 2}`),
    moved(27, 21.6 + sway * 1.8, [
      solid(RED, oval(0, 0, 6.5, 5.5), poly('-6,2 -6,9 -2,4'), poly('6,2 6,9 2,4'), poly('-3,-4 3,-4 0,-11')),
      glare(3, 0.4, GOLD),
    ]),
  ),
  [hole(oval(0, 31, 7)), glow(GOLD, box(0.5, 27, 3, 9), box(-2, 32.4, 2, 1.8))],
  horns(11, 58),
  solid(darker(colour, 0.15), blob('-15,66 15,66 15,48 6,37 -6,37 -15,48')),
  scowl(2, 52.2, GOLD),
  maw(0, 43.2, 5),
  crown(GOLD, 63, 7),
];

export const DAEMON_ART: Record<DaemonId, Look> = {
  printd: [printd, IRON],
  updated: [updated, BLUE],
  honeypotd: [honeypotd, EMBER],
  clockd: [clockd, GOLD],
  proxyd: [proxyd, PINK],
  oomd: [oomd, VIOLET],
  auditd: [auditd, CYAN],
  backupd: [backupd, WOOD],
  antivirusd: [antivirusd, RED],
  initd: [initd, VIOLET],
};
