/** The guardians that a spell keeps moving: stone, a chest and smoke. */
import type { Modeller } from '../../../../kit/three/model.ts';
import { GOLD, METAL, NO_INK } from '../../../../kit/three/toy-body.ts';
import { mirrored } from '../looks/cuts.ts';
import { armOn, both, CARNELIAN, EBONY, EMBER, glare, HEWN, LINEN, LIT, MAW, teeth } from './parts.ts';

export function golem(m: Modeller): void {
  const [stone, fire] = ['#a09cb4', '#f04a14'];
  const boulder = { ...HEWN, top: '#f0ece8' };
  m.bone('body', [0, 0, 0], () => {
    m.ball(stone, [0, 0.5, 0], [0.28, 0.24, 0.26], HEWN);
    m.ball(stone, [0, 1.02, -0.04], [0.52, 0.52, 0.46], boulder);
    m.decal(fire, [0, 0.88, 0.42], mirrored('0 -.24, .06 -.08, .22 0, .06 .07, 0 .2'), LIT);
    both((_, on) =>
      m.tube(fire, on('.5 1.4 -.1, .74 2.05 -.15'), [0.14, 0.17, 0], { ...HEWN, glow: 0.6, top: EMBER }),
    );
    m.box(EBONY, [0, 1.56, 0.24], [0.5, 0.4, 0.42]);
    m.box('#e8e4e4', [0, 1.74, 0.3], [0.6, 0.13, 0.46]);
    both((_, on) => m.decal(EMBER, [0, 1.56, 0.46], on('.04 -.05, .2 -.05, .21 .07, .04 .03'), LIT));
  });
  both((side, on) => {
    m.bone(side < 0 ? 'legA' : 'legB', [0, 0.5, 0], () =>
      m.box(stone, [side * 0.25, 0.17, 0], [0.3, 0.34, 0.38]),
    );
    m.bone(armOn(side), [side * 0.6, 1.25, 0], () => {
      m.ball(stone, [side * 0.62, 1.26, 0], 0.3, { ...boulder, sides: 5 });
      m.ball('#4c9a34', [side * 0.62, 1.45, 0], [0.26, 0.13, 0.26], { top: '#a6e04a', ...NO_INK });
      m.tube(fire, on('.72 1.15, .9 .62 .1'), [0.13, 0.13], LIT);
      m.ball(stone, [side * 0.9, 0.38, 0.1], [0.33, 0.38, 0.33], { ...boulder, sides: 5 });
    });
  });
}

export function mimic(m: Modeller): void {
  const [wood, grain] = ['#5c2c1c', '#a85c2c'];
  both((side) =>
    m.bone(side < 0 ? 'legA' : 'legB', [0, 0.3, 0], () => {
      for (const z of [-0.3, 0.3])
        m.tube(
          GOLD,
          `${side * 0.4} .4 ${z * 0.8}, ${side * 0.66} .3 ${z * 1.2}, ${side * 0.7} 0 ${z * 1.4}`,
          [0.1, 0.1, 0.07, 0.02],
        );
    }),
  );
  m.bone('body', [0, 0, 0], () =>
    m.group({ at: [0, 0.2, 0] }, () => {
      m.box(wood, [0, 0.38, 0], [1.14, 0.48, 0.76], { top: grain });
      m.box(GOLD, [0, 0.6, 0], [1.22, 0.09, 0.84], METAL);
      m.box(MAW, [0, 0.64, 0], [1.06, 0.04, 0.68], NO_INK);
      both((side) => m.box(GOLD, [side * 0.42, 0.37, 0], [0.12, 0.5, 0.8], NO_INK));
      teeth(m, [0, 0.63, 0.35], [-0.47, -0.27, 0.27, 0.47], 0.22);
      m.tube(
        '#e83c6c',
        '0 .6 0, 0 .68 .4, -.1 .42 .72, -.2 .36 1, -.26 .62 1.16',
        [0.1, 0.15, 0.16, 0.15, 0.13, 0.1, 0],
        {
          sides: 5,
          top: '#ff8aa8',
        },
      );
      m.group({ at: [0, 0.66, -0.38], turn: [-1.1, 0, 0] }, () => {
        const lid = '0 0, .8 0, .76 .22, .58 .38, .22 .38, .04 .22';
        const across = { turn: [0, -Math.PI / 2, 0] } as const;
        m.plate(wood, [0, 0, 0], lid, 1.14, { ...across, top: grain });
        m.box(GOLD, [0, 0.03, 0.4], [1.22, 0.09, 0.86], METAL);
        m.box(MAW, [0, -0.02, 0.4], [1.06, 0.04, 0.7], { ...NO_INK, ...LIT });
        both((side) =>
          m.plate(GOLD, [side * 0.42, 0.02, -0.01], lid, 0.12, { ...across, ...NO_INK, scale: 1.04 }),
        );
        m.group({ at: [0, -0.02, 0.78], turn: [0.3, 0, 0] }, () =>
          teeth(m, [0, 0, 0], [-0.46, -0.23, 0, 0.23, 0.46], -0.24),
        );
        m.group({ at: [0.08, -0.13, 0.36], turn: [1.35, 0, 0] }, () => glare(m, EMBER, [0.22, 0, 0], 1.35));
      });
    }),
  );
}

export function djinn(m: Modeller): void {
  const skin = { top: '#9ce0ff' };
  const blue = '#3c8cf4';
  m.group({ at: [0.3, 0, 0.1] }, () => {
    m.lathe(GOLD, '.17 0, .06 .07, .26 .18, .2 .28, .05 .33, 0 .42', METAL);
    m.tube(GOLD, '-.16 .18, -.38 .22, -.5 .36', [0.09, 0.06, 0.04], METAL);
    m.tube(GOLD, '.2 .26, .42 .32, .42 .14, .18 .12', [0.03, 0.03, 0.03, 0.03, 0.03]);
  });
  m.bone('body', [0, 0, 0], () => {
    const smoke = '-.2 .36 .1, -.3 .55 .1, .1 .68, .06 .86, 0 1.02';
    m.tube('#c8ecff', smoke, [0.03, 0.07, 0.11, 0.16, 0.2, 0.25], { sides: 6, top: blue, glow: 0.3 });
    m.lathe(CARNELIAN, '.24 .9, .31 .96, .28 1.06');
    m.lathe(blue, '.25 1.02, .5 1.36, .42 1.5, 0 1.56', { ...skin, scale: [1, 1, 0.7] });
    m.group({ at: [0, 1.72, 0.1] }, () => {
      m.ball(blue, [0, 0, 0], [0.29, 0.28, 0.28], { ...skin, sides: 8, rings: 5 });
      glare(m, LINEN, [0.12, 0.02, 0.27], 0.7);
      m.tube(EBONY, '0 -.18 .2, 0 -.38 .3, -.1 -.46 .38', [0.11, 0.07, 0]);
      both((_, on) => m.tube(EBONY, on('0 -.09 .3, .18 -.15 .3, .34 -.04 .26'), [0.04, 0.05, 0], NO_INK));
      m.lathe(LINEN, '.27 .1, .44 .24, .4 .42, .16 .54, 0 .7', { sides: 10 });
      m.ball(CARNELIAN, [0, 0.26, 0.41], [0.09, 0.11, 0.06], { sides: 4, rings: 2, glow: 0.6 });
      m.tube('#ff5ca8', '0 .32 .4, .04 .62 .38, .24 .78 .3', [0.03, 0.09, 0]);
    });
  });
  both((side, on) =>
    m.bone(armOn(side), [side * 0.42, 1.38, 0], () => {
      m.tube(blue, on('.38 1.4, .7 1.2 .1, .78 1.5 .2'), [0.19, 0.15, 0.12, 0.1], { ...skin, sides: 5 });
      m.ball(GOLD, [side * 0.78, 1.46, 0.19], [0.15, 0.09, 0.15], METAL);
      m.ball(skin.top, [side * 0.79, 1.63, 0.21], 0.15);
    }),
  );
}
