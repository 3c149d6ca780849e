import {
  BONE,
  BRONZE,
  COAL,
  CRIMSON,
  EMBER,
  PLUM,
  SCARLET,
  VENOM,
  WINE,
} from '../../../../colosseum/cast/palette.ts';
import { SIDES, type Modeller } from '../../../../kit/three/model.ts';
import { rosette } from '../../../../kit/three/solids.ts';
import { eyes, fourLegs, METAL, NO_INK, PUPIL, QUARTER_TURN } from '../../../../kit/three/toy-body.ts';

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

export function boar(m: Modeller): void {
  const hide = '#5a3636';
  const back = '#8f5a48';
  fourLegs(m, hide, COAL, [0.28, 0.36, 0.34], 0.14);
  m.bone('body', [0, 0, 0], () => {
    m.tube(hide, '0 .56 -.74, 0 .62 -.1, 0 .68 .5', [0, 0.38, 0.46, 0.56, 0.4], { sides: 7, top: back });
    const bristles = '-.6 -.1, -.72 .22, -.42 .14, -.42 .48, -.14 .3, -.06 .68, .16 .42, .34 .72, .5 .1';
    m.plate(WINE, [0, 0.92, 0], bristles, 0.16, { turn: [0, -QUARTER_TURN, 0], top: SCARLET });
  });
  m.bone('tail', [0, 0.7, -0.65], () =>
    m.tube(back, '0 .7 -.65, .12 .86 -.88, -.1 .98 -.84', [0.06, 0.06, 0.05, 0], { sides: 3 }),
  );
  m.bone('head', [0, 0.6, 0.4], () =>
    m.group({ at: [0, 0.62, 0.66] }, () => {
      m.ball(hide, [0, 0, 0], [0.42, 0.38, 0.4], { sides: 7, top: back });
      m.lathe('#e58f88', '.23 0, .21 .3, 0 .31', {
        at: [0, -0.1, 0.26],
        turn: [QUARTER_TURN, 0, 0],
        sides: 6,
      });
      eyes(m, { colour: EMBER, glow: 1, at: [0.17, 0.16, 0.345] });
      for (const side of SIDES) {
        m.spot(PUPIL, [side * 0.08, -0.1, 0.58], 0.045, 0.07);
        m.tube(hide, `${side * 0.24} .22 -.08, ${side * 0.52} .52 -.16`, [0.15, 0], { top: CRIMSON });
        const tusk = `${side * 0.18} -.2 .34, ${side * 0.52} -.14 .54, ${side * 0.6} .4 .66`;
        m.tube(BONE, tusk, [0.1, 0.11, 0.08, 0], { glow: 0.3 });
      }
    }),
  );
}

/** Its tail is its weapon arm, and both claws are the other. */
export function scorpion(m: Modeller): void {
  const shell = { ...METAL, top: '#a24f9e' };
  const dark = '#3d2148';
  for (const side of SIDES) {
    for (const pair of [-1, 0, 1]) {
      m.bone((pair === 0) === side < 0 ? 'legA' : 'legB', [0, 0.5, pair * 0.2], () => {
        const leg = `${side * 0.2} .3 ${pair * 0.2}, ${side * 0.56} .42 ${pair * 0.28 - 0.1}, ${side * 0.76} 0 ${pair * 0.38 - 0.16}`;
        m.tube(dark, leg, [0.07, 0.07, 0.02], { sides: 3 });
      });
    }
    m.bone('offArm', [0, 0.3, 0.3], () => {
      m.tube(dark, `${side * 0.2} .3 .3, ${side * 0.56} .34 .56`, [0.08, 0.08], { sides: 3 });
      const claw = '0 -.1, .22 .08, .22 .36, .06 .62, .03 .26, -.1 .52, -.22 .28, -.18 .04';
      m.plate(CRIMSON, [side * 0.56, 0.36, 0.54], claw, 0.18, { turn: [1.3, -side * 0.2, 0], top: SCARLET });
    });
  }
  m.bone('body', [0, 0, 0], () => {
    m.ball(dark, [0, 0.32, -0.2], [0.34, 0.22, 0.42], shell);
    m.ball(dark, [0, 0.36, 0.24], [0.36, 0.27, 0.32], shell);
    eyes(m, { colour: VENOM, glow: 1, at: [0.13, 0.44, 0.53] });
  });
  m.bone('weaponArm', [0, 0.35, -0.45], () => {
    const arch = '0 .34 -.45, 0 .7 -.88, 0 1.3 -.82, 0 1.56 -.34';
    m.tube(PLUM, arch, [0.16, 0.2, 0.12, 0.19, 0.11, 0.17, 0.1], { sides: 5, ...shell });
    m.tube(VENOM, '0 1.56 -.44, 0 1.56 -.06, 0 1.22 .22', [0.06, 0.25, 0.11, 0], { sides: 5, glow: 0.6 });
  });
}
