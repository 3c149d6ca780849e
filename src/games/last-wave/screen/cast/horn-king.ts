/** The king and his armour are two models in one pose, so that the armour can come off. */
import { bullHorns } from '../../../../colosseum/cast/headgear.ts';
import { COAL, EMBER, IRON, PALE_IRON, WINE } from '../../../../colosseum/cast/palette.ts';
import { SIDES, TINTED, type Modeller } from '../../../../kit/three/model.ts';
import * as toy from '../../../../kit/three/toy-body.ts';
import { GOLD, METAL, NO_INK, PUPIL, WOOD } from '../../../../kit/three/toy-body.ts';

const HIDE = '#b04a44';
const PLATE = '#565f8e';
const HEAD_SCALE = 0.88;

function bullHead(m: Modeller): void {
  m.ball(COAL, [0, 0, 0.08], [0.42, 0.39, 0.4], { sides: 8, rings: 5, top: IRON });
  m.ball('#c97f6c', [0, -0.2, 0.42], [0.26, 0.17, 0.18]);
  toy.eyes(m, { colour: EMBER, glow: 1, at: [0.16, 0.06, 0.475] });
  const ring = '-.09 -.24 .58, -.08 -.4 .6, .08 -.4 .6, .09 -.24 .58';
  m.tube(GOLD, ring, [0.03, 0.03, 0.03, 0.03, 0.03], NO_INK);
  m.group({ at: [0, 0.27, 0.08] }, () => {
    m.lathe(GOLD, '.29 0, .31 .14', METAL);
    for (let point = 0; point < 5; point++) {
      m.group({ turn: [0, point * 1.257, 0] }, () =>
        m.tube(GOLD, '0 .11 .24, 0 .41 .32', [0.1, 0], { sides: 3 }),
      );
    }
  });
  for (const side of SIDES) {
    m.spot(PUPIL, [side * 0.09, -0.17, 0.59], 0.04);
  }
  bullHorns(m, TINTED);
}

/** His horns take the tint, which tells his phase. */
export function hornKing(m: Modeller): void {
  const brawny = { sleeve: HIDE, hand: COAL, bulk: 1.6 };
  toy.legs(m, COAL, COAL, 1.5);
  toy.torso(m, HIDE, GOLD, COAL, 1.65);
  toy.cape(m, '#3d1830', WINE, 1.6);
  m.bone('body', [0, 0, 0], () => m.spot(GOLD, [0, 0.52, 0.47], 0.15, 0.13));
  toy.head(m, () => bullHead(m), HEAD_SCALE);
  toy.arm(m, 'offArm', { ...brawny, fist: [0.6, 0.52, 0.2] });
  toy.arm(m, 'weaponArm', { ...brawny, fist: [0.62, 0.56, 0.3], turn: [0.5, 0, 0.45] }, () => {
    m.tube(WOOD, '0 -.3, 0 .7', [0.06, 0.06]);
    m.box(IRON, [0, 0.76, 0], [0.62, 0.38, 0.38], { top: PALE_IRON });
    m.box(GOLD, [0, 0.76, 0], [0.14, 0.42, 0.42], NO_INK);
  });
}

export function kingArmour(m: Modeller): void {
  const plated = { ...METAL, faceted: true, top: '#a3aed8' };
  m.bone('body', [0, 0, 0], () => {
    m.lathe(PLATE, '.31 .58, .385 .8, .2 .99', { ...plated, sides: 7, scale: [1.65, 1, 1.5] });
    m.spot(GOLD, [0, 0.73, 0.51], 0.13, 0.1, { sides: 4, turn: [0.35, 0, 0] });
    for (const side of SIDES) {
      m.ball(PLATE, [side * 0.58, 0.92, 0], [0.32, 0.23, 0.32], plated);
      m.tube(GOLD, `${side * 0.68} 1 .08, ${side * 0.98} 1.2 .14`, [0.1, 0]);
      m.plate(PLATE, [side * 0.42, 0.38, 0.36], '-.16 .12, .16 .12, .14 -.1, 0 -.2, -.14 -.1', 0.06, {
        ...plated,
        turn: [-0.3, side * 0.6, 0],
      });
    }
  });
}
