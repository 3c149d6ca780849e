import { SIDES, type Build, type Modeller, type Place } from '../../kit/three/model.ts';
import * as toy from '../../kit/three/toy-body.ts';
import { GOLD, METAL, NO_INK, STEEL, WOOD } from '../../kit/three/toy-body.ts';
import { plus, type Vec } from '../../kit/three/vector.ts';
import { bow, FISH, net, staff, trident } from './arms.ts';
import { fishCrest, lampHat, seaCrown, turban, wingedHelmet } from './headgear.ts';
import { LIVERIES, type Livery, type LiveryId } from './liveries.ts';
import { CREAM, DEEP, TEAL } from './palette.ts';

/** The ranger's bow is a figure of its own, which the arena turns to the camera. */
export const BOW_HAND: Vec = [0.52, 0.72, 0.5];

const SKIN = '#ffcfa3';

function knightHead(m: Modeller, { cloth, plume, metal, trim }: Livery): void {
  toy.face(m, SKIN, { kind: true, at: [0.135, -0.07, 0.375] });
  toy.helmet(m, metal);
  m.lathe(metal, '.42 -.32, .46 .1', { sides: 6, gap: 1.7, ...METAL });
  m.group({ at: [0, 0.1, 0.05], turn: [-0.2, 0, 0] }, () => {
    const visor = { sides: 4, gap: 3, faceted: true, turn: [0, Math.PI, 0] satisfies Vec };
    m.lathe(metal, '.48 -.06, .45 .19', { ...visor, top: STEEL });
    m.lathe(trim, '.5 -.1, .49 -.03', { ...visor, ...NO_INK });
    for (const angle of [-0.56, -0.24, 0.24, 0.56]) {
      const slit: Vec = [Math.sin(angle) * 0.46, 0.065, Math.cos(angle) * 0.46];
      m.spot('#2c3550', slit, 0.035, 0.1, { sides: 4, turn: [-0.12, angle, 0] });
    }
  });
  const curl = '0 .4 .08, 0 .72 -.04, .08 .7 -.46, .16 .28 -.8';
  m.tube(cloth, curl, [0.07, 0.19, 0.23, 0.22, 0.15, 0], { sides: 6, top: plume });
}

function knight(m: Modeller, livery: Livery): void {
  const { cloth, shade, metal, trim } = livery;
  toy.legs(m, shade, metal);
  toy.torso(m, cloth, trim, shade, 1.08);
  toy.cape(m, shade, cloth, 1.25);
  m.bone('body', [0, 0, 0], () => {
    for (const side of SIDES) m.ball(metal, [side * 0.36, 0.84, 0], [0.2, 0.16, 0.2], METAL);
  });
  toy.head(m, () => knightHead(m, livery));
  toy.arm(m, 'weaponArm', { sleeve: shade, hand: STEEL, fist: [0.62, 0.68, 0.26], turn: [0.4, 0, 0.4] }, () =>
    toy.sword(m, 1.25, 0.16),
  );
  toy.arm(m, 'offArm', { sleeve: cloth, hand: STEEL, turn: [-0.15, 0.15, 0] }, () => {
    const shield = '-.32 .34, .32 .34, .3 -.12, 0 -.46, -.3 -.12';
    m.plate(trim, [0, 0, 0.14], shield, 0.08);
    m.decal(cloth, [0, 0, 0.19], shield, { scale: 0.8 });
    m.decal(CREAM, [0, 0, 0.2], '-.19 .02, 0 .2, .19 .02, .19 -.1, 0 .06, -.19 -.1');
  });
}

function mage(m: Modeller, { cloth, shade, plume, trim }: Livery): void {
  toy.legs(m, shade, WOOD);
  m.bone('body', [0, 0, 0], () => {
    m.lathe(shade, '.48 .1, .33 .5, .3 .8, .15 .98', { top: cloth });
    m.lathe(trim, '.5 .1, .46 .2', NO_INK);
  });
  toy.head(m, () => {
    toy.face(m, SKIN, { kind: true, at: [0.135, 0, 0.385] });
    m.lathe(CREAM, '0 -.62, .25 -.22, .29 -.04, 0 0', { at: [0, -0.1, 0.24], sides: 6, scale: [1, 1, 0.75] });
    m.lathe(CREAM, '.46 -.3, .42 .15', { sides: 5, gap: 2.9 });
    m.group({ at: [0, 0.2, -0.03], turn: [-0.25, 0, 0.08] }, () => {
      m.lathe(shade, '0 -.02, .74 -.02, .36 .1', { sides: 10 });
      m.lathe(trim, '.43 .07, .38 .21', NO_INK);
      m.tube(cloth, '0 .05, 0 .5, .14 .85 -.05, .48 .92 -.1', [0.39, 0.27, 0.17, 0.1, 0], { sides: 7 });
    });
  });
  toy.arm(m, 'weaponArm', { sleeve: cloth, hand: SKIN, fist: [0.62, 0.7, 0.24], turn: [0.1, 0, 0.2] }, () =>
    staff(m, plume),
  );
  toy.arm(m, 'offArm', { sleeve: cloth, hand: SKIN });
}

function ranger(m: Modeller, { cloth, shade, plume }: Livery): void {
  toy.legs(m, CREAM, WOOD);
  toy.torso(m, CREAM, WOOD, shade, 0.9);
  m.bone('body', [0, 0, 0], () => {
    m.lathe(cloth, '.43 .74, .2 1', { sides: 7 });
    m.tube(WOOD, '.05 .5 -.34, -.48 1.15 -.3', [0.1, 0.13], { sides: 5 });
    const fletching = '-.08 0, .08 0, .19 .4, .04 .3, -.02 .46, -.18 .36';
    m.plate(plume, [-0.46, 1.1, -0.3], fletching, 0.05, { turn: [0, 0, 0.65] });
  });
  toy.head(m, () => {
    toy.face(m, SKIN, { kind: true });
    m.lathe(cloth, '.38 -.32, .49 -.05, .46 .2', { sides: 6, gap: 1.8 });
    m.tube(cloth, '0 .18 .03, 0 .46 -.05, .1 .62 -.3, .3 .5 -.62', [0.49, 0.33, 0.15, 0], { sides: 7 });
    m.decal('#d9772e', [0, 0.1, 0.41], '-.28 .1, -.27 -.1, -.12 .02, -.04 -.04, .1 .04, .27 -.06, .28 .1');
  });
  toy.arm(m, 'weaponArm', { sleeve: CREAM, hand: SKIN });
  toy.arm(m, 'offArm', { sleeve: CREAM, hand: SKIN, fist: BOW_HAND });
}

/** His shield is a figure of its own, since it faces the way that he walks, wherever he strikes. */
function scutum(m: Modeller, { cloth, shade, trim }: Livery): void {
  const outline = '-.46 -.36, -.3 -.54, .3 -.54, .46 -.36, .46 .3, .3 .46, -.3 .46, -.46 .3';
  m.group({ at: [0.16, 0.52, 0.62], turn: [-0.14, 0.1, 0], scale: 0.95 }, () => {
    m.plate(trim, [0, 0, 0], outline, 0.12, METAL);
    m.decal(shade, [0, 0, -0.07], outline, { scale: 0.8, turn: [0, Math.PI, 0] });
    m.decal(DEEP, [0, 0, 0.07], outline, { scale: 0.84, top: cloth });
    m.decal(CREAM, [0, -0.02, 0.085], FISH, { glow: 0.5 });
    m.spot(DEEP, [-0.17, 0.01, 0.1], 0.03);
  });
}

function murmillo(m: Modeller, livery: Livery): void {
  const { cloth, shade, metal, trim } = livery;
  toy.legs(m, CREAM, trim, 1.2);
  toy.torso(m, cloth, trim, shade, 1.25);
  toy.head(m, () => {
    toy.face(m, SKIN, { kind: true, at: [0.135, -0.07, 0.375] });
    toy.helmet(m, metal, { top: STEEL });
    m.lathe(shade, '.56 -.3, .44 -.12, .46 .1', { sides: 6, gap: 2, top: cloth });
    m.lathe(trim, '.5 .06, .45 .2', NO_INK);
    fishCrest(m, livery);
  });
  const mailed = { sleeve: metal, hand: SKIN, bulk: 1.2 };
  toy.arm(m, 'weaponArm', { ...mailed, fist: [0.62, 0.68, 0.2], turn: [0.35, 0, 0.4] }, () =>
    toy.sword(m, 0.9, 0.17),
  );
  toy.arm(m, 'offArm', { ...mailed, fist: [0.36, 0.62, 0.34] });
}

function retiarius(m: Modeller, livery: Livery): void {
  const { cloth, shade, plume, metal, trim } = livery;
  toy.legs(m, SKIN, shade);
  toy.torso(m, cloth, trim, CREAM, 0.92);
  toy.cape(m, shade, cloth, 0.95);
  m.bone('body', [0, 0, 0], () => m.ball(metal, [0.38, 0.86, 0], [0.23, 0.18, 0.22], METAL));
  toy.head(m, () => {
    toy.face(m, SKIN, { kind: true });
    m.lathe(TEAL, '.44 -.22, .46 .14', { sides: 5, gap: 2.7 });
    // His hair is a wave about to break.
    const wave = '0 .1 -.03, 0 .42 -.1, .1 .76 -.06, .3 .8 .16, .38 .6 .24';
    m.tube(TEAL, wave, [0.44, 0.42, 0.3, 0.21, 0.14, 0.08, 0], { sides: 7, top: CREAM });
    seaCrown(m, livery);
  });
  toy.arm(m, 'weaponArm', { sleeve: SKIN, hand: SKIN, fist: [0.72, 0.62, 0.24], turn: [0.1, 0, 0.16] }, () =>
    m.group({ scale: 1.15 }, () => trident(m, DEEP, GOLD)),
  );
  toy.arm(m, 'offArm', { sleeve: metal, hand: SKIN, fist: [0.6, 1, 0.3], turn: [-0.45, 0, -2.8] }, () =>
    m.group({ scale: 0.8 }, () => {
      net(m, DEEP, GOLD);
      for (const yaw of [0, Math.PI])
        m.spot(plume, [0, 0.62, 0], 0.55, 0.55, { sides: 7, turn: [0, yaw, 0], glow: 0.6 });
    }),
  );
}

function dimachaerus(m: Modeller, livery: Livery): void {
  const { cloth, shade, plume, trim } = livery;
  toy.legs(m, CREAM, shade);
  toy.torso(m, cloth, trim, CREAM, 0.95);
  m.bone('tail', [0, 0.92, -0.15], () => {
    m.lathe(plume, '.36 .84, .3 1', { sides: 6 });
    for (const side of SIDES) {
      const scarf = `0 .92 -.25, ${side * 0.25} .7 -.6, ${side * 0.42} .62 -1.05`;
      m.tube(plume, scarf, [0.07, 0.14, 0.12, 0], { sides: 3 });
    }
  });
  toy.head(m, () => {
    toy.face(m, '#e8a878', { kind: true });
    m.lathe(shade, '.42 -.2, .46 .14', { sides: 5, gap: 2.8 });
    turban(m, livery);
    for (const side of SIDES) {
      const feather = `0 .36 .44, ${side * 0.14} .74 .3, ${side * 0.42} 1.02 .05`;
      m.tube(cloth, feather, [0.03, 0.11, 0.14, 0], { top: plume });
    }
  });
  for (const side of SIDES) {
    const limb: toy.Arm = { sleeve: CREAM, hand: trim, fist: [0.6, 0.66, 0.22], turn: [0.3, 0, -side * 0.5] };
    toy.arm(m, side < 0 ? 'weaponArm' : 'offArm', limb, () => {
      toy.blade(m, 0.14, 1.15, 0.14, '#c8fff6');
      m.box(trim, [0, 0.14, 0], [0.44, 0.09, 0.12]);
    });
  }
}

function ladyKnight(m: Modeller, livery: Livery): void {
  const { cloth, shade, plume, metal, trim } = livery;
  const hair = '#ffd35c';
  toy.legs(m, shade, metal, 0.9);
  toy.torso(m, metal, trim, cloth, 0.9, 1);
  toy.cape(m, shade, cloth, 1.15);
  m.bone('body', [0, 0, 0], () => m.lathe(cloth, '.45 .2, .28 .5', { sides: 7 }));
  m.bone('tail', [0, 1.5, -0.3], () => {
    const ponytail = '0 1.6 -.2, .06 1.86 -.48, .2 1.5 -.8, .3 .9 -.8';
    m.tube('#f0a83a', ponytail, [0.09, 0.17, 0.21, 0.17, 0.1, 0], { sides: 5, top: hair });
  });
  toy.head(m, () => {
    toy.face(m, SKIN, { kind: true, at: [0.135, -0.06, 0.375] });
    m.lathe(hair, '.4 -.34, .47 -.1, .44 .12', { sides: 6, gap: 1.9 });
    wingedHelmet(m, livery);
  });
  toy.arm(
    m,
    'weaponArm',
    { sleeve: metal, hand: trim, fist: [0.7, 0.66, 0.24], turn: [-0.25, 0, 0.12] },
    () => {
      m.tube(shade, '0 -.45, 0 .2', [0.05, 0.05]);
      m.lathe(trim, '0 .1, .26 .12, .12 .34', { sides: 6, ...METAL });
      m.lathe(CREAM, '.13 .3, 0 2', { sides: 5, top: STEEL, glow: 0.3 });
      m.plate(plume, [0, 1.3, 0], '0 0, -.56 .02, -.38 .15, -.56 .3, 0 .3', 0.03);
    },
  );
  toy.arm(m, 'offArm', { sleeve: metal, hand: trim });
}

function tombRaider(m: Modeller, livery: Livery): void {
  const { cloth, shade, plume, trim } = livery;
  const hair = '#7a4426';
  toy.legs(m, SKIN, WOOD, 0.9);
  toy.torso(m, cloth, WOOD, shade, 0.9);
  m.bone('body', [0, 0, 0], () => {
    m.ball(CREAM, [0, 0.7, -0.46], [0.38, 0.34, 0.28]);
    m.tube(plume, '-.5 .44 -.5, .5 .44 -.5', [0, 0.14, 0.14, 0.14, 0.14, 0], { sides: 5 });
    for (const side of SIDES) m.ball(GOLD, [side * 0.14, 1, -0.58], 0.14, { sides: 5, rings: 3, glow: 0.5 });
  });
  toy.head(m, () => {
    toy.face(m, SKIN, { kind: true, at: [0.135, -0.05, 0.375] });
    m.lathe(hair, '.42 -.26, .46 .14', { sides: 6, gap: 2 });
    m.tube(hair, '.34 -.14 .1, .46 -.4 .24, .38 -.74 .34', [0.11, 0.13, 0.08, 0.11, 0], { sides: 5 });
    lampHat(m, livery);
  });
  toy.arm(m, 'weaponArm', { sleeve: SKIN, hand: WOOD, fist: [0.64, 0.64, 0.24], turn: [0.3, 0, 0.4] }, () => {
    m.tube(WOOD, '0 -.25, 0 1', [0.05, 0.055]);
    m.tube(STEEL, '-.5 .74, -.26 .94, 0 1, .26 .94, .5 .74', [0, 0.07, 0.11, 0.07, 0], METAL);
  });
  toy.arm(m, 'offArm', { sleeve: SKIN, hand: WOOD, fist: [0.6, 0.76, 0.26] }, () => {
    m.lathe(trim, '.19 -.2, 0 -.04', { sides: 5 });
    m.lathe(plume, '0 -.52, .14 -.5, .18 -.2', { sides: 5, faceted: true, glow: 1, top: CREAM });
  });
}

type Dressed = (m: Modeller, livery: Livery) => void;

export interface HeroModel {
  readonly body: Dressed;
  /** A second figure, which turns by itself: flat to the camera and toward the `aim`, or the way of the `walk`. */
  readonly carried?: { readonly build: Dressed; readonly follows: 'aim' | 'walk'; readonly held: Place };
}

type HeroId =
  'knight' | 'mage' | 'ranger' | 'murmillo' | 'retiarius' | 'dimachaerus' | 'lady-knight' | 'tomb-raider';

export const HERO_MODELS: Record<HeroId, HeroModel> = {
  knight: { body: knight },
  mage: { body: mage },
  ranger: {
    body: ranger,
    carried: {
      build: bow,
      follows: 'aim',
      held: { at: plus(BOW_HAND, [0.2, 0.05, 0]), turn: [0, 0, -0.15] },
    },
  },
  murmillo: { body: murmillo, carried: { build: scutum, follows: 'walk', held: {} } },
  retiarius: { body: retiarius },
  dimachaerus: { body: dimachaerus },
  'lady-knight': { body: ladyKnight },
  'tomb-raider': { body: tombRaider },
};

export function heroFigure(hero: HeroId, look: LiveryId): Build {
  return (m) => HERO_MODELS[hero].body(m, LIVERIES[look]);
}

/** For a picture that is seen only from the front. */
export function heroWithArms(hero: HeroId, look: LiveryId): Build {
  const { body, carried } = HERO_MODELS[hero];
  return (m) => {
    body(m, LIVERIES[look]);
    if (carried) m.group(carried.held, () => carried.build(m, LIVERIES[look]));
  };
}
