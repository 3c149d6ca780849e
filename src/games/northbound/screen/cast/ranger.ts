/** The ranger: slight, under a long hood, with a quiver on the back and a bow as tall as the figure. */
import { SIDES, TINTED, type Modeller } from '../../../../kit/three/model.ts';
import * as toy from '../../../../kit/three/toy-body.ts';
import { GOLD, NO_INK, WOOD } from '../../../../kit/three/toy-body.ts';
import { CYAN, FROST, LEATHER, SKIN, WHITE } from './palette.ts';

const FEATHER = '0 0, .13 .25, .14 .6, 0 .95, -.1 .55, -.08 .2';
const FLETCHING = '0 0, .1 .1, .1 .34, 0 .26, -.1 .34, -.1 .1';

function hoodedHead(m: Modeller, colour: string): void {
  toy.face(m, SKIN, { kind: true });
  m.lathe(colour, '.4 -.32, .49 -.05, .46 .18', { sides: 6, gap: 1.9 });
  m.tube(colour, '0 .14 -.02, 0 .5 -.08, -.06 .82 -.2, -.34 .92 -.4', [0.5, 0.36, 0.2, 0.11, 0], {
    sides: 7,
  });
  m.lathe(WHITE, '.52 .08, .5 .2', { ...NO_INK, sides: 7, glow: 0.4 });
  m.plate(WHITE, [-0.38, 0.16, -0.05], FEATHER, 0.06, { turn: [-0.35, 0, 0.6], top: CYAN, glow: 0.6 });
}

function quiver(m: Modeller): void {
  m.group({ at: [0.1, 0.58, -0.56], turn: [-0.25, 0, -0.7] }, () => {
    m.lathe(LEATHER, '0 -.36, .13 -.34, .17 .3', { sides: 6, top: WHITE, glow: 0.4 });
    m.lathe(GOLD, '.21 .2, .21 .32, 0 .32', { sides: 6, ...NO_INK });
    for (const lean of [-0.3, 0, 0.3])
      m.plate(CYAN, [-lean * 0.4, 0.32, 0], FLETCHING, 0.04, { turn: [0, 0, lean], top: FROST, glow: 0.8 });
  });
}

/** It shoots toward +z. */
function longbow(m: Modeller): void {
  for (const end of SIDES) {
    const limb = `0 0 .08, 0 ${end * 0.42} .04, 0 ${end * 0.78} -.3, 0 ${end * 1.02} -.24`;
    m.tube(GOLD, limb, [0.06, 0.1, 0.08, 0.06, 0.02], { glow: 0.4, top: '#fff0b8' });
  }
  m.tube(FROST, '0 -.82 -.33, 0 .82 -.33', [0.028, 0.028], { sides: 3, glow: 1, ...NO_INK });
}

export function ranger(m: Modeller, colour = TINTED): void {
  toy.legs(m, WHITE, WOOD, 0.9);
  toy.torso(m, LEATHER, WOOD, colour, 0.9);
  toy.cape(m, colour, colour, 0.7);
  m.bone('body', [0, 0.45, 0], () => {
    m.lathe(WHITE, '.42 .74, .2 .98', { sides: 7, glow: 0.3 });
    quiver(m);
  });
  toy.head(m, () => hoodedHead(m, colour), 0.95);
  toy.arm(m, 'weaponArm', { sleeve: colour, hand: LEATHER, turn: [0.6, 0, 0.2] }, () => {
    m.tube(WHITE, '0 -.15, 0 .55', [0.03, 0.03], { sides: 3 });
    m.tube(CYAN, '0 .5, 0 .85', [0.11, 0], { glow: 1 });
  });
  // The bow is held aslant: upright, it would be only a line from above.
  toy.arm(
    m,
    'offArm',
    { sleeve: colour, hand: LEATHER, fist: [0.76, 0.95, 0.42], turn: [0, 0.75, -0.95] },
    () => m.group({ scale: 1.15 }, () => longbow(m)),
  );
}
