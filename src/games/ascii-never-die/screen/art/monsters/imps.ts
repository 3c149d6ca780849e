/** The family of small daemons: horns, hooves and a job. */
import { darker } from '../../../../../kit/canvas/colour.ts';
import {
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
} from '../../ascii/shapes.ts';
import type { Drawing } from '../../ascii/shapes.ts';
import { glare, look, maw, ring, wing } from '../features.ts';
import { BLUE, BONE, CYAN, EMBER, GOLD, LIME, PINK, RED, STEEL, VIOLET, WOOD } from '../inks.ts';
import { bubble, envelope } from './belongings.ts';

function wings(sway: number): Drawing {
  return paired(moved(4, 25, turned(-sway * 14, '0,0', scaled(0.68, wing(VIOLET)))));
}

function body(colour: string): Drawing {
  return [
    paired(solid(darker(colour, 0.2), limb('3,13,2.6 7,8,2 5,3,1.3 8,1,1'))),
    solid(colour, poly('-8,26 8,26 4,11 -4,11')),
    glow(EMBER, oval(0, 19, 2, 1.8)),
  ];
}

function head(colour: string): Drawing {
  return [
    paired(solid(GOLD, limb('6,38,2 11,41,1.6 10,48,0.5'))),
    solid(colour, blob('-10,42 10,42 10,29 4,23 -4,23 -10,29')),
    glare(4, 34.6, GOLD),
    maw(0, 27, 4, 3.6),
  ];
}

export const IMPS = {
  'yes-daemon': look(LIME, (colour, sway) => [
    body(colour),
    paired(
      solid(colour, limb('6,23,2 14,16,1.8 17,21,1.8')),
      moved(17, 19.8 + sway * 1.8, solid(BONE, box(0, 0, 9, 7.2), limb('-2,7,1.8 -2,14,1.6'))),
    ),
    moved(0, -sway * 3.6, head(colour)),
    [bubble(-15, 47, 'yes'), bubble(16, 47, 'yes')],
  ]),
  'mailer-daemon': look(BLUE, (colour, sway) => [
    moved(
      5,
      0,
      body(colour),
      head(colour),
      solid(RED, poly('-7,40 7,40 8,47 -6,47'), box(-4, 39.6, 18, 1.8)),
    ),
    [solid(WOOD, limb('-1,25,1 14,14,1'), box(16, 5.4, 12, 12.6)), solid(BONE, box(17, 18, 8, 3.6))],
    solid(colour, limb('-1,23,2 -9,18,1.6')),
    envelope(-13, 18 + sway * 1.8, 9),
  ]),
  'void-caster': look(VIOLET, (colour, sway) => [
    moved(
      8,
      0,
      solid(darker(colour), poly('-6,26 6,26 13,0 -12,0')),
      moved(0, -5.4, head(colour)),
      solid(BLUE, box(0, 34.2, 26, 1.8), poly('-7,36 7,36 5,53')),
    ),
    [solid(WOOD, box(-13, 0, 2, 28)), solid(colour, limb('2,19,2.4 -12,16,1.8'))],
    [glow(PINK, oval(-13, 35, 8.5 + sway)), hole(oval(-13, 35, 6.5))],
  ]),
  'callback-fiend': look(RED, (colour, sway) => [
    moved(5, 0, body(colour), head(colour), solid(colour, limb('-6,23,2 -16,28,1.8'))),
    turned(sway * 8, '-12,32', solid(CYAN, limb('-8,43,3.6 -14,39,2 -16,32,2 -14,25,2 -8,21,3.6'))),
    wire(CYAN, '-10,18 -17,15 -11,13 -18,10'),
    [solid(CYAN, poly('-22,0 -4,0 -8,10 -18,10')), ring(BONE, -13, 5, 3.6)],
    text(GOLD, -18, 47, sway ? '((  ))' : '( )'),
  ]),
  watchdog: look(WOOD, (colour, sway) => [
    solid(
      darker(colour, 0.2),
      limb('-3,17,7 14,15,5.5'),
      limb('-5,14,2.6 -6,2,2.2 -10,1.5,1.5'),
      limb('15,14,3 18,7,2 16,1.5,1.8'),
      limb(`18,18,1.4 ${20 + sway},30,0.6`),
    ),
    solid(GOLD, limb('-9,38,2 -11,47,0.5'), limb('-1,38,2 3,47,0.5')),
    solid(colour, oval(-5, 32, 9, 8), box(-15, 27, 14, 7.2)),
    moved(-5, 0, glare(4, 34.6, RED)),
    [maw(-14, 23.4 - sway * 1.8, 6, 5.4 + sway * 1.8), hole(box(-20, 32.4, 4, 1.8))],
    [
      solid(RED, limb('-6,21,1.4 4,26,1.4')),
      ring(GOLD, 2, 15, 6.5),
      glow(BONE, limb(`2,19,0.7 2,15,0.7 ${sway ? 5 : -1},14,0.7`)),
    ],
  ]),
  'oom-killer': look(EMBER, (colour, sway) => [
    moved(1, 0, wings(sway)),
    moved(6, 0, body(colour), head(colour)),
    moved(
      0,
      sway * 1.8,
      solid(WOOD, box(-9, 0, 2, 50)),
      glow(STEEL, poly('-8,43 -13,44 -17,51 -22,43 -22,35 -17,27 -13,34 -8,35')),
    ),
    solid(colour, limb('1,23,2.4 -9,18,2.4')),
  ]),
};
