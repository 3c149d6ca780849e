/** Those who do not fight: the Cursor, the shopkeeper, a campfire, and the story's properties. */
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
  solid,
  text,
  wire,
} from '../ascii/shapes.ts';
import type { Drawing } from '../ascii/shapes.ts';
import { BLUE, BONE, CYAN, EMBER, GOLD, GREEN, IRON, PINK, RED, STEEL, VIOLET, WOOD } from './inks.ts';

/** `sway` is 0 or 1. */
export type Extra = (sway: number) => Drawing;

export const cursor: Extra = (sway) => [
  area('mist', GREEN, oval(0, 24, 15 + sway, 19)),
  sway ? solid(GREEN, box(0, 10.8, 14, 27)) : glow('#20b860', box(0, 10.8, 14, 27)),
  paired(hole(box(3, 27, 2, 3.6))),
  hole(box(0, 21.6, 4, 1.8)),
];

export const campfire: Extra = (sway) => [
  solid(WOOD, limb('-8,1,1.5 8,4,1.5'), limb('-8,4,1.5 8,1,1.5')),
  solid(RED, blob(`-8,4 -5,13 ${sway * 4 - 2},23 5,12 8,4`)),
  glow(EMBER, blob(`-5,4 -3,10 ${1 - sway * 2},16 5,4`)),
  text(GOLD, 0, 23 + sway * 2, sway ? ".  '" : "'   *"),
];

export const stall: Extra = (sway) => [
  paired(solid(WOOD, box(16, 0, 2, 34))),
  [solid(VIOLET, oval(0, 13, 8, 6)), solid(BONE, box(0, 18, 12, 10.8)), hole(box(0, 19.8, 8, 7.2))],
  text(GREEN, 0, 24, sway ? '$  $' : '^  ^'),
  text(GREEN, 0, 21, '\\__/'),
  [-15, -9, -3, 3, 9, 15].map((x, stripe) =>
    solid(stripe % 2 ? BONE : RED, box(x, 34.2, 6, 7.2), oval(x, 34, 3, 2.4)),
  ),
  area('bricks', WOOD, box(0, 0, 34, 12.6)),
  [
    glow(RED, oval(-11, 15, 2)),
    glow(BLUE, oval(11, 15, 2)),
    hole(box(0, 5.4, 14, 3.6)),
    text(GOLD, 0, 8, 'NO REFUNDS'),
  ],
];

/** The machine itself, seen from outside, with a few words on its screen. */
export const machine =
  (words: string, colour = GREEN): Extra =>
  (sway) => [
    area('slats', IRON, poly('-22,7 22,7 26,0 -26,0')),
    solid(BONE, box(0, 7.2, 16, 5), blob('-25,10 -25,10 -25,52 -25,52 25,52 25,52 25,10 25,10')),
    area('mist', colour, box(0, 18, 42, 28.8)),
    text(colour, 0, 34, `${words}${sway ? '_' : ' '}`),
    glow(colour, box(-19, 12.6, 2, 1.8)),
    [
      solid(GOLD, box(17, 9, 14, 12.6)),
      hole(box(17, 12.6, 10, 5.4)),
      text(GOLD, 17, 17, 'DO NOT'),
      text(GOLD, 17, 13.5, 'TURN OFF'),
    ],
  ];

export const tape: Drawing = [
  solid(STEEL, limb('-26,40,1.8 -10,53,1.8'), limb('12,53,1.8 26,38,1.8'), limb('-26,24,1.8 -8,9,1.8')),
  solid(STEEL, limb('-24,52,1.8 -14,41,1.8'), limb('-14,22,1.8 26,27,1.8')),
];

export const crowd: Extra = (sway) =>
  [CYAN, PINK, GOLD, VIOLET, EMBER, BLUE, GREEN].map((colour, index) =>
    moved((index % 4) * 11 - 16 + (index > 3 ? 5 : 0), (index > 3 ? 0 : 14.4) + ((index + sway) % 2) * 1.8, [
      solid(colour, oval(0, 7, 5, 6), box(-2, 0, 2, 3), box(2, 0, 2, 3)),
      hole(box(0, 7.2, 6, 1.8)),
      text(BONE, 0, 8, 'o  o'),
    ]),
  );

export const letter =
  (words: string): Extra =>
  (sway) =>
    moved(0, 12.6 + sway * 1.8, [
      solid(BONE, box(0, 0, 38, 25.2)),
      paired(wire(RED, '18,24 1,13')),
      glow(RED, oval(0, 13, 3)),
      hole(box(0, 3.6, 26, 1.8)),
      text(GOLD, 0, 4.5, words),
    ]);

export const dog: Extra = (sway) => [
  [solid(BONE, box(0, 1.8, 38, 43.2)), area('weave', CYAN, box(0, 9, 32, 32.4))],
  solid(WOOD, oval(3, 15, 9, 6), oval(-3, 28, 8, 7), limb(`11,16,1.4 ${13 + sway * 2},25,1`)),
  solid(EMBER, oval(-11, 28, 2.4, 6), oval(5, 28, 2.4, 6)),
  hole(box(-6, 28.8, 2, 1.8), box(0, 28.8, 2, 1.8), box(-3, 25.2, 2, 1.8)),
  glow(PINK, box(-3, 19.8 + sway * 1.8, 2, 3.6 - sway * 1.8)),
  text(BLUE, 0, 5, 'good_dog.jpg'),
];

export const lighthouse: Extra = (sway) => [
  area('weave', GOLD, poly(sway ? '0,48 -44,58 -44,40' : '0,48 30,56 30,42')),
  solid(BONE, poly('-9,0 -5,43 5,43 9,0')),
  solid(RED, box(0, 10.8, 16, 5.4), box(0, 27, 13, 5.4), box(0, 41.4, 16, 1.8), poly('-7,52.2 7,52.2 0,59')),
  glow('#20b860', box(0, 43.2, 8, 9)),
  area('waves', BLUE, oval(0, 0, 22, 3.6)),
];
