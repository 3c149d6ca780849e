/** The champions who fight on foot, and what each puts on for her second phase. */
import {
  BONE,
  COAL,
  CRIMSON,
  EMBER,
  LEATHER,
  SCARLET,
  TAN,
  WINE,
} from '../../../../colosseum/cast/palette.ts';
import { SIDES, TINTED, type Modeller } from '../../../../kit/three/model.ts';
import { rosette } from '../../../../kit/three/solids.ts';
import * as toy from '../../../../kit/three/toy-body.ts';
import { GOLD, METAL, NO_INK, PUPIL } from '../../../../kit/three/toy-body.ts';
import { TAU } from '../../../../sim/maths.ts';
import { tongue } from './irregulars.ts';

const PELT = '#4c4660';

function whip(m: Modeller, side: number, tint = TINTED): void {
  m.tube(GOLD, '0 -.14, 0 .34', [0.06, 0.06]);
  const lash = `0 .3, ${side * 0.1} .9, ${side * 0.55} 1.2 -.1, ${side * 0.85} .8 -.1, ${side * 0.5} .4, ${side * 0.8} -.1 .1`;
  m.tube(tint, lash, [0.06, 0.06, 0.06, 0.055, 0.055, 0.05, 0.05, 0.045, 0.04, 0.04, 0.035, 0], {
    glow: 0.3,
  });
}

/** She wears a wolf's head. Her whip takes the tint. */
export function beastmaster(m: Modeller, tint = TINTED): void {
  toy.legs(m, TAN, PELT, 1.05);
  toy.torso(m, CRIMSON, GOLD, LEATHER, 0.95);
  toy.cape(m, COAL, PELT, 1.15);
  m.bone('tail', [0, 0.5, -0.4], () =>
    m.tube(PELT, '0 .5 -.4, .1 .36 -.8, .3 .6 -1.05', [0.06, 0.17, 0.14, 0], { top: BONE }),
  );
  toy.head(m, () => {
    toy.face(m, '#d9925f');
    m.lathe(PELT, '.52 -.36, .47 .12', { sides: 5, gap: 2.1 });
    m.lathe(PELT, '.48 .1, .44 .32, .25 .48, 0 .52', { top: '#8f89a8' });
    m.ball('#b9b2c8', [0, 0.25, 0.46], [0.2, 0.12, 0.26], { sides: 5 });
    m.ball(PUPIL, [0, 0.3, 0.7], 0.07, { sides: 4, rings: 2, ...NO_INK });
    toy.eyes(m, { colour: EMBER, glow: 1, at: [0.2, 0.39, 0.35] });
    for (const side of SIDES) {
      m.tube(PELT, `${side * 0.26} .34, ${side * 0.44} .95 -.04`, [0.2, 0], { top: CRIMSON });
      m.tube(BONE, `${side * 0.14} .18 .54, ${side * 0.14} .02 .56`, [0.045, 0], { sides: 3, ...NO_INK });
      m.tube(
        '#e2501c',
        `${side * 0.34} -.1 .24, ${side * 0.42} -.4 .3, ${side * 0.34} -.72 .36`,
        [0.1, 0.11, 0.08, 0],
      );
    }
  });
  const limb = { sleeve: TAN, hand: LEATHER };
  toy.arm(m, 'weaponArm', { ...limb, fist: [0.6, 0.8, 0.2], turn: [0.2, 0, 0.15] }, () => whip(m, -1, tint));
  toy.arm(m, 'offArm', { ...limb, fist: [0.6, 0.8, 0.2] });
}

/** A lion's mane, and a second whip. */
export function beastmasterRoused(m: Modeller): void {
  m.bone('body', [0, 0, 0], () =>
    m.plate(WINE, [0, 1.15, -0.3], rosette(18, 0.72), 0.16, { scale: [0.92, 0.92, 1], top: '#f0742c' }),
  );
  m.bone('offArm', [0.27, 0.84, 0], () =>
    m.group({ at: [0.6, 0.8, 0.2], turn: [0.2, 0, -0.15] }, () => whip(m, 1)),
  );
}

/** Her hair and her fans are fire, which takes the tint. */
export function fireDancer(m: Modeller, tint = TINTED): void {
  const skin = '#d9925f';
  toy.legs(m, skin, GOLD, 0.85);
  toy.torso(m, WINE, GOLD, WINE, 0.78);
  m.bone('spin', [0, 0, 0], () => {
    m.lathe(WINE, '0 .26, .62 .24, .24 .56', { top: SCARLET });
    m.plate(GOLD, [0, 0.24, 0], rosette(16, 0.7), 0.04, {
      turn: [Math.PI / 2, 0, 0],
      scale: [0.84, 0.84, 1],
    });
  });
  toy.head(m, () => {
    toy.face(m, skin);
    m.lathe(COAL, '.16 -.52, .4 -.3, .43 -.12', { at: [0, 0, 0.03], ...NO_INK });
    m.lathe(COAL, '.46 -.2, .45 .16', { sides: 5, gap: 2.4 });
    m.lathe(GOLD, '.44 .12, .42 .26, .3 .34', METAL);
    m.group({ at: [0, 0.12, -0.04], scale: [1.3, 1.15, 1.2] }, () => tongue(m, tint));
  });
  for (const side of SIDES) {
    const limb: toy.Arm = { sleeve: skin, hand: GOLD, fist: [0.66, 0.86, 0.12], turn: [0, 0, -side * 0.8] };
    toy.arm(m, side < 0 ? 'weaponArm' : 'offArm', limb, () => {
      m.plate(COAL, [0, 0, 0], '0 0, .36 .34, 0 .48, -.36 .34', 0.08, { top: CRIMSON });
      for (const rib of [-0.65, 0, 0.65]) {
        m.group({ turn: [0, 0, rib] }, () =>
          m.group({ at: [0, 0.38, 0], scale: 0.55 }, () => tongue(m, tint)),
        );
      }
    });
  }
}

/** A ring of flames that wheels about her. */
export function fireRing(m: Modeller): void {
  m.bone('spin', [0, 0, 0], () => {
    for (let flame = 0; flame < 6; flame++) {
      m.group({ turn: [0, (flame / 6) * TAU, 0] }, () =>
        m.group({ at: [0, 0.1, 1.15], turn: [0, 0, 0.5], scale: 0.6 }, () => tongue(m, TINTED)),
      );
    }
  });
}
