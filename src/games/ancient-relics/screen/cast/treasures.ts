/** What the heroes have come for, where there is nobody to fight. */
import type { Modeller } from '../../../../kit/three/model.ts';
import { GOLD, METAL, NO_INK } from '../../../../kit/three/toy-body.ts';
import { pointsOf } from '../../../../kit/three/vector.ts';
import { itemAt } from '../../../../sim/ids.ts';
import { mirrored } from '../looks/cuts.ts';
import { both, CARNELIAN, collar, glare, HEWN, LAPIS, LINEN, TURQUOISE } from './parts.ts';

const GILT = { shine: 0.5, top: '#ffcc3a' };
const OLD_GOLD = '#c87810';

export function cat(m: Modeller): void {
  m.lathe(OLD_GOLD, '.36 0, .46 .22, .34 .6, .22 1', { ...GILT, at: [0, 0, -0.06] });
  m.tube(OLD_GOLD, '.3 .1 -.2, .68 .2, .72 .7, .56 .8', [0.08, 0.08, 0.07, 0.07, 0.07, 0.04], GILT);
  collar(m, TURQUOISE, 0.9);
  m.ball(OLD_GOLD, [0, 1.28, 0.04], [0.44, 0.36, 0.37], { ...GILT, sides: 8, rings: 5 });
  glare(m, TURQUOISE, [0.18, 1.3, 0.39]);
  m.decal(CARNELIAN, [0, 1.16, 0.41], '-.05 .03, 0 -.04, .05 .03');
  both((side, on) => {
    m.tube(OLD_GOLD, on('.15 .7 .2, .15 .05 .36'), [0.12, 0.09], GILT);
    m.ball(GOLD, [side * 0.15, 0.06, 0.4], [0.12, 0.08, 0.14]);
    m.plate(GOLD, [0, 1.48, 0.04], on('.08 .08, .42 -.08, .4 .46'), 0.12, GILT);
    m.decal(LAPIS, [0, 1.48, 0.11], on('.2 .12, .35 .05, .35 .32'));
  });
}

/** A metre high, and a metre to each side: drifts that lie one on another, with rubble at their foot. */
export function dune(m: Modeller): void {
  const heap = '1.25 0, .98 .26, .7 .7, .42 .96, 0 1';
  const sand = { ...HEWN, top: '#e4c890', sides: 11 };
  m.lathe('#b08048', heap, { ...sand, scale: [1, 1, 0.9] });
  for (const [x, tall, z] of pointsOf('.7 .42 .5, -.62 .3 .62, .02 .2 .86'))
    m.lathe('#a87844', heap, { ...sand, at: [x, 0, z], scale: [0.48, tall, 0.44] });
  for (const at of pointsOf('-1.12 .05 .84, .46 .05 1.22, .66 .04 1.2'))
    m.ball('#8c7c84', at, [0.13, 0.08, 0.12], { ...HEWN, top: '#d0c4c4', sides: 5, rings: 3 });
}

const GEMS = [CARNELIAN, TURQUOISE, '#b548f5', '#38dc58'];

/** A heap of coins, with a cup, a crown and gems. */
export function hoard(m: Modeller): void {
  m.lathe(OLD_GOLD, '1 0, .74 .3, .42 .62, .16 .8, 0 .83', { ...GILT, ...HEWN, sides: 11 });
  const spots =
    '-.62 .3 .5, .1 .42 .66, .56 .36 .5, -.24 .6 .42, -.3 .18 .84, .36 .14 .86, .26 .66 .32, -1.06 .04 .4, 1.04 .04 .5, -.72 .04 .86, .78 .22 .34, -.04 .26 .8';
  pointsOf(spots).forEach((at, place) => {
    if (place < GEMS.length)
      m.ball(itemAt(GEMS, place), at, 0.14, { ...METAL, ...HEWN, rings: 2, glow: 0.4 });
    else
      m.lathe('#ffe066', '0 0, .15 0, .15 .07, 0 .07', {
        ...HEWN,
        ...NO_INK,
        at,
        turn: [0.6, 0, -at[0] * 0.4],
      });
  });
  m.group({ at: [0, 0.76, 0], turn: [0, 0, -0.14] }, () => {
    m.lathe(GOLD, '.2 0, .05 .1, .05 .22, .24 .36, .28 .62, 0 .54', GILT);
    m.lathe(LAPIS, '.26 .4, .28 .5', NO_INK);
    both((_, on) => m.tube(GOLD, on('.26 .56, .44 .52, .38 .34, .18 .3'), [0.03, 0.03, 0.03, 0.03, 0.03]));
  });
  m.group({ at: [-0.56, 0.42, 0], turn: [0, 0, 0.45] }, () => {
    m.plate(LINEN, [0, 0, 0], mirrored('.07 0, .07 .5'), 0.04, METAL);
    m.plate(GOLD, [0, 0.5, 0], mirrored('.2 0, .2 .07, .04 .08, .04 .24, .08 .3, 0 .36'), 0.07, METAL);
  });
}
