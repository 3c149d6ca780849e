/** The guardians that crawl, coil, climb and grow. */
import type { Modeller } from '../../../../kit/three/model.ts';
import * as toy from '../../../../kit/three/toy-body.ts';
import { GOLD, METAL, NO_INK, PUPIL, QUARTER_TURN } from '../../../../kit/three/toy-body.ts';
import { mirrored } from '../looks/cuts.ts';
import { BALE, both, CARNELIAN, DUSK, EBONY, EMBER, glare, LINEN, LIT, MAW } from './parts.ts';
import { armOn, sixLegs, teeth } from './parts.ts';

export function beetle(m: Modeller): void {
  sixLegs(m, EBONY);
  m.bone('body', [0, 0, 0], () => {
    m.ball(EBONY, [0, 0.3, -0.1], [0.42, 0.2, 0.55]);
    both((side) => {
      const shell = { ...METAL, sides: 8, rings: 5, top: '#3cf0b4' };
      m.ball('#1a3a9c', [side * 0.15, 0.52, -0.2], [0.38, 0.42, 0.56], shell);
    });
    m.tube(GOLD, '0 .46 .14, 0 .45 .28', [0.45, 0.38], { sides: 8, ...METAL });
  });
  m.bone('head', [0, 0.4, 0.3], () => {
    m.ball(EBONY, [0, 0.42, 0.44], [0.34, 0.29, 0.28], { sides: 8, top: DUSK });
    glare(m, EMBER, [0.16, 0.42, 0.7], 0.95);
    m.tube(GOLD, '0 .52 .56, 0 .82 .84, 0 1.2 .76', [0.14, 0.12, 0.08, 0.07], { ...METAL, sides: 5 });
    both((_, on) => m.tube(GOLD, on('0 1.12 .78, .16 1.3 .74, .16 1.5 .6'), [0.08, 0.06, 0], METAL));
  });
}

export function cobra(m: Modeller): void {
  const [scales, belly] = ['#0e4030', '#fff4c0'];
  const coil =
    '.75 .42 -.1, .62 .12 .1, .2 .14 .46, -.42 .15 .2, -.25 .17 -.35, .3 .26 -.2, .2 .36 .16, -.1 .42 .05';
  const girths = [0, 0.08, 0.12, 0.15, 0.16, 0.17, 0.17, 0.18, 0.18, 0.18, 0.18, 0.18, 0.18, 0.17];
  m.tube(scales, coil, girths, { sides: 6, top: '#2c8c3c' });
  m.bone('body', [0, 0, 0], () => {
    m.tube('#3ca03c', '0 .3 0, -.12 .62 .1, 0 .95 0, 0 1.45 .05', [0.2, 0.19, 0.17, 0.16, 0.16], {
      sides: 6,
    });
    const hood = mirrored('.14 -.62, .44 -.3, .64 .06, .56 .36, .26 .54');
    m.plate(scales, [0, 1.32, -0.02], hood, 0.14, { top: '#145838' });
    m.decal('#ffc04a', [0, 1.3, 0.06], hood, { scale: 0.8, top: belly, glow: 0.7 });
    both((side, on) => {
      for (const y of [0, -0.2])
        m.decal(MAW, [side * y * 0.5, 1.28 + y, 0.075], on('.16 0, .47 .1, .45 -.02'));
    });
    for (const y of [0.84, 0.98, 1.12]) m.ball(belly, [-0.02, y, 0.12], [0.14, 0.075, 0.1], NO_INK);
    m.group({ at: [0, 1.58, 0.26] }, () => {
      m.ball('#3ca03c', [0, 0, 0], [0.3, 0.2, 0.36], { sides: 8, top: '#8ce04a' });
      m.ball(MAW, [0, -0.17, 0.02], [0.21, 0.14, 0.26], NO_INK);
      m.ball(belly, [0, -0.3, 0.02], [0.19, 0.06, 0.26], { turn: [0.35, 0, 0] });
      glare(m, '#ff5a3c', [0.15, 0.08, 0.29], 0.85);
      teeth(m, [0, -0.08, 0.28], [-0.12, 0.12], -0.18);
      const tongue = '-.025 0, .025 0, .03 -.2, .11 -.34, 0 -.26, -.11 -.34, -.03 -.2';
      m.plate(CARNELIAN, [0, -0.22, 0.26], tongue, 0.03, { turn: [-0.9, 0, 0] });
    });
  });
}

/** Both claws are one arm. */
export function scorpion(m: Modeller): void {
  const shell = { ...METAL, top: '#ff6a3c' };
  const rust = '#8c1428';
  sixLegs(m, MAW);
  m.bone('body', [0, 0, 0], () => {
    m.ball(rust, [0, 0.36, -0.22], [0.36, 0.25, 0.4], shell);
    m.ball(rust, [0, 0.5, 0.22], [0.38, 0.36, 0.34], { ...shell, sides: 8 });
    glare(m, EMBER, [0.15, 0.56, 0.54], 1);
    for (const z of [0.14, -0.1, -0.32]) m.tube(LINEN, `0 .55 ${z}, 0 .92 ${z - 0.12}`, [0.1, 0]);
  });
  both((side, on) =>
    m.bone('offArm', [0, 0.3, 0.3], () => {
      m.tube(MAW, on('.25 .3 .3, .62 .24 .3'), [0.08, 0.08]);
      const claw = on('0 -.12, .22 .04, .24 .34, .04 .62, .04 .24, -.14 .48, -.22 .22, -.16 0');
      m.plate(rust, [side * 0.64, 0.26, 0.32], claw, 0.17, { ...shell, turn: [0.2, 0.5, -side * 0.35] });
    }),
  );
  m.bone('tail', [0, 0.35, -0.45], () => {
    const joints = ['.48 -.6', '.74 -.78', '1.04 -.82', '1.32 -.7', '1.52 -.46'];
    joints.forEach((joint, place) => {
      const [y = 0, z = 0] = joint.split(' ').map(Number);
      m.ball(rust, [0, y, z], 0.2 - place * 0.012, shell);
    });
    m.tube(BALE, '0 1.56 -.36, 0 1.56 0, 0 1.2 .26', [0.06, 0.23, 0.1, 0], { sides: 6, glow: 0.6 });
  });
}

export function monkey(m: Modeller): void {
  const [fur, skin] = ['#6a3a24', '#ffd0a0'];
  toy.legs(m, fur, skin);
  toy.torso(m, '#8a3cc0', GOLD, fur, 0.8);
  m.bone('tail', [0, 0.4, -0.2], () => {
    const curl = '.1 .36 -.2, .66 .3 -.3, .98 .7 -.3, .9 1.14 -.3, .66 1.04 -.3, .76 .86 -.3';
    m.tube(fur, curl, [0.07, 0.07, 0.07, 0.07, 0.07, 0.07, 0.07, 0.07, 0.06, 0.06, 0.03]);
  });
  toy.head(m, () => {
    m.ball(fur, [0, 0, 0], [0.43, 0.38, 0.38], { sides: 8, rings: 5, top: '#9a5c34' });
    both((side) => {
      m.ball(fur, [side * 0.54, 0.06, 0], [0.22, 0.23, 0.08], { sides: 8 });
      m.spot('#f0988a', [side * 0.55, 0.06, 0.085], 0.13, 0.14);
      m.ball(skin, [side * 0.13, 0.04, 0.24], [0.19, 0.2, 0.15], NO_INK);
    });
    toy.eyes(m, { at: [0.14, 0.06, 0.395] });
    m.ball(skin, [0, -0.17, 0.25], [0.3, 0.17, 0.2], { sides: 8, ...NO_INK });
    const grin = mirrored('0 -.09, .13 -.05, .21 .06, 0 .02');
    m.decal(PUPIL, [0, -0.17, 0.45], grin, { scale: 1.2 });
    m.decal(LINEN, [0, -0.17, 0.46], grin, { ...LIT, scale: 0.85 });
    m.group({ at: [0.08, 0.31, 0], turn: [0, 0, -0.25] }, () => {
      m.lathe(CARNELIAN, '.23 0, .17 .32, 0 .32');
      m.tube(GOLD, '0 .32, .2 .38, .3 .14', [0.02, 0.03, 0.06]);
    });
  });
  toy.arm(m, 'offArm', { sleeve: fur, hand: skin, fist: [0.42, 0.5, 0.26], bulk: 0.9 });
  toy.arm(m, 'weaponArm', { sleeve: fur, hand: skin, fist: [0.62, 0.8, 0.3], bulk: 0.9 }, () => {
    m.lathe('#d8c08c', '0 -.74, .26 -.68, .34 -.44, .2 -.2, .07 -.1, .16 .02', { top: LINEN });
    m.spot('#f0a010', [0, -0.46, 0.32], 0.14, 0.14, { sides: 8, ...LIT });
  });
}

/** A flower with jaws. */
export function creeper(m: Modeller): void {
  const [stem, leaf] = ['#1f6a34', '#8cdc3c'];
  for (const roll of [-1.3, -0.75, 0.75, 1.3]) {
    const blade = '0 0, .17 .34, 0 .78, -.17 .34';
    m.plate(stem, [0, 0.06, 0.2 - Math.abs(roll) * 0.1], blade, 0.05, { turn: [0.3, 0, roll], top: leaf });
  }
  both((side, on) =>
    m.bone(armOn(side), [0, 0.5, 0], () => {
      const tendril = on('0 .45, .5 .5 -.2, .95 .7 -.3, .95 1 -.3, .76 .9 -.3');
      m.tube(stem, tendril, [0.08, 0.08, 0.07, 0.06, 0.06, 0.05, 0.04, 0], { top: leaf });
    }),
  );
  m.bone('body', [0, 0, 0], () => {
    m.tube(stem, '0 0, .14 .45 -.1, 0 .9 -.25, 0 1.3 -.2', [0.2, 0.14, 0.12, 0.12, 0.14], {
      sides: 5,
      top: leaf,
    });
    m.group({ at: [0, 1.32, -0.16] }, () => {
      for (let petal = 0; petal < 7; petal++) {
        const finish = { turn: [-0.25, 0, (petal - 3) * 0.72] as const, top: EMBER };
        m.plate('#ffb020', [0, 0.05, -0.08], '0 0, .2 .46, 0 .78, -.2 .46', 0.05, finish);
      }
      m.ball(MAW, [0, 0, 0.2], [0.34, 0.28, 0.26], NO_INK);
      both((jaw) =>
        m.group({ turn: [-jaw * 0.5, 0, jaw < 0 ? QUARTER_TURN * 2 : 0] }, () => {
          const lip = { at: [0, 0, 0.34] as const, scale: [1, jaw < 0 ? 0.7 : 1, 1.1] as const, sides: 10 };
          m.lathe('#d01c5c', '.44 0, .42 .14, .28 .3, 0 .36', { ...lip, top: '#ff5c8a' });
          m.lathe(MAW, '0 0, .44 0', { ...lip, ...NO_INK });
          teeth(m, [0, 0.02, 0.76], [-0.34, -0.18, 0, 0.18, 0.34], -0.17, 1.7);
        }),
      );
    });
  });
}
