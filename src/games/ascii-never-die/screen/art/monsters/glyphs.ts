/** Glyphs: characters with a temper, afloat. */
import { darker } from '../../../../../kit/canvas/colour.ts';
import {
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
  turned,
  wire,
} from '../../ascii/shapes.ts';
import type { Drawing } from '../../ascii/shapes.ts';
import { eyeball, glare, look, maw, scowl, type Creature, type Look } from '../features.ts';
import { BLUE, BONE, CYAN, EMBER, GOLD, IRON, LIME, PINK, RED, VIOLET } from '../inks.ts';
import { flame } from './belongings.ts';

function afloat(colour: string, creature: Creature): Look {
  return look(colour, (hide, sway) => moved(0, sway * 1.8, creature(hide, sway)));
}

function comma(colour: string, x: number, y: number): Drawing {
  return moved(x, y, solid(colour, oval(0, 0, 9), limb('5,-2,4 4,-11,3.2 -1,-17,2 -7,-19,0.6')));
}

export const GLYPHS = {
  'stray-semicolon': afloat(VIOLET, (colour, sway) => [
    paired(solid(darker(colour), limb(`7,22,1.3 14,19,1.1 18,${25 + sway * 2},1`))),
    comma(colour, 0, 21.6),
    maw(0, 18, 5, 7.2),
    [solid(colour, oval(0, 42, 9, 8.5)), eyeball(0, 42, 6.5, RED, 1)],
  ]),
  'unread-readme': afloat(BLUE, (colour, sway) => [
    paired(
      solid(colour, poly('0,8 21,13 21,40 0,35')),
      solid(BONE, poly(`1,12 18,${17 + sway} 18,${43 + sway} 7,42 1,37`)),
    ),
    scowl(3, 28.8, colour),
    maw(0, 16.2, 7, 7.2),
    solid(RED, poly('-2,14 2,14 2,0 0,3 -2,0')),
    [glow(RED, oval(17, 45, 5)), hole(box(17, 41.4, 2, 7.2))],
  ]),
  'escaped-quote': afloat(EMBER, (colour, sway) => [
    [solid(BONE, limb('8,42,1.6 19,12,1.6')), wire(IRON, '7,22 9,10 14,7'), solid(IRON, oval(16, 5, 5.5))],
    [-14, 4].map((x, at) => {
      const y = 32.4 + ((at + sway) % 2) * 3.6;
      return [comma(colour, x, y), moved(x, y, glare(4, 2.2, GOLD), maw(0, -5.4, 3, 3.6))];
    }),
  ]),
  'page-fault': afloat(PINK, (colour, sway) => [
    turned(-8 - sway * 4, '16,26', [
      solid(colour, poly('-16,23 -16,45 7,45 15,37 15,24 10,29 5,22 0,29 -5,22 -10,29')),
      solid(IRON, poly('7,45 7,37 15,37')),
    ]),
    glare(6, 38.2, GOLD),
    turned(6, '16,20', solid(BONE, poly('-16,3 -16,15 -10,21 -5,14 0,21 5,14 10,21 15,16 15,3'))),
    [4.5, 8.1].map((y) => text(BLUE, 0, y, '====== ==== =========')),
  ]),
  mojibake: afloat(PINK, (colour, sway) => [
    solid(colour, poly('0,51 21,28 0,5 -21,28')),
    hole(limb('-7,33,2 -4,39,2 3,39,2 7,34,2 0,26,2 0,23,2')),
    glow(GOLD, box(-3, 37.8, 2, 1.8), box(3, 37.8, 2, 1.8)),
    maw(0, 12.6, 3),
    [-16, 16].map((x, at) => {
      const y = (at + sway) % 2 ? 45 : 7.2;
      return [solid(CYAN, box(x, y - 5.4, 8, 10.8)), hole(box(x, y - 3.6, 6, 7.2)), text(CYAN, x, y, 'FFFD')];
    }),
  ]),
  'not-a-number': afloat(LIME, (colour, sway) => [
    [-16, 16].map((x) =>
      moved(x, sway * x * 0.11, solid(colour, limb('-4.5,12,1.8 -4.5,38,1.8 4.5,12,1.8 4.5,38,1.8'))),
    ),
    solid(colour, oval(-1, 19, 7.5, 8), limb('5,12,1.8 5,28,1.8 1,33,1.8 -5,31,1.6')),
    eyeball(-1, 19, 5.5, RED, 1),
    maw(0, 3.6, 8),
  ]),
  'triple-fault': afloat(VIOLET, (colour, sway) =>
    [-15, 0, 15].map((x, at) =>
      moved(x, at === 1 ? 3.6 : 0, [
        flame(0, 40, 5, (at + sway) % 2),
        solid(colour, poly('-6.5,37 6.5,37 2.5,12 -2.5,12')),
        glare(3, 31, GOLD),
        maw(0, 21.6, 2),
        glow(EMBER, oval(0, 5, 3.8)),
      ]),
    ),
  ),
};
