/** The horse, and those whom it carries or pulls. */
import {
  BONE,
  COAL,
  CRIMSON,
  EMBER,
  IRON,
  LEATHER,
  PALE_IRON,
  PLUM,
  SCARLET,
  SKIN,
  WINE,
} from '../../../../colosseum/cast/palette.ts';
import { SIDES, TINTED, type Modeller } from '../../../../kit/three/model.ts';
import { rosette } from '../../../../kit/three/solids.ts';
import * as toy from '../../../../kit/three/toy-body.ts';
import { GOLD, METAL, NO_INK, QUARTER_TURN, STEEL, WOOD } from '../../../../kit/three/toy-body.ts';
import { tongue } from './irregulars.ts';

function horse(m: Modeller, coat: string, light: string, mane: string): void {
  toy.fourLegs(m, coat, COAL, [0.2, 0.66, 0.42], 0.13);
  m.bone('body', [0, 0, 0], () => {
    m.tube(coat, '0 .78 -.74, 0 .76 0, 0 .8 .66', [0, 0.32, 0.3, 0.33, 0.1], { sides: 6, top: light });
    m.tube(coat, '0 .8 .42, 0 1.42 .8', [0.27, 0.18], { sides: 5, top: light });
    m.tube(light, '0 1.52 .62, 0 1.42 1, 0 1.2 1.36', [0, 0.25, 0.19, 0.16, 0], { sides: 5 });
    const crest = '.2 .95, .14 1.3, .36 1.3, .34 1.62, .56 1.56, .66 1.92, .86 1.6, .6 1.1';
    m.plate(mane, [0, 0, 0], crest, 0.12, { turn: [0, -QUARTER_TURN, 0], glow: 0.3 });
    for (const side of SIDES) {
      m.tube(coat, `${side * 0.12} 1.6 .78, ${side * 0.22} 1.9 .76`, [0.08, 0], { sides: 3 });
      m.ball(EMBER, [side * 0.16, 1.52, 1], 0.06, { sides: 4, rings: 2, glow: 1, ...NO_INK });
    }
  });
  m.bone('tail', [0, 0.85, -0.65], () =>
    m.tube(mane, '0 .88 -.62, 0 .92 -.98, 0 .4 -1.16', [0.05, 0.15, 0.13, 0], { glow: 0.3 }),
  );
}

export function eques(m: Modeller): void {
  horse(m, '#7a3a26', '#c4703c', COAL);
  m.bone('body', [0, 0, 0], () => {
    m.tube(PLUM, '0 .76 -.42, 0 .76 .16', [0.41, 0.41], { sides: 6, top: '#a35fae' });
  });
  m.group({ at: [0, 0.8, -0.18], scale: 0.8 }, () => {
    toy.torso(m, IRON, GOLD, CRIMSON, 0.95, 1);
    toy.head(m, () => {
      toy.face(m, SKIN);
      toy.helmet(m, PALE_IRON);
      m.lathe(IRON, '.44 -.28, .46 .1', { sides: 5, gap: 2 });
      for (const side of SIDES) {
        const plume = `${side * 0.3} .25, ${side * 0.5} .6 -.06, ${side * 0.5} 1 -.2`;
        m.tube(CRIMSON, plume, [0.04, 0.15, 0], { sides: 3, top: SCARLET });
      }
    });
    toy.arm(m, 'weaponArm', { sleeve: IRON, hand: SKIN, fist: [0.6, 0.7, 0.2], turn: [0.7, 0, 0.08] }, () => {
      m.tube(WOOD, '0 -.7, 0 2.2', [0.06, 0.06]);
      toy.blade(m, 2.1, 0.7, 0.15);
      m.plate(SCARLET, [0, 1.75, 0], '0 .3, .7 .24, .42 .04, .7 -.16, 0 -.2', 0.04, { turn: [0, 2.4, 0] });
    });
    toy.arm(m, 'offArm', { sleeve: IRON, hand: SKIN });
  });
}

/** The middle of the chariot's axle. Its height is the wheels' radius. */
export const AXLE = [0, 0.56, -0.75] as const;

/** Its origin is the middle of the axle, so that a tilt rolls it. */
export function wheels(m: Modeller, tint = TINTED): void {
  for (const side of SIDES) {
    m.group({ at: [side * 0.84, 0, 0], turn: [0, 0, -side * QUARTER_TURN] }, () => {
      m.lathe(COAL, '.42 -.07, .56 -.07, .56 .07, .42 .07, .42 -.07', { sides: 10, faceted: true });
      m.plate(tint, [0, 0, 0], rosette(12, 0.25), 0.08, {
        turn: [QUARTER_TURN, 0, 0],
        scale: [0.54, 0.54, 1],
      });
      m.plate(STEEL, [0, 0, 0], '-.1 0, .12 0, .22 .34, -.08 .72, 0 .34', 0.07, { glow: 0.3 });
    });
  }
}

function car(m: Modeller): void {
  const open = { gap: 2, turn: [0, Math.PI, 0] } as const;
  m.bone('body', [0, 0, 0], () => {
    m.box(WOOD, [0, 0.56, 0.8], [0.1, 0.1, 1.4]);
    m.lathe(LEATHER, '0 .4, .62 .42, .62 .52, 0 .52');
    m.lathe(WINE, '.62 .42, .72 1.08', { ...open, top: SCARLET });
    m.lathe(GOLD, '.73 1, .77 1.14, .66 1.14, .56 .5', { ...open, ...METAL });
  });
}

/** The horses' manes and his crest take the tint. */
export function charioteer(m: Modeller, tint = TINTED): void {
  for (const side of SIDES) {
    m.group({ at: [side * 0.42, 0, 0.6], scale: 0.78 }, () => horse(m, '#2f2838', '#5f5470', tint));
  }
  m.group({ at: [0, 0, AXLE[2]] }, () => {
    car(m);
    m.group({ at: [0, 0.62, 0], scale: 0.95 }, () => {
      toy.torso(m, GOLD, LEATHER, CRIMSON, 1.1, 1);
      toy.cape(m, WINE, SCARLET, 1.2);
      toy.head(m, () => {
        toy.face(m, SKIN);
        toy.helmet(m, GOLD);
        m.lathe(GOLD, '.42 -.3, .46 .1', { sides: 5, gap: 1.8, ...METAL });
        m.tube(tint, '0 .4 .2, 0 .72, 0 .5 -.55', [0.06, 0.18, 0.14, 0], { glow: 0.3 });
        for (const side of SIDES) {
          const wing = '0 0, .46 .1, .36 .22, .62 .38, .44 .46, .62 .78, .1 .42';
          m.plate(BONE, [side * 0.36, 0.1, 0], wing, 0.07, { turn: [0, QUARTER_TURN - side * 1.25, 0] });
        }
      });
      const limb = { sleeve: SKIN, hand: GOLD };
      toy.arm(m, 'weaponArm', { ...limb, fist: [0.6, 0.9, 0.2], turn: [0.3, 0, 0.35] }, () =>
        toy.sword(m, 0.9, 0.13),
      );
      toy.arm(m, 'offArm', { ...limb, fist: [0.3, 0.72, 0.5] }, () => {
        for (const reach of [0.14, -0.74])
          m.tube(SCARLET, `0 0, ${reach} -.2 1.4`, [0.025, 0.025], { sides: 3, ...NO_INK });
      });
    });
  });
}

/** Two burning standards on the back of the car. */
export function chariotTorches(m: Modeller): void {
  for (const side of SIDES) {
    m.bone('body', [0, 0, 0], () => {
      m.tube(GOLD, `${side * 0.62} 1 -1.1, ${side * 1} 1.9 -1.3`, [0.05, 0.05, 0.06, 0.18], METAL);
      m.group({ at: [side * 1, 1.86, -1.3], scale: 1.05 }, () => tongue(m));
    });
  }
}
