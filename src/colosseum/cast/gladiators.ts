/** Each has one oversized thing on its head and one in its hand, which name it from any side. */
import { SIDES, type Modeller } from '../../kit/three/model.ts';
import { rosette } from '../../kit/three/solids.ts';
import * as toy from '../../kit/three/toy-body.ts';
import { GOLD, NO_INK, QUARTER_TURN, STEEL, WOOD } from '../../kit/three/toy-body.ts';
import { crossbow, net, spear, trident } from './arms.ts';
import { brimmedHelmet, crestedHelmet, spikedHelmet, wildHair } from './headgear.ts';
import { BONE, BRONZE, COAL, CRIMSON, EMBER, IRON, LEATHER } from './palette.ts';
import { PLUM, SCARLET, SKIN, TAN, WINE } from './palette.ts';

const BARE = { sleeve: SKIN, hand: SKIN };

export function sandrunner(m: Modeller): void {
  toy.legs(m, TAN, LEATHER);
  toy.torso(m, WINE, LEATHER, CRIMSON, 0.85);
  toy.head(m, () => {
    toy.face(m, SKIN, { at: [0.135, -0.01, 0.38] });
    m.lathe(CRIMSON, '.45 .09, .42 .28, .25 .42, 0 .46', { top: '#f2603f' });
    m.lathe(COAL, '.47 .12, .455 .22', NO_INK);
    m.lathe(CRIMSON, '.5 -.24, .44 .1', { sides: 5, gap: 2.3, top: SCARLET });
    m.lathe(WINE, '.2 -.44, .42 -.24, .44 -.11', { at: [0, 0, 0.03], ...NO_INK });
    m.tube(SCARLET, '.36 .2 -.2, .62 .43 -.34, .86 .54 -.5', [0.04, 0.12, 0], { sides: 3 });
    m.tube(SCARLET, '.36 .2 -.2, .62 .23 -.34, .86 .14 -.5', [0.04, 0.12, 0], { sides: 3 });
  });
  toy.arm(m, 'weaponArm', { ...BARE, turn: [0.6, 0, 0.3] }, () => toy.blade(m, 0.08, 0.6, 0.11));
  toy.arm(m, 'offArm', BARE);
}

export function spearman(m: Modeller): void {
  toy.legs(m, SKIN, LEATHER);
  toy.torso(m, CRIMSON, BRONZE, WINE, 0.92);
  toy.head(m, () => {
    toy.face(m, SKIN);
    spikedHelmet(m);
  });
  toy.arm(m, 'weaponArm', { ...BARE, fist: [0.56, 0.66, 0.2], turn: [0.15, 0, 0.06] }, () =>
    spear(m, WOOD, SCARLET),
  );
  toy.arm(m, 'offArm', { ...BARE, fist: [0.44, 0.62, 0.2], turn: [QUARTER_TURN, 0.5, 0] }, () => {
    m.lathe(CRIMSON, '0 .1, .3 .1, 0 .18');
    m.lathe(GOLD, '.12 .15, 0 .25', { sides: 6, ...NO_INK });
  });
}

export function berserker(m: Modeller): void {
  toy.legs(m, WINE, LEATHER, 1.25);
  toy.torso(m, SKIN, CRIMSON, LEATHER, 1.3);
  toy.head(m, () => {
    toy.face(m, SKIN, { colour: BONE, at: [0.135, 0.02, 0.405] });
    m.lathe(COAL, '.415 -.06, .415 .12', NO_INK);
    wildHair(m);
  });
  toy.arm(m, 'weaponArm', { ...BARE, bulk: 1.3, turn: [0.3, 0, 0.55] }, () => {
    m.tube(WOOD, '0 -.3, 0 1.2', [0.055, 0.055]);
    const bits = '0 .09, .32 .32, .47 0, .32 -.32, 0 -.09, -.32 -.32, -.47 0, -.32 .32';
    m.plate('#bcc6da', [0, 0.92, 0], bits, 0.08, { top: STEEL });
  });
  toy.arm(m, 'offArm', { ...BARE, bulk: 1.3 });
}

function towerShield(m: Modeller): void {
  const outline = '-.5 -.42, -.38 -.54, .38 -.54, .5 -.42, .5 .42, .38 .54, -.38 .54, -.5 .42';
  m.plate('#9aa2c0', [0, 0, 0.18], outline, 0.12);
  m.decal(WOOD, [0, 0, 0.11], outline, { scale: 0.84, turn: [0, Math.PI, 0] });
  m.decal(WINE, [0, 0, 0.25], outline, { scale: 0.84, top: SCARLET });
  m.decal(GOLD, [0, 0, 0.265], rosette(8, 0.36), { scale: 0.37 });
}

export function ironwall(m: Modeller): void {
  const mailed = { sleeve: IRON, hand: COAL, bulk: 1.3 };
  toy.legs(m, IRON, COAL, 1.3);
  toy.torso(m, IRON, BRONZE, WINE, 1.35, 1);
  toy.head(m, () => {
    m.lathe(COAL, '.28 -.34, .41 -.15, .41 .12');
    toy.eyes(m, { colour: EMBER, glow: 1, at: [0.135, -0.05, 0.4] });
    brimmedHelmet(m);
  });
  toy.arm(m, 'weaponArm', { ...mailed, turn: [-0.1, 0, 0.12] }, () => toy.sword(m, 0.62, 0.11, BRONZE));
  toy.arm(m, 'offArm', { ...mailed, fist: [0.16, 0.56, 0.42], turn: [-0.08, 0.12, 0] }, () => towerShield(m));
}

export function crossbowman(m: Modeller): void {
  const sleeved = { sleeve: PLUM, hand: SKIN };
  toy.legs(m, COAL, LEATHER);
  toy.torso(m, PLUM, LEATHER, WINE, 0.92);
  toy.head(m, () => {
    toy.face(m, SKIN);
    m.group({ at: [0, 0.16, 0], turn: [-0.22, 0, 0] }, () => {
      m.lathe(PLUM, '0 0, .72 -.02, .36 .12, .29 .34, 0 .38', { sides: 9, top: '#a35fae' });
      m.tube(BONE, '.3 .12, .48 .46 -.1, .74 .62 -.25', [0.03, 0.12, 0]);
    });
  });
  toy.arm(m, 'weaponArm', { ...sleeved, fist: [0.56, 0.6, 0.3], turn: [0.1, 0.25, 0.6] }, () => crossbow(m));
  toy.arm(m, 'offArm', sleeved);
}

export function retiarius(m: Modeller): void {
  toy.legs(m, TAN, LEATHER);
  toy.torso(m, TAN, GOLD, CRIMSON, 0.9);
  toy.head(m, () => {
    toy.face(m, '#c9855a');
    m.lathe(COAL, '.43 .14, .28 .35, .07 .44, .17 .6, 0 .76', { sides: 6 });
    m.lathe(SCARLET, '.44 .09, .43 .2', NO_INK);
  });
  toy.arm(m, 'weaponArm', { sleeve: TAN, hand: TAN, fist: [0.58, 0.62, 0.2], turn: [0.15, 0, 0.15] }, () =>
    trident(m, WOOD, STEEL),
  );
  toy.arm(m, 'offArm', { sleeve: BRONZE, hand: TAN, fist: [0.62, 1.1, 0.16], turn: [-0.6, 0, -0.45] }, () =>
    net(m),
  );
}

export function dimachaerus(m: Modeller): void {
  toy.legs(m, COAL, WINE);
  toy.torso(m, COAL, SCARLET, WINE, 0.9);
  toy.head(m, () => {
    toy.face(m, BONE, { colour: CRIMSON });
    toy.helmet(m, COAL);
    m.lathe(COAL, '.38 -.32, .47 .1', { sides: 5, gap: 1.8 });
    m.tube(CRIMSON, '0 .4, 0 .72 -.1, 0 .66 -.45, 0 .1 -.7', [0.05, 0.13, 0.12, 0], { top: SCARLET });
  });
  const sica = '-.05 .08, .06 .08, .26 .5, .24 .88, -.06 1.22, .04 .82, .03 .48';
  for (const side of SIDES) {
    const limb: toy.Arm = {
      sleeve: COAL,
      hand: SCARLET,
      fist: [0.58, 0.72, 0.16],
      turn: [0.2, 0, -side * 0.3],
    };
    toy.arm(m, side < 0 ? 'weaponArm' : 'offArm', limb, () =>
      m.plate(STEEL, [0, 0, 0], sica, 0.05, { turn: [0, side < 0 ? Math.PI : 0, 0], glow: 0.3 }),
    );
  }
}

function standard(m: Modeller): void {
  m.tube(WOOD, '0 -.62, 0 1.75', [0.045, 0.045]);
  m.plate(CRIMSON, [0, 1.2, 0.06], '-.27 .36, .27 .36, .27 -.36, 0 -.2, -.27 -.36', 0.03);
  m.spot(GOLD, [0, 1.28, 0.09], 0.14, 0.18, { sides: 4 });
  m.plate(GOLD, [0, 1.6, 0.06], '-.1 0, .1 0, .36 .3, 0 .16, -.36 .3', 0.07);
}

export function centurion(m: Modeller): void {
  const gilded = { sleeve: SKIN, hand: GOLD, bulk: 1.15 };
  toy.legs(m, GOLD, LEATHER, 1.1);
  toy.torso(m, IRON, GOLD, CRIMSON, 1.2, 1);
  toy.cape(m, WINE, CRIMSON, 1.25);
  toy.head(m, () => {
    toy.face(m, SKIN);
    crestedHelmet(m);
  });
  toy.arm(m, 'weaponArm', { ...gilded, turn: [0.4, 0, 0.45] }, () => toy.sword(m, 0.9, 0.13));
  toy.arm(m, 'offArm', { ...gilded, fist: [0.7, 0.66, 0.16], turn: [0, 0, -0.14] }, () => standard(m));
}
