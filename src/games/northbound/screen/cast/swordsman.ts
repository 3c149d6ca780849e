/** The swordsman. Mostly seen from behind, so the cape and the helmet's wings carry the design and the seat's colour. */
import { SIDES, TINTED, type Modeller } from '../../../../kit/three/model.ts';
import { rosette } from '../../../../kit/three/solids.ts';
import * as toy from '../../../../kit/three/toy-body.ts';
import { GOLD, METAL, NO_INK, STEEL } from '../../../../kit/three/toy-body.ts';
import { FROST, SKIN, WHITE } from './palette.ts';

const WING = '0 -.08, .22 0, .2 .1, .36 .2, .28 .28, .42 .56, .08 .32, 0 .14';

function wingedHead(m: Modeller, colour: string): void {
  toy.face(m, SKIN, { kind: true });
  toy.helmet(m, '#e4eefc');
  m.lathe('#c4d4ec', '.46 -.24, .45 .1', { sides: 6, gap: 1.8, ...METAL });
  m.lathe(GOLD, '.48 .05, .46 .16', NO_INK);
  m.tube(colour, '0 .4 .2, 0 .58 0, 0 .48 -.36, 0 .12 -.56', [0.05, 0.13, 0.14, 0], { glow: 0.4 });
  for (const side of SIDES) {
    m.plate(WHITE, [side * 0.4, 0.1, 0], WING, 0.06, { turn: [0, side < 0 ? Math.PI : 0, 0], glow: 0.5 });
  }
}

export function swordsman(m: Modeller, colour = TINTED): void {
  toy.legs(m, colour, STEEL);
  toy.torso(m, STEEL, GOLD, colour, 1.1, 1);
  toy.cape(m, colour, colour, 0.95);
  m.bone('body', [0, 0.45, 0], () => {
    for (const side of SIDES)
      m.ball(GOLD, [side * 0.38, 0.86, -0.04], [0.21, 0.16, 0.22], { rings: 3, ...METAL });
  });
  m.bone('tail', [0, 0.92, -0.15], () => {
    m.decal(WHITE, [0, 0.5, -0.58], rosette(8, 0.35), { turn: [-0.3, Math.PI, 0], scale: 0.2, glow: 1 });
  });
  toy.head(m, () => wingedHead(m, colour));
  toy.arm(
    m,
    'weaponArm',
    { sleeve: colour, hand: STEEL, fist: [0.66, 0.8, 0.14], turn: [0.2, 0, 0.4] },
    () => {
      m.lathe('#1fa8ff', '.14 .14, .19 1.05, 0 1.4', {
        sides: 4,
        scale: [1, 1, 0.45],
        turn: [0, 0.79, 0],
        faceted: true,
        top: FROST,
        glow: 0.6,
      });
      m.box(GOLD, [0, 0.14, 0], [0.6, 0.11, 0.14]);
    },
  );
  toy.arm(m, 'offArm', { sleeve: colour, hand: STEEL, fist: [0.6, 0.66, 0] });
}
