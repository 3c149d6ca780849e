import { SIDES, type Modeller } from '../../../../kit/three/model.ts';
import { rosette } from '../../../../kit/three/solids.ts';
import { eyes, fourLegs, NO_INK, PUPIL } from '../../../../kit/three/toy-body.ts';
import { BONE, BRONZE, CRIMSON, EMBER, SCARLET, WINE } from './palette.ts';

export function hound(m: Modeller): void {
  const fur = '#4a3a40';
  fourLegs(m, fur, BRONZE, [0.17, 0.5, 0.32], 0.11);
  m.bone('body', [0, 0, 0], () => {
    m.tube('#33262e', '0 .56 -.56, 0 .56 0, 0 .66 .48', [0, 0.2, 0.21, 0.3, 0.18], {
      sides: 6,
      top: '#6a5052',
    });
    m.tube(SCARLET, '0 .66 .3, 0 .75 .43', [0.32, 0.32], { sides: 6 });
  });
  m.bone('tail', [0, 0.6, -0.45], () => m.tube(fur, '0 .6 -.42, 0 .8 -.7, 0 1.12 -.72', [0.06, 0.1, 0]));
  m.bone('head', [0, 0.7, 0.4], () =>
    m.group({ at: [0, 0.9, 0.58] }, () => {
      m.ball(fur, [0, 0, 0], [0.3, 0.27, 0.29], { sides: 7, top: '#75595a' });
      m.ball(BRONZE, [0, -0.1, 0.3], [0.15, 0.12, 0.25], { sides: 5 });
      m.ball(PUPIL, [0, -0.04, 0.53], 0.065, { sides: 4, rings: 2, ...NO_INK });
      eyes(m, { colour: EMBER, glow: 1, at: [0.12, 0.06, 0.27] });
      for (const side of SIDES) {
        m.tube(fur, `${side * 0.16} .14 -.04, ${side * 0.28} .62 -.1`, [0.14, 0], { top: CRIMSON });
        m.tube(BONE, `${side * 0.09} -.15 .42, ${side * 0.09} -.32 .43`, [0.04, 0], { sides: 3, ...NO_INK });
      }
    }),
  );
}

export function lion(m: Modeller): void {
  const fur = '#f0a43c';
  const mane = '#c4452a';
  fourLegs(m, fur, '#ffd991', [0.25, 0.55, 0.42], 0.17);
  m.bone('body', [0, 0, 0], () =>
    m.tube('#d9822b', '0 .6 -.78, 0 .6 0, 0 .66 .5', [0, 0.32, 0.32, 0.38, 0.3], { sides: 6, top: fur }),
  );
  m.bone('tail', [0, 0.7, -0.6], () => {
    m.tube(fur, '0 .7 -.6, 0 .85 -1, 0 1.25 -1.05', [0.06, 0.05, 0.05], { sides: 3 });
    m.ball(WINE, [0, 1.34, -1.04], [0.13, 0.19, 0.13], { sides: 4, rings: 3 });
  });
  m.bone('head', [0, 0.7, 0.4], () =>
    m.group({ at: [0, 0.98, 0.62] }, () => {
      m.plate(WINE, [0, 0, -0.05], rosette(16, 0.75), 0.28, { scale: 0.72, top: mane });
      m.ball('#8f2c2a', [0, 0, -0.14], [0.56, 0.56, 0.42], { top: mane, ...NO_INK });
      m.ball(fur, [0, 0, 0.16], [0.38, 0.36, 0.32], { sides: 8 });
      m.ball(BONE, [0, -0.14, 0.42], [0.21, 0.14, 0.15], { rings: 3, ...NO_INK });
      m.decal(PUPIL, [0, -0.07, 0.56], '-.08 .03, 0 -.07, .08 .03');
      eyes(m, { at: [0.14, 0.08, 0.455] });
      for (const side of SIDES)
        m.ball(fur, [side * 0.29, 0.3, 0.17], 0.11, { sides: 4, rings: 3, ...NO_INK });
    }),
  );
}
