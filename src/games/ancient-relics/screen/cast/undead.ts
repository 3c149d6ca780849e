/** The guardians that were buried here, or served those who were. */
import type { Modeller } from '../../../../kit/three/model.ts';
import * as toy from '../../../../kit/three/toy-body.ts';
import { GOLD, METAL, NO_INK } from '../../../../kit/three/toy-body.ts';
import { mirrored } from '../looks/cuts.ts';
import { armOn, BALE, both, CARNELIAN, collar, DUSK, EBONY, EMBER, glare, LAPIS } from './parts.ts';
import { LINEN, LIT, TURQUOISE } from './parts.ts';

export function mummy(m: Modeller): void {
  const [wrap, stain] = ['#efe6cc', '#a89a80'];
  toy.legs(m, wrap, wrap, 1.1);
  m.bone('body', [0, 0, 0], () => {
    m.lathe(stain, '0 .3, .28 .32, .34 .8, .14 .98');
    for (const [y, roll] of [
      [0.4, 0.2],
      [0.57, -0.2],
      [0.74, 0.18],
    ] as const)
      m.lathe(wrap, '.33 -.07, .35 .07', { at: [0, y, 0], turn: [0, 0, roll] });
  });
  toy.head(m, () =>
    m.group({ turn: [0, 0.45, -0.22] }, () => {
      m.ball(EBONY, [0, 0, 0], [0.38, 0.38, 0.37], { sides: 8, rings: 5 });
      m.lathe(wrap, '.42 0, .36 .17, .2 .28, 0 .31', { at: [0, 0.13, 0], turn: [-0.1, 0, -0.2] });
      m.lathe(wrap, '0 -.24, .28 -.2, .42 0', { at: [0, -0.17, 0], turn: [0, 0, 0.12] });
      m.lathe(LINEN, '.44 -.06, .43 .06', { at: [0, 0.1, 0], turn: [0, 0, -0.62] });
      m.spot(BALE, [-0.13, -0.02, 0.39], 0.125, 0.125, { ...LIT, sides: 8 });
      m.spot(EBONY, [-0.15, -0.02, 0.4], 0.045);
      const loose = '0 0, .25 .2, .5 .1, .74 .3, .66 .08, .5 -.06, .26 .04, .06 -.14';
      m.plate(wrap, [0.26, 0.28, -0.1], loose, 0.04);
    }),
  );
  toy.arm(m, 'offArm', { sleeve: wrap, hand: stain, fist: [0.26, 0.86, 0.72] }, () =>
    m.plate(wrap, [0, 0, -0.2], '-.06 0, .06 0, .1 -.25, .03 -.55, -.02 -.42, -.02 -.25', 0.03),
  );
  toy.arm(m, 'weaponArm', { sleeve: wrap, hand: stain, fist: [0.42, 0.98, 0.68] }, () => {
    for (const y of [-0.16, -0.32, -0.48])
      m.ball('#c2cbdc', [0, y, 0], [0.06, 0.1, 0.06], { sides: 4, rings: 3 });
    m.ball(EBONY, [0, -0.72, 0], 0.21, { ...METAL, sides: 8, top: DUSK });
  });
}

export function jackal(m: Modeller): void {
  toy.legs(m, EBONY, GOLD);
  toy.torso(m, EBONY, CARNELIAN, LINEN);
  m.bone('body', [0, 0, 0], () => collar(m, TURQUOISE));
  toy.head(m, () => {
    m.lathe(LAPIS, '.46 -.42, .4 .1, .2 .3', { sides: 6, gap: 2.4 });
    m.ball(EBONY, [0, 0, 0.04], [0.34, 0.33, 0.35], { sides: 8, rings: 5, top: DUSK });
    m.tube(EBONY, '0 -.1 .2, 0 -.16 .82', [0.2, 0.14, 0.08], { sides: 5, top: DUSK });
    m.ball(GOLD, [0, -0.14, 0.82], 0.08, { sides: 4, rings: 3 });
    glare(m, EMBER, [0.16, 0.1, 0.36], 0.9);
    both((_, on) => {
      const ear = on('.06 0, .36 -.04, .38 .36, .3 .78, .12 .36');
      m.plate(EBONY, [0, 0.2, 0], ear, 0.1, { top: DUSK });
      m.decal(GOLD, [0, 0.2, 0.06], on('.17 .1, .3 .08, .29 .56'));
    });
  });
  toy.arm(m, 'offArm', { sleeve: EBONY, hand: GOLD });
  toy.arm(
    m,
    'weaponArm',
    { sleeve: EBONY, hand: GOLD, fist: [0.64, 0.6, 0.3], turn: [0.1, 0.4, 0.12] },
    () => {
      const sickle =
        '.04 -.16, .04 .42, -.14 .56, -.18 .8, -.04 1.04, .12 1.2, -.22 1.1, -.42 .8, -.34 .46, -.05 .32, -.05 -.16';
      m.plate('#f0a830', [0, 0, 0], sickle, 0.06, { ...METAL, top: '#fff0a8' });
    },
  );
}

export function wraith(m: Modeller): void {
  const shroud = { top: '#e4fbff', glow: 0.45 };
  const mist = '#4aa8e8';
  m.bone('tail', [0, 0.9, 0], () => {
    const wisp = '0 1.1, 0 .7, .16 .36 -.05, .5 .22 -.1, .76 .46 -.1';
    m.tube(mist, wisp, [0.24, 0.38, 0.36, 0.27, 0.18, 0.12, 0.07, 0], { ...shroud, sides: 7 });
  });
  m.bone('head', [0, 1, 0], () =>
    m.group({ at: [0, 1.36, 0.04] }, () => {
      m.ball('#14102c', [0, -0.02, 0.02], [0.35, 0.35, 0.33], { ...LIT, sides: 8 });
      m.lathe('#9cdcf8', '.34 -.36, .46 -.08, .42 .2', { ...shroud, sides: 7, gap: 1.7 });
      m.tube('#c8f0ff', '0 .17 .03, 0 .44 -.04, .2 .62 -.16, .52 .56 -.2', [0.45, 0.3, 0.14, 0], {
        ...shroud,
        sides: 7,
      });
      both((_, on) => m.decal('#7dfff0', [0, 0, 0.37], on('.04 -.04, .12 -.12, .21 -.06, .23 .08'), LIT));
    }),
  );
  both((side, on) =>
    m.bone(armOn(side), [side * 0.25, 1, 0], () => {
      const sleeve = on('.15 .1, .66 .04, .6 -.4, .5 -.2, .42 -.46, .32 -.22, .2 -.3');
      m.plate(mist, [0, 0.95, 0.14], sleeve, 0.12, shroud);
      if (side > 0) return;
      m.tube(EBONY, '-.42 .4 .26, -.68 1.2 .26, -.8 2.3 .26', [0.04, 0.05, 0.05]);
      const blade = '-.08 -.08, .3 0, .62 -.06, .94 -.26, .72 .1, .34 .26, -.1 .16';
      m.plate('#b0a4f0', [-0.8, 2.3, 0.26], blade, 0.05, { ...METAL, top: LINEN });
    }),
  );
}

/** It wears the mask of an ibis, and the moon for a crown. */
export function priest(m: Modeller): void {
  toy.legs(m, EBONY, EBONY);
  m.bone('body', [0, 0, 0], () => {
    m.lathe('#4a1c7c', '.52 .06, .34 .5, .3 .8, .15 .98', { top: '#9a44d8' });
    m.lathe(GOLD, '.54 .06, .5 .16', NO_INK);
    m.plate(LINEN, [0, 0.42, 0.4], mirrored('.15 -.34, .09 .3'), 0.03, { turn: [-0.3, 0, 0] });
    collar(m, CARNELIAN);
  });
  toy.head(m, () => {
    m.lathe(EBONY, '.42 -.44, .38 .1, .2 .3, 0 .33', { sides: 6, gap: 2.2 });
    m.ball(LINEN, [0, -0.02, 0.06], [0.31, 0.32, 0.32], { sides: 8, rings: 5 });
    m.tube(CARNELIAN, '0 -.08 .28, -.08 0 .72, -.2 -.14 1.08, -.26 -.46 1.22', [0.13, 0.1, 0.07, 0.05, 0], {
      sides: 5,
    });
    glare(m, BALE, [0.17, 0.08, 0.33], 0.8);
    m.plate(GOLD, [0, 0.3, 0], mirrored('0 0, .3 .08, .46 .3, .42 .6, .3 .3, 0 .16'), 0.08, METAL);
    m.ball('#e8e0ff', [0, 0.72, 0], [0.24, 0.24, 0.08], { sides: 10, rings: 6, glow: 0.6 });
  });
  toy.arm(m, 'weaponArm', { sleeve: '#9a44d8', hand: LINEN, fist: [0.5, 0.62, 0.3] });
  toy.arm(
    m,
    'offArm',
    { sleeve: '#9a44d8', hand: LINEN, fist: [0.72, 0.7, -0.25], turn: [0, 0, -0.12] },
    () => {
      m.tube(EBONY, '0 -.7, 0 .6', [0.04, 0.045]);
      m.lathe(GOLD, '0 .52, .18 .66, .21 .74', METAL);
      m.tube('#3cdc50', '0 .7, .03 .95, -.04 1.26', [0.12, 0.19, 0.1, 0], {
        ...LIT,
        sides: 5,
        top: '#e8ffb0',
      });
    },
  );
}
