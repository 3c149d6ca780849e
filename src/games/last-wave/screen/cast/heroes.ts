import { SIDES, type Build, type Modeller } from '../../../../kit/three/model.ts';
import * as toy from '../../../../kit/three/toy-body.ts';
import { GOLD, METAL, NO_INK, STEEL, WOOD } from '../../../../kit/three/toy-body.ts';
import { plus, type Vec } from '../../../../kit/three/vector.ts';
import type { HeroId, LookId } from '../../content/heroes.ts';
import { bow, staff } from './arms.ts';
import { BRIGHT, CREAM, DEEP, TEAL } from './palette.ts';

export interface Livery {
  readonly cloth: string;
  readonly shade: string;
  readonly plume: string;
  readonly metal: string;
  readonly trim: string;
}

/** Every look keeps some teal, which no enemy wears. */
export const LIVERIES: Record<LookId, Livery> = {
  classic: { cloth: TEAL, shade: DEEP, plume: BRIGHT, metal: '#a9bfdc', trim: GOLD },
  ivory: { cloth: '#f6f3ea', shade: '#a9c4d6', plume: BRIGHT, metal: '#eef4fb', trim: TEAL },
  obsidian: { cloth: '#2c3a58', shade: '#1b2440', plume: BRIGHT, metal: '#46527a', trim: BRIGHT },
  gold: { cloth: '#ffd04a', shade: '#e09a1f', plume: BRIGHT, metal: '#ffdf7a', trim: TEAL },
};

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

const HEROES: Record<HeroId, (m: Modeller, livery: Livery) => void> = { knight, mage, ranger };

export function heroFigure(hero: HeroId, look: LookId): Build {
  return (m) => HEROES[hero](m, LIVERIES[look]);
}

/** For a picture that is seen only from the front. */
export function heroWithArms(hero: HeroId, look: LookId): Build {
  return (m) => {
    heroFigure(hero, look)(m);
    if (hero === 'ranger') m.group({ at: plus(BOW_HAND, [0.2, 0.05, 0]), turn: [0, 0, -0.15] }, () => bow(m));
  };
}
