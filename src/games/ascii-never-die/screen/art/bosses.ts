/** The ten bosses: up to 68 wide and 70 high, and narrow at the foot, where the hero stands. */
import { darker } from '../../../../kit/canvas/colour.ts';
import type { BossId } from '../../content/bosses.ts';
import {
  area,
  blob,
  box,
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
import { crown, eyeball, glare, maw, pit, skull, wing, type Creature, type Look } from './features.ts';
import { BLUE, BONE, CYAN, EMBER, GOLD, IRON, LIME, PINK, RED, STEEL, VIOLET, WOOD } from './inks.ts';

function pool(colour: string): Drawing {
  return [solid(darker(colour), oval(0, 2.5, 18, 5)), area('waves', colour, oval(0, 2.8, 14, 3.6))];
}

/** A right arm that hangs from the shoulder and ends in claws. */
function clawedArm(colour: string, sway: number): Drawing {
  const arm = [
    solid(
      colour,
      limb('16,40,5.5 24,30,3.6 21,20,4.2'),
      poly('13,44 17,51 19,44'),
      poly('19,44 24,49 22,41'),
    ),
    text(GOLD, 22, 24, '[=======]'),
    solid(BONE, limb('17,17,1 16,10,0.5'), limb('21,16,1 21,8,0.5'), limb('25,17,1 26,10,0.5')),
  ];
  return turned(sway * 6, '16,40', arm);
}

const grub: Creature = (colour, sway) => [
  pool(WOOD),
  [10, 19, 28, 37].map((y, ring) =>
    moved([4, 7, 5, 1][ring] ?? 0, y, [
      paired(solid(GOLD, limb(`10,1,1.6 18,${1 + ((ring + sway) % 2) * 3},1.2 21,-3,0.5`))),
      solid(darker(colour, 0.4 - ring * 0.1), oval(0, 0, 11 + ring, 6.5)),
      area('slats', BONE, oval(-1, -1.5, 6, 3.4)),
    ]),
  ),
  moved(-sway, 0, [
    crown(GOLD, 59.4, 9),
    solid(colour, oval(0, 49, 18, 12)),
    paired(hole(poly('3,50.4 3,53 13,57 13,50.4')), glow(EMBER, box(8, 50.4, 4, 3.6))),
    maw(0, 39.6, 8, 7.2),
    paired(solid(BONE, limb(`13,44,2.4 ${16 + sway * 2},37,2 ${9 + sway * 2},32,0.6`))),
  ]),
];

const document: Creature = (colour, sway) => [
  area('bits', darker(colour), poly(`-14,22 14,22 8,12 ${3 + sway * 3},0 -4,10`)),
  paired(
    solid(colour, limb(`17,42,2.5 25,${35 + sway * 2},2 29,${45 + sway * 2},2.6`)),
    text(BONE, 29, 49 + sway * 2, '\\ | /'),
  ),
  solid(BONE, poly('-18,67 8,67 18,57 18,18 13,23 9,17 4,23 0,16 -5,23 -9,17 -14,23 -18,18')),
  solid(IRON, poly('8,67 8,57 18,57')),
  text(BLUE, -6, 62, 'Chapter One'),
  paired(
    hole(poly('3,45 3,50 14,55 14,47 11,45')),
    glow(BLUE, box(8, 46.8, 4, 3.6)),
    area('waves', CYAN, box(9, 36 - sway * 3.6, 2, 9 + sway * 3.6)),
  ),
  maw(0, 28.8, 6, 9),
  text(BLUE, 0, 26, sway ? 'It was a dark and_' : 'It was a dark and '),
];

const cron: Creature = (colour, sway) => [
  paired(
    solid(IRON, limb('14,42,3 25,33,2.4 27,22,2')),
    solid(colour, oval(27, 18, 5.5)),
    hole(oval(27, 18, 2)),
  ),
  area('bricks', WOOD, poly('-12,36 12,36 13,0 -13,0')),
  hole(box(0, 5.4, 16, 27)),
  turned(sway ? 11 : -11, '0,34', solid(GOLD, box(0, 12, 1.6, 22)), glow(EMBER, oval(0, 12, 4))),
  paired(solid(colour, oval(14, 65, 7, 5)), wire(IRON, '9,60 17,72')),
  solid(colour, oval(0, 47, 20, 19)),
  solid(BONE, oval(0, 47, 16, 15)),
  paired(hole(poly('3,48.6 3,51 12,55 12,48.6')), glow(RED, box(7, 48.6, 4, 1.8))),
  area('hole', '#1a1020', limb(`0,46,1 ${sway ? -11 : -10},41,0.6`), limb('0,46,1 10,42,0.6')),
  maw(0, 34.2, 5),
  text(RED, 0, 59, 'XII'),
  text(GOLD, 0, 2.7, '* * * * *'),
];

function hydraHead(colour: string, open: number): Drawing {
  return [
    paired(solid(GOLD, poly('3,6 8,4 10,13'))),
    solid(colour, blob('-10,9 10,9 9,-3 4,-12 -4,-12 -9,-3')),
    glare(4, 2.2, CYAN),
    maw(0, -9, 4, 5.4 + open * 1.8),
  ];
}

const hydra: Creature = (colour, sway) => [
  pool(CYAN),
  paired(solid(IRON, limb('5,8,4 9,20,3.6 21,24,3.4 23,38,3.2')), solid(WOOD, box(14, 17, 2.5, 10))),
  solid(IRON, limb('0,6,6 0,50,4')),
  solid(WOOD, box(0, 14.4, 14, 1.8), box(0, 39.6, 12, 1.8)),
  [solid(RED, oval(0, 28, 5.5)), hole(oval(0, 28, 3.2)), text(BONE, 0, 28, sway ? '>X<' : '-+-')],
  paired(
    area('bits', CYAN, poly('21,34 25,34 28,12 23,16')),
    moved(23, 41.4 + sway * 1.8, hydraHead(darker(colour, 0.15), sway)),
  ),
  moved(0, 57.6 - sway * 1.8, hydraHead(colour, 1 - sway)),
];

const malloc: Creature = (colour, sway) => [
  paired(moved(8, 44, turned(-sway * 7, '0,0', wing(VIOLET)))),
  pool(EMBER),
  area('bits', EMBER, poly(`-8,24 8,24 ${4 + sway},14 9,3 -9,3 ${sway - 4},14`)),
  solid(colour, poly('-16,44 16,44 14,30 7,19 -7,19 -14,30')),
  paired(wire(BONE, '14,36 6,33', '12,30 5,27', '9,24 3,22'), clawedArm('#ff6a4a', sway)),
  [pit(oval(0, 31, 5.5, 4)), glow(EMBER, oval(0, 31, 3 + sway, 2))],
  paired(solid(GOLD, limb('9,60,3 17,62,2.6 19,68,1.8 14,74,0.5'))),
  moved(0, 41.4, skull(BONE)),
];

const fsck: Creature = (colour, sway) => [
  [
    solid(WOOD, box(-27, 22, 2, 26)),
    solid(GOLD, oval(-27, 54, 7.5)),
    area('mist', CYAN, oval(-27, 54, 5.5)),
    text(RED, -27, 54, sway ? 'BAD' : '[y/n]'),
  ],
  solid(
    colour,
    poly('-15,42 15,42 16,22 17,0 10,3 5,0 0,3 -5,0 -10,3 -17,0 -16,22'),
    limb('-13,38,4.5 -23,31,4'),
    limb('13,38,4.5 23,30,4'),
  ),
  area('bits', GOLD, poly('-4,38 4,38 6,3 -6,3')),
  solid(BONE, oval(-27, 33, 2.6)),
  [solid(STEEL, oval(25, 32, 8.5)), area('waves', IRON, oval(25, 32, 6)), hole(oval(25, 32, 2))],
  paired(solid(GOLD, poly('3,38 20,40 22,48 9,43'))),
  moved(0, 37.8, scaled(0.85, skull(LIME, RED))),
  solid(colour, poly('-11,55.8 -11,65 0,75 11,65 11,55.8')),
  solid(GOLD, box(0, 55.8, 24, 1.8), box(0, 59, 2, 12), box(0, 64.8, 8, 1.8)),
];

const middleman: Creature = (colour, sway) => [
  paired(wire(darker(IRON), '0,36 33,74', '0,36 34,36', '0,36 28,4', '14,74 28,58 32,36 22,12')),
  paired(
    solid(
      colour,
      limb(`8,36,2 21,${57 - sway * 2},1.6 31,46,0.6`),
      limb(`9,31,2 25,${41 + sway * 2},1.6 32,24,0.6`),
    ),
    solid(colour, limb('9,26,2 21,26,1.6 24,8,0.6'), limb('6,20,2 14,13,1.4 12,0,0.6')),
    [solid(BONE, box(29, 41.4 - sway * 1.8, 8, 5.4)), text(RED, 29, 44, '\\__/')],
  ),
  solid(darker(colour), oval(0, 26, 13, 16)),
  solid(BONE, poly('-6,39 6,39 0,18')),
  solid(RED, poly('-1.5,38 1.5,38 2.5,26 0,22 -2.5,26')),
  solid(colour, oval(0, 47, 12, 10)),
  paired(hole(box(5.5, 46.8, 9, 5.4)), glow(RED, box(3.5, 46.8, 3, 3.6), box(8, 48.6, 2, 1.8))),
  maw(0, 39.6, 6, 3.6),
  solid(IRON, box(0, 54, 34, 2.4), poly('-10,56 -8,68 0,66 8,68 10,56')),
  area('slats', RED, box(0, 57.6, 19, 1.8)),
];

const nullPointer: Creature = (colour, sway) => [
  area('mist', colour, oval(0, 40, 31 + sway, 30 + sway)),
  solid(BONE, poly('-3,24 -3,14 -11,14 0,-1 11,14 3,14 3,24')),
  paired(
    solid(
      colour,
      poly('17,52 29,67 22,45'),
      poly('20,43 33,40 20,35'),
      poly('19,32 27,16 13,26'),
      poly('3,62 9,73 11,58'),
    ),
  ),
  solid(colour, oval(0, 42, 21, 23)),
  hole(oval(0, 42, 15, 17)),
  solid(darker(colour), limb('-12,27,1.6 12,57,1.6')),
  eyeball(0, 42, 11, RED, 1 + sway * 2),
  text(BONE, 0, 53, 'V  V  V  V  V'),
  text(BONE, 0, 31, 'A  A  A  A  A'),
  text(CYAN, 0, 62, '0x00000000'),
];

/** A screen with a face, whose mouth holds the same screen. */
function nested(colours: readonly string[], sway: number): Drawing {
  const [colour, ...rest] = colours;
  if (!colour) return [];
  return [
    paired(solid(GOLD, poly('13,46 21,46 25,56'))),
    solid(colour, box(0, 0, 46, 47)),
    paired(hole(poly('4,35 4,38 18,44 18,35')), glow(sway ? EMBER : RED, box(10, 35.5, 5, 3.6))),
    hole(box(0, 3.6, 38, 28.8)),
    rest.length > 0 ? paired(solid(BONE, poly('14,32.4 19,32.4 17,23'), poly('14,3.6 19,3.6 17,12'))) : [],
    moved(0, 4, scaled(0.5, nested(rest, 1 - sway))),
  ];
}

const recursion: Creature = (colour, sway) => [
  area('slats', IRON, poly('-6,17 6,17 7,4 15,0 -15,0 -7,4')),
  paired(solid(IRON, limb(`22,40,2 30,${34 + sway * 2},1.8 30,24,1.5 26,20,1.2 25,25,0.6`))),
  moved(0, 16.2, nested([colour, CYAN, PINK], sway)),
];

const kernel: Creature = (colour, sway) => [
  paired(moved(8, 47, turned(6 - sway * 8, '0,0', wing(RED)))),
  pool(BLUE),
  area('bits', CYAN, poly(`-9,20 9,20 ${3 + sway},11 8,3 -8,3 ${sway - 3},11`)),
  paired(
    clawedArm(colour, sway),
    [19, 23, 27].map((y) => text(GOLD, 14, y, '===')),
  ),
  solid(darker(colour, 0.2), box(0, 16.2, 25, 27)),
  [
    hole(box(0, 19.8, 17, 12.6)),
    glow(RED, box(0, 23.4, 13, 5.4)),
    text('#ffffff', 0, 26, sway ? '!PANIC!' : '!!!!!!!'),
  ],
  area(
    'bits',
    EMBER,
    poly(
      `-13,58 ${-17 + sway * 2},72 -8,66 ${-5 - sway},75 0,67 ${6 + sway},76 9,66 ${17 - sway * 2},71 13,58`,
    ),
  ),
  moved(0, 39.6, skull(STEEL, RED)),
  crown(GOLD, 61.2, 9),
];

export const BOSS_ART: Record<BossId, Look> = {
  'grub-the-bootloader': [grub, PINK],
  'untitled-document': [document, BLUE],
  'cron-the-punctual': [cron, GOLD],
  'broken-pipe-hydra': [hydra, LIME],
  'malloc-who-never-frees': [malloc, RED],
  'fsck-the-inquisitor': [fsck, RED],
  'man-in-the-middle': [middleman, VIOLET],
  'null-pointer': [nullPointer, VIOLET],
  'recursion-the-recursive': [recursion, EMBER],
  'kernel-panic': [kernel, BLUE],
};
