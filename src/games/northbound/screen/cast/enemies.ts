/** The enemies' models. Each has a shape of its own: horns, boulders, a hat, four legs, a cape and an axe. */
import { SIDES, type Finish, type Modeller } from '../../../../kit/three/model.ts';
import * as toy from '../../../../kit/three/toy-body.ts';
import { BLUSH, BONE, DUSK, MAGENTA, NIGHT, WINE } from './palette.ts';

const SPIKE: Finish = { faceted: true, glow: 0.6, top: BLUSH };
const BOULDER: Finish & { rings: number } = { faceted: true, rings: 3, top: '#8570b8' };

function maskedHead(m: Modeller, horns: number): void {
  m.ball(DUSK, [0, 0, -0.04], [0.44, 0.4, 0.4], { sides: 7 });
  m.ball(BONE, [0, -0.04, 0.14], [0.36, 0.36, 0.29], { sides: 8, glow: 0.45, ink: false });
  toy.eyes(m, { colour: NIGHT, at: [0.135, -0.06, 0.42] });
  if (horns === 0) return;
  for (const side of SIDES) {
    const path = `${side * 0.26} .22, ${side * 0.5} .42, ${side * 0.44} ${0.42 + horns}`;
    m.tube(WINE, path, [0.14, 0.12, 0.08, 0], { top: '#ff7ab8', glow: 0.4 });
  }
}

export function normal(m: Modeller): void {
  toy.legs(m, NIGHT, NIGHT);
  toy.torso(m, NIGHT, MAGENTA, WINE, 0.9);
  toy.head(m, () => maskedHead(m, 0.34));
  toy.arm(m, 'weaponArm', { sleeve: NIGHT, hand: DUSK, turn: [0.4, 0, 0.4] }, () =>
    toy.blade(m, 0.05, 0.8, 0.15, '#ff8cc4'),
  );
  toy.arm(m, 'offArm', { sleeve: NIGHT, hand: DUSK });
}

export function tank(m: Modeller): void {
  toy.legs(m, NIGHT, NIGHT, 1.7);
  m.bone('body', [0, 0.45, 0], () => m.ball(NIGHT, [0, 0.85, 0], [0.72, 0.66, 0.52], BOULDER));
  m.group({ at: [0, 0.02, 0.3] }, () => toy.head(m, () => maskedHead(m, 0), 0.75));
  for (const side of SIDES) {
    m.bone(side < 0 ? 'weaponArm' : 'offArm', [side * 0.6, 1.1, 0], () => {
      m.ball(DUSK, [side * 0.72, 1.12, 0], 0.4, BOULDER);
      m.ball(NIGHT, [side * 0.9, 0.48, 0.2], [0.36, 0.46, 0.36], BOULDER);
      m.tube(MAGENTA, `${side * 0.74} 1.3, ${side * 1.02} 1.9 -.1`, [0.16, 0], SPIKE);
      m.tube(MAGENTA, `${side * 0.3} 1.3 -.2, ${side * 0.42} 1.85 -.3`, [0.14, 0], SPIKE);
    });
  }
}

export function ranged(m: Modeller): void {
  m.bone('body', [0, 0.45, 0], () => m.lathe(NIGHT, '0 .05, .44 .12, .3 .6, .2 .98', { top: WINE }));
  toy.head(m, () => {
    maskedHead(m, 0);
    m.tube(WINE, '0 .16 -.04, 0 .55 -.1, .2 1.05 -.2', [0.54, 0.27, 0.13, 0], { sides: 6, top: MAGENTA });
  });
  toy.arm(m, 'weaponArm', { sleeve: WINE, hand: BONE, fist: [0.6, 0.7, 0.2], turn: [0.1, 0, 0.15] }, () => {
    m.tube(NIGHT, '0 -.6, 0 .8', [0.05, 0.05]);
    m.ball(MAGENTA, [0, 1, 0], 0.23, { ...BOULDER, glow: 1, top: '#ffe0f0' });
  });
  toy.arm(m, 'offArm', { sleeve: WINE, hand: BONE });
}

export function fast(m: Modeller): void {
  toy.fourLegs(m, NIGHT, WINE, [0.2, 0.5, 0.32], 0.11);
  m.bone('body', [0, 0.45, 0], () => {
    m.tube(NIGHT, '0 .95 -1.1, 0 .56 -.4, 0 .64 .45', [0, 0.12, 0.22, 0.29, 0.2], { sides: 5, top: DUSK });
    for (const z of [-0.35, -0.08, 0.18]) m.tube(MAGENTA, `0 .7 ${z}, 0 1.2 ${z - 0.25}`, [0.13, 0], SPIKE);
  });
  m.bone('head', [0, 0.7, 0.4], () => m.group({ at: [0, 0.8, 0.58], scale: 0.72 }, () => maskedHead(m, 0.3)));
}

export function elite(m: Modeller): void {
  toy.legs(m, NIGHT, DUSK, 1.15);
  toy.torso(m, DUSK, MAGENTA, NIGHT, 1.2, 1);
  toy.cape(m, WINE, MAGENTA, 1.45);
  toy.head(m, () => maskedHead(m, 0.75), 0.88);
  m.bone('body', [0, 0.45, 0], () => {
    for (const side of SIDES) m.tube(BONE, `${side * 0.3} .85, ${side * 0.8} 1.12`, [0.2, 0]);
  });
  const limb = { sleeve: NIGHT, hand: DUSK, bulk: 1.2 };
  toy.arm(m, 'offArm', limb);
  toy.arm(m, 'weaponArm', { ...limb, fist: [0.66, 0.62, 0.2], turn: [0.1, 0, 0.2] }, () => {
    m.tube(NIGHT, '0 -.6, 0 1.4', [0.05, 0.05]);
    m.plate(MAGENTA, [0, 1.1, 0], '0 .14, -.3 .55, -.58 .05, -.36 -.45, 0 -.14', 0.06, {
      glow: 0.8,
      top: BLUSH,
    });
  });
}
