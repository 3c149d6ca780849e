/** The three who keep the lairs. */
import type { Modeller } from '../../../../kit/three/model.ts';
import { rosette } from '../../../../kit/three/solids.ts';
import * as toy from '../../../../kit/three/toy-body.ts';
import { GOLD, METAL, NO_INK } from '../../../../kit/three/toy-body.ts';
import { mirrored } from '../looks/cuts.ts';
import { armOn, BALE, both, CARNELIAN, collar, EBONY, EMBER, glare, HEWN, LAPIS } from './parts.ts';
import { LINEN, LIT, TURQUOISE } from './parts.ts';

/** The cobra on a royal brow. */
function uraeus(m: Modeller, y: number, z: number): void {
  m.plate(CARNELIAN, [0, y, z], mirrored('.03 -.08, .08 .08, .05 .18, 0 .22'), 0.06, { glow: 0.4 });
}

/** Her wings are her arms. */
export function sphinx(m: Modeller): void {
  const [hide, pale] = ['#d8923c', '#ffe0a0'];
  m.bone('body', [0, 0, 0], () => {
    m.tube(hide, '.85 .3 -.5, .45 .36 -.3, 0 .5 0, 0 .95 .1', [0, 0.36, 0.36, 0.42, 0.4, 0.2], {
      sides: 7,
      top: pale,
    });
    m.ball(hide, [0.6, 0.28, -0.08], [0.3, 0.3, 0.26], { top: pale });
    m.group({ at: [0, -0.02, 0.14] }, () => collar(m, LAPIS, 1.1));
  });
  m.ball(pale, [0.56, 0.08, 0.2], [0.15, 0.1, 0.22]);
  m.bone('tail', [0.8, 0.3, -0.4], () => {
    m.tube(hide, '.8 .25 -.4, 1.12 .25 -.3, 1.2 .6 -.3', [0.05, 0.05, 0.04, 0.04]);
    m.ball(EBONY, [1.2, 0.68, -0.3], [0.09, 0.14, 0.09]);
  });
  both((side, on) => {
    m.bone(side < 0 ? 'legA' : 'legB', [0, 0.5, 0.2], () => {
      m.tube(hide, on('.24 .6 .2, .27 .16 .36, .27 .1 .62'), [0.17, 0.14, 0.12], { sides: 5, top: pale });
      m.ball(pale, [side * 0.27, 0.11, 0.7], [0.17, 0.12, 0.19]);
    });
    m.bone(armOn(side), [side * 0.3, 0.8, -0.15], () =>
      m.group({ at: [side * 0.28, 0.72, -0.2], turn: [0, 0.25, 0] }, () => {
        const wing = on(
          '0 0, .5 .02, .44 .16, .78 .24, .66 .38, .98 .56, .8 .64, 1.06 .94, .84 .92, 1 1.3, .46 .92, .1 .5',
        );
        m.plate(LAPIS, [0, 0, 0], wing, 0.07, { top: TURQUOISE });
        m.decal(LINEN, [0, 0.04, 0.045], wing, { scale: 0.72 });
        m.decal(GOLD, [0, 0.06, 0.055], wing, { scale: 0.48 });
      }),
    );
  });
  toy.head(
    m,
    () =>
      m.group({ at: [0, 0, 0.16] }, () => {
        m.ball('#f8c070', [0, 0, 0], [0.38, 0.39, 0.38], { sides: 8, rings: 5 });
        m.lathe(EBONY, '.54 -.46, .47 0, .44 .16', { sides: 7, gap: 1.8 });
        m.lathe(EBONY, '.45 .13, .38 .33, 0 .44');
        m.lathe(GOLD, '.56 -.52, .55 -.42', { sides: 7, gap: 1.8, ...NO_INK });
        m.lathe(GOLD, '.47 .16, .44 .27', NO_INK);
        m.plate(GOLD, [0, 0.3, 0.2], mirrored('.3 0, .4 .32, .22 .2, .17 .44, .08 .26, 0 .58'), 0.06, METAL);
        uraeus(m, 0.28, 0.44);
        glare(m, TURQUOISE, [0.16, -0.02, 0.36], 0.95);
        m.decal('#a02434', [0, -0.22, 0.34], '-.09 .01, 0 -.04, .12 .04, 0 .01', { turn: [0.3, 0, 0] });
      }),
    0.92,
  );
}

export function pharaoh(m: Modeller): void {
  m.bone('body', [0, 0, 0], () => {
    m.lathe(LINEN, '0 0, .16 .02, .22 .2, .36 .5');
    m.lathe(EBONY, '.3 .5, .38 .8, .14 .98');
    m.lathe(GOLD, '.38 .46, .34 .58', METAL);
    m.plate(GOLD, [0, 0.3, 0.33], mirrored('0 -.26, .16 -.16, .08 .2'), 0.04, { turn: [0.25, 0, 0] });
    collar(m, TURQUOISE, 1.15);
    m.plate('#e8401c', [0, 1.36, -0.46], rosette(24, 0.76), 0.05, { scale: 0.92, top: '#ff9a2a', glow: 0.7 });
  });
  m.bone('tail', [0, 0.9, -0.2], () => {
    const cloak = mirrored('0 -.7, .24 -.84, .4 -.66, .7 -.78, .4 0');
    m.plate('#3c1460', [0, 0.92, -0.26], cloak, 0.06, { top: '#8a34c0' });
  });
  toy.head(m, () => {
    m.plate(GOLD, [0, 0, -0.04], mirrored('.2 -.4, .64 -.3, .56 .1, .36 .42, 0 .5'), 0.3);
    both((_, on) => {
      for (const [y, reach] of [
        [-0.27, 0.62],
        [-0.09, 0.585],
        [0.09, 0.54],
        [0.26, 0.44],
      ] as const)
        m.decal(LAPIS, [0, y, 0.12], on(`.2 0, ${reach} 0, ${reach - 0.03} .09, .2 .09`));
      m.plate(LAPIS, [0, -0.3, 0.3], on('.22 .1, .38 .1, .34 -.34, .22 -.34'), 0.08, { top: GOLD });
    });
    m.ball('#f0a828', [0, -0.02, 0.1], [0.33, 0.37, 0.33], { ...METAL, sides: 8, rings: 5, top: '#ffe890' });
    m.lathe(LAPIS, '.35 .15, .29 .32, 0 .43', { at: [0, 0, 0.1] });
    m.tube(LAPIS, '0 -.32 .34, 0 -.62 .42', [0.06, 0.09, 0.08]);
    uraeus(m, 0.26, 0.45);
    glare(m, BALE, [0.14, 0, 0.42], 0.9);
    m.decal(EBONY, [0, -0.2, 0.41], '-.1 -.03, 0 .02, .1 -.03, 0 -.01');
  });
  const raised = { sleeve: LINEN, hand: GOLD, fist: [0.8, 0.72, 0.26] } as const;
  toy.arm(m, 'weaponArm', { ...raised, turn: [0, 0, 0.15] }, () => {
    const crook = '0 -.5, 0 .2, 0 .7, -.14 .98, -.34 .86, -.28 .62';
    m.tube(TURQUOISE, crook, [0.045, 0.05, 0.05, 0.05, 0.055, 0.06, 0.06, 0.06, 0.06, 0.06, 0.04], {
      top: GOLD,
    });
  });
  toy.arm(m, 'offArm', { ...raised, turn: [0, 0, -0.2] }, () => {
    m.tube(TURQUOISE, '0 -.2, 0 .66', [0.045, 0.05], { top: GOLD });
    for (const x of [0.14, 0.27, 0.4])
      m.tube(CARNELIAN, `0 .66, ${x * 0.7} .54, ${x} ${0.1 + x * 0.4}`, [0.02, 0.035, 0.06], { top: GOLD });
  });
}

/** A king's statue, cracked by the fire inside it. One fist is far the greater. */
export function colossus(m: Modeller): void {
  const [basalt, fire] = ['#24304c', '#ff8a24'];
  const hewn = { ...HEWN, top: '#5c7ca0' };
  m.bone('body', [0, 0, 0], () => {
    m.lathe(LINEN, '0 .34, .46 .36, .32 .68', { ...HEWN, sides: 6, scale: [1, 1, 0.75] });
    m.plate(GOLD, [0, 0.48, 0.33], mirrored('.17 -.2, .08 .2'), 0.05, METAL);
    m.lathe(basalt, '.3 .66, .66 1.2, .5 1.36, 0 1.4', { ...hewn, sides: 6, scale: [1, 1, 0.62] });
    m.group({ at: [0, 0.42, 0.03], scale: [1, 1, 0.8] }, () => collar(m, CARNELIAN, 1.35));
    m.group({ at: [0, 0.94, 0.3], turn: [0.32, 0, 0] }, () => {
      m.decal(fire, [0, 0, 0], rosette(10, 0.35), { ...LIT, scale: 0.24, turn: [0, 0, 0.3] });
      m.spot(EMBER, [0, 0, 0.01], 0.08, 0.08, LIT);
    });
  });
  m.bone('head', [0, 1.35, 0], () =>
    m.group({ at: [0, 1.56, 0.12] }, () => {
      m.box(basalt, [0, 0, 0], [0.44, 0.42, 0.4], hewn);
      m.box(GOLD, [0, -0.28, 0.2], [0.12, 0.24, 0.1], METAL);
      m.plate(hewn.top, [0, -0.04, 0.22], '-.05 -.06, .05 -.06, 0 .12', 0.06, NO_INK);
      both((_, on) => m.decal(EMBER, [0, 0.03, 0.21], on('.05 -.03, .18 -.03, .2 .08, .05 .03'), LIT));
      m.lathe(CARNELIAN, '.29 .15, .37 .42, .2 .42', { ...HEWN, sides: 6 });
      m.lathe(LINEN, '.22 .4, .23 .56, .08 .8, .11 .87, 0 .94', { sides: 6 });
      m.lathe(GOLD, '.31 .13, .33 .22', { sides: 6, ...NO_INK });
    }),
  );
  both((side, on) => {
    m.bone(side < 0 ? 'legA' : 'legB', [0, 0.5, 0], () => {
      m.box(basalt, [side * 0.24, 0.24, 0], [0.26, 0.4, 0.28], hewn);
      m.box(basalt, [side * 0.26, 0.07, 0.08], [0.34, 0.14, 0.46], hewn);
    });
    const size = side < 0 ? 0.62 : 0.36;
    m.bone(armOn(side), [side * 0.62, 1.2, 0], () => {
      m.lathe(GOLD, '.34 0, .26 .2, 0 .34', { ...METAL, ...HEWN, sides: 4, at: [side * 0.7, 1.16, 0] });
      m.tube(basalt, on('.68 1.2, .86 .7 .14'), [0.2, 0.18], hewn);
      m.group({ at: [side * 0.88, 0.66, 0.2], scale: size }, () => {
        m.box(GOLD, [0, 0.1, 0], [0.84, 0.26, 0.84], METAL);
        m.box(basalt, [0, -0.42, 0], [1, 0.82, 0.96], hewn);
        for (const x of [-0.25, 0, 0.25])
          m.decal(fire, [x, -0.58, 0.49], '-.035 -.24, .035 -.24, 0 .26', LIT);
      });
    });
  });
}
