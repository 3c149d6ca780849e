/** Weapons, as they are held: pointing up from the grip. */
import { SIDES, TINTED, type Build, type Modeller } from '../../kit/three/model.ts';
import { blade, GOLD, NO_INK, PUPIL, QUARTER_TURN, STEEL, WOOD } from '../../kit/three/toy-body.ts';
import { rosette } from '../../kit/three/solids.ts';
import { times } from '../../kit/three/vector.ts';
import { BRIGHT, CREAM, DEEP, IRON, LEATHER, SCARLET, TEAL } from './palette.ts';

/** The outline on a murmillo's shield. */
export const FISH =
  '-.3 0, -.12 .15, .08 .12, .18 .03, .32 .17, .28 0, .32 -.17, .18 -.03, .08 -.12, -.12 -.15';

export function trident(m: Modeller, shaft: string, tines: string): void {
  m.tube(shaft, '0 -.6, 0 .95', [0.05, 0.05]);
  m.tube(tines, '0 .85, 0 1.6', [0.09, 0]);
  for (const side of SIDES) {
    m.tube(tines, `0 .88, ${side * 0.23} 1.02, ${side * 0.26} 1.45`, [0.05, 0.065, 0.06, 0], { sides: 3 });
  }
}

export function spear(m: Modeller, shaft: string, tassel: string, point = STEEL): void {
  m.tube(shaft, '0 -.6, 0 1.5', [0.045, 0.045]);
  m.tube(tassel, '0 1.25, 0 1.5', [0.12, 0.04]);
  blade(m, 1.48, 0.55, 0.125, point);
}

export function staff(m: Modeller, gem = BRIGHT): void {
  m.tube(WOOD, '0 -.65, 0 .85', [0.04, 0.06]);
  m.lathe(GOLD, '.04 .8, .17 .96', { sides: 5 });
  m.ball(gem, [0, 1.14, 0], [0.22, 0.28, 0.22], { sides: 5, rings: 3, faceted: true, glow: 0.7, top: CREAM });
}

/** It lies flat, and shoots toward +x. */
export function bow(m: Modeller): void {
  const limbs = '-.4 -.78, -.1 -.48, .04 0, -.1 .48, -.4 .78';
  m.tube(GOLD, limbs, [0.03, 0.065, 0.08, 0.06, 0.08, 0.065, 0.03], { glow: 0.3 });
  m.tube(DEEP, '-.4 -.78, -.4 .78', [0.022, 0.022], { sides: 3, ...NO_INK });
}

export function crossbow(m: Modeller): void {
  m.box(WOOD, [0, 0.28, 0], [0.14, 0.95, 0.13]);
  m.tube(STEEL, '-.56 .3, -.32 .6, 0 .7, .32 .6, .56 .3', [0.03, 0.065, 0.08, 0.065, 0.03]);
  m.tube(PUPIL, '-.56 .3, 0 .12 .08, .56 .3', [0.02, 0.02, 0.02], { sides: 3, ...NO_INK });
  m.tube(SCARLET, '0 .68 .08, 0 1.05 .08', [0.1, 0]);
}

export function net(m: Modeller, rope = LEATHER, weights = IRON): void {
  const knots = rosette(7);
  const cord = { sides: 3, ...NO_INK };
  m.group({ at: [0, 0.62, 0] }, () => {
    knots.forEach((knot, index) => {
      const next = knots[index + 1] ?? [0, 1, 0];
      m.tube(rope, [times(knot, 0), times(knot, 0.7)], [0.02, 0.04], cord);
      m.tube(rope, [times(knot, 0.55), times(next, 0.55)], [0.032, 0.032], cord);
      m.tube(rope, [times(knot, 0.3), times(next, 0.3)], [0.028, 0.028], cord);
      m.tube(weights, [times(knot, 0.62), times(knot, 0.8)], [0.1, 0], cord);
    });
  });
}

export interface MissileModel {
  readonly build: Build;
  /** From point to tail. */
  readonly metres: number;
}

/** Lays a held weapon along its flight, with its point at the origin and its shaft behind. */
function inFlight(pointMetres: number, tailMetres: number, held: Build): MissileModel {
  return {
    build: (m) => m.group({ at: [0, 0, -pointMetres], turn: [QUARTER_TURN, 0, 0] }, () => held(m)),
    metres: pointMetres + tailMetres,
  };
}

/** The `TINTED` parts of the hero's tell an evolution from its weapon. */
export const MISSILES = {
  trident: inFlight(1.6, 0.6, (m) => trident(m, TEAL, TINTED)),
  javelin: inFlight(2.03, 0.6, (m) => spear(m, DEEP, GOLD, TINTED)),
  arrow: inFlight(1.1, 0.1, (m) => {
    m.tube(CREAM, '0 0, 0 .8', [0.035, 0.035], { sides: 3 });
    m.tube(STEEL, '0 .75, 0 1.1', [0.13, 0], { sides: 4 });
    m.plate(TINTED, [0, 0, 0], '0 .05, .16 -.1, .16 .14, 0 .34, -.16 .14, -.16 -.1', 0.03);
  }),
  /** A crossbowman's: thick and dark, to be told at once from the hero's arrows. */
  hostileBolt: inFlight(0.95, 0.15, (m) => {
    m.tube(PUPIL, '0 0, 0 .55', [0.06, 0.06]);
    m.tube(SCARLET, '0 .42, 0 .95', [0.22, 0], { glow: 0.8, sides: 5 });
    m.plate(SCARLET, [0, 0, 0], '0 .05, .2 -.12, .2 .1, 0 .28, -.2 .1, -.2 -.12', 0.04, { glow: 0.6 });
  }),
};
