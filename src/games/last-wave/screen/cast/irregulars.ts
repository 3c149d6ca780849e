/** The Tour's fighters on foot. Like the gladiators, each is named by what is on its head and in its hand. */
import {
  BONE,
  COAL,
  CRIMSON,
  EMBER,
  FIRE,
  IRON,
  LEATHER,
  PALE_IRON,
} from '../../../../colosseum/cast/palette.ts';
import { PLUM, SKIN, TAN, WARD, WINE } from '../../../../colosseum/cast/palette.ts';
import { SIDES, type Modeller } from '../../../../kit/three/model.ts';
import { rosette } from '../../../../kit/three/solids.ts';
import * as toy from '../../../../kit/three/toy-body.ts';
import { GOLD, METAL, NO_INK, QUARTER_TURN, WOOD } from '../../../../kit/three/toy-body.ts';

/** A tongue of fire that stands on the origin, 1 m tall. It moves with whatever bone holds it. */
export function tongue(m: Modeller, colour = FIRE): void {
  m.tube(colour, '0 0, .04 .35, -.08 .7, .06 1', [0.08, 0.3, 0.24, 0.12, 0], { sides: 5, glow: 1 });
  // Its heart is too deep for it, so that it shows from the front and from behind.
  const heart = { sides: 4, glow: 1, scale: [0.62, 0.7, 1.4], top: '#fff3b0', ...NO_INK } as const;
  m.tube(EMBER, '0 0, .04 .4, 0 1', [0.08, 0.3, 0.26, 0.16, 0], heart);
}

export function slinger(m: Modeller): void {
  toy.legs(m, TAN, LEATHER);
  toy.torso(m, CRIMSON, LEATHER, COAL, 0.9);
  m.bone('body', [0, 0, 0], () => {
    m.lathe(WOOD, '0 .3, .24 .32, .33 .86', { at: [0, 0, -0.46], sides: 6, top: TAN });
    for (const side of SIDES) m.ball(PALE_IRON, [side * 0.13, 0.9, -0.5], 0.17, { sides: 5, rings: 3 });
  });
  toy.head(m, () => {
    toy.face(m, '#c9855a');
    m.lathe(GOLD, '.45 .08, .47 .16, .43 .24', NO_INK);
    m.lathe(LEATHER, '.47 -.4, .45 .1', { sides: 5, gap: 2.5 });
    const cap = '0 .16, 0 .46 -.1, 0 .76 -.06, 0 .82 .24, 0 .62 .42';
    m.tube(WINE, cap, [0.43, 0.38, 0.29, 0.22, 0.17, 0], { sides: 6, top: '#f0609a' });
  });
  toy.arm(m, 'weaponArm', { sleeve: TAN, hand: TAN, fist: [0.62, 1.15, 0.05] }, () => {
    for (const side of SIDES) {
      m.tube(LEATHER, `0 0, ${side * 0.2 - 0.12} .55, ${side * 0.16 - 0.24} .95`, [0.035, 0.035, 0.06], {
        sides: 3,
      });
    }
    m.ball(IRON, [-0.25, 1.02, 0], 0.27, { sides: 5, faceted: true, top: '#c3c9e0' });
  });
  toy.arm(m, 'offArm', { sleeve: TAN, hand: TAN });
}

/** Where the fuse of the firebrand's pot ends. */
export const FUSE = [0.14, 2.72, 0] as const;

export function firebrand(m: Modeller): void {
  const sooty = '#8a5a50';
  toy.legs(m, sooty, COAL);
  toy.torso(m, sooty, FIRE, COAL, 0.8);
  toy.head(
    m,
    () => {
      toy.face(m, sooty, { colour: EMBER, glow: 1 });
      m.lathe(FIRE, '.2 -.44, .43 -.26, .44 -.12', NO_INK);
    },
    0.85,
  );
  m.bone('body', [0, 0, 0], () => {
    for (const side of SIDES) {
      m.tube(sooty, `${side * 0.22} .84, ${side * 0.58} 1.15, ${side * 0.52} 1.65`, [0.1, 0.09, 0.11]);
    }
    m.group({ at: [0, 1.45, -0.04] }, () => {
      m.lathe('#2c2238', '0 0, .42 .08, .62 .42, .48 .78, .2 .9, .28 1.02, 0 1', { ...METAL, top: IRON });
      m.lathe(FIRE, '.61 .32, .645 .42, .59 .56', { glow: 1, top: EMBER, ...NO_INK });
      m.tube(BONE, '0 1, .02 1.16, .14 1.27', [0.05, 0.045, 0.04], { sides: 3 });
    });
  });
}

export function priest(m: Modeller): void {
  const linen = '#e6d8f0';
  m.bone('body', [0, 0.45, 0], () => {
    m.lathe(linen, '0 .02, .52 .02, .34 .55, .3 .82, .14 .98', { sides: 7 });
    m.lathe(PLUM, '.54 .02, .48 .2', { sides: 7, ...NO_INK });
    m.lathe(PLUM, '.46 .62, .36 .86, .16 1', { sides: 7, top: WARD });
  });
  toy.head(m, () => {
    toy.face(m, GOLD, { colour: WINE });
    m.lathe(PLUM, '.5 -.34, .45 .14', { sides: 5, gap: 2 });
    m.lathe(PLUM, '.44 .12, .36 .4, .4 .8, .2 1.02, 0 1.1', { top: linen });
    m.lathe(GOLD, '.46 .1, .42 .26', NO_INK);
  });
  toy.arm(
    m,
    'weaponArm',
    { sleeve: linen, hand: SKIN, fist: [0.66, 0.66, 0.2], turn: [0.1, 0, 0.16] },
    () => {
      m.tube(COAL, '0 -.62, 0 1.2', [0.045, 0.045]);
      m.plate(GOLD, [0, 1.5, 0], rosette(16, 0.62), 0.06, { scale: [0.5, 0.5, 1] });
      m.ball(WARD, [0, 1.5, 0], 0.25, { glow: 1, top: linen });
    },
  );
  toy.arm(m, 'offArm', { sleeve: linen, hand: SKIN, turn: [QUARTER_TURN, 0, 0] });
}
