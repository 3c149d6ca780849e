/** The warden: broad, with a tower shield, a maul, and a mender's halo over the helm. */
import { SIDES, TINTED, type Modeller } from '../../../../kit/three/model.ts';
import * as toy from '../../../../kit/three/toy-body.ts';
import { GOLD, METAL, NO_INK, STEEL, WOOD } from '../../../../kit/three/toy-body.ts';
import { MINT, SKIN, WHITE } from './palette.ts';

const SHIELD = '-.5 .62, 0 .76, .5 .62, .5 -.3, 0 -.74, -.5 -.3';
const CROSS = '-1 3, 1 3, 1 1, 3 1, 3 -1, 1 -1, 1 -3, -1 -3, -1 -1, -3 -1, -3 1, -1 1';
const PLATE = '#b8c8e4';

function helmedHead(m: Modeller, colour: string): void {
  toy.face(m, SKIN, { kind: true });
  m.ball(WHITE, [0, -0.3, 0.2], [0.3, 0.2, 0.22], { glow: 0.3 });
  m.lathe(PLATE, '.47 -.28, .46 .1', { sides: 6, gap: 1.9, ...METAL });
  m.lathe(colour, '.47 .08, .45 .36, .3 .42, 0 .46', METAL);
  m.lathe(GOLD, '.5 .04, .49 .15', NO_INK);
  m.group({ at: [0, 0.72, -0.06], turn: [-0.15, 0, 0] }, () => {
    m.lathe(GOLD, '.4 0, .52 0, .52 .08, .4 .08, .4 0', { sides: 10, glow: 0.9, top: '#fff0b8' });
  });
}

function towerShield(m: Modeller, colour: string): void {
  m.plate(GOLD, [0, 0, 0.12], SHIELD, 0.12, METAL);
  for (const side of SIDES) {
    m.group({ at: [0, 0, 0.12], turn: [0, side < 0 ? Math.PI : 0, 0] }, () => {
      m.decal(colour, [0, 0, 0.07], SHIELD, { scale: 0.8, glow: 0.3 });
      m.decal(WHITE, [0, 0.06, 0.09], CROSS, { scale: 0.1, glow: 1 });
    });
  }
}

/** One of the row of shields that a bulwark is made of. */
export function pavise(m: Modeller): void {
  m.group({ at: [0, 0.7, -0.12] }, () => towerShield(m, TINTED));
}

export function warden(m: Modeller, colour = TINTED): void {
  toy.legs(m, PLATE, STEEL, 1.4);
  toy.torso(m, PLATE, GOLD, WHITE, 1.5, 1);
  toy.cape(m, WHITE, '#dce8fc', 1.2);
  m.bone('tail', [0, 0.92, -0.15], () => {
    m.decal(colour, [0, 0.5, -0.7], CROSS, { turn: [-0.35, Math.PI, 0], scale: 0.085, glow: 0.6 });
  });
  m.bone('body', [0, 0.45, 0], () => {
    for (const side of SIDES) m.ball(colour, [side * 0.52, 0.92, -0.04], [0.32, 0.23, 0.32], METAL);
  });
  toy.head(m, () => helmedHead(m, colour), 0.9);
  const limb = { sleeve: PLATE, hand: STEEL, bulk: 1.4 };
  toy.arm(m, 'weaponArm', { ...limb, fist: [0.72, 0.66, 0.16], turn: [0.2, 0, 0.25] }, () => {
    m.tube(WOOD, '0 -.3, 0 .8', [0.06, 0.06]);
    m.box(STEEL, [0, 0.9, 0], [0.62, 0.36, 0.36], METAL);
    m.box(MINT, [0, 0.9, 0], [0.2, 0.42, 0.42], { glow: 1, ...NO_INK });
  });
  toy.arm(m, 'offArm', { ...limb, fist: [0.62, 0.72, 0.34], turn: [-0.1, 0.35, 0] }, () =>
    towerShield(m, colour),
  );
}
