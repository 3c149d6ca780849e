/** The machines and treasure that stand on the sand. */
import { spearman } from '../../../../colosseum/cast/gladiators.ts';
import {
  COAL,
  CREAM,
  CRIMSON,
  DEEP,
  IRON,
  LEATHER,
  PALE_IRON,
  SCARLET,
  TEAL,
} from '../../../../colosseum/cast/palette.ts';
import { SIDES, TINTED, type Modeller } from '../../../../kit/three/model.ts';
import { rosette } from '../../../../kit/three/solids.ts';
import { GOLD, METAL, NO_INK, PUPIL, QUARTER_TURN, STEEL, WOOD } from '../../../../kit/three/toy-body.ts';
import { hound } from './beasts.ts';

/** A whirling blade, lying flat. */
export function glaive(m: Modeller): void {
  m.bone('spin', [0, 0, 0], () => {
    for (let edge = 0; edge < 3; edge++) {
      const hook = '-.1 0, .16 0, .24 .3, .1 .56, -.22 .68, -.04 .42, -.04 .24';
      m.plate(TINTED, [0, 0, 0], hook, 0.05, { turn: [-QUARTER_TURN, edge * 2.094, 0], glow: 0.5 });
    }
    m.ball(TEAL, [0, 0.02, 0], [0.19, 0.1, 0.19], { rings: 2 });
  });
}

export function turret(m: Modeller): void {
  m.lathe(DEEP, '.55 0, .5 .16, .2 .26, .16 .62', { sides: 6, faceted: true, top: TEAL });
  m.lathe(GOLD, '.57 .02, .53 .13', { sides: 6, ...NO_INK });
  m.bone('body', [0, 0, 0], () => {
    m.box(WOOD, [0, 0.7, 0.05], [0.24, 0.16, 1.15]);
    const prod = '-.72 .74 .05, -.42 .76 .42, 0 .76 .55, .42 .76 .42, .72 .74 .05';
    m.tube(TINTED, prod, [0.04, 0.08, 0.1, 0.1, 0.08, 0.04], METAL);
    m.tube(CREAM, '-.72 .76 .05, 0 .8 -.35, .72 .76 .05', [0.02, 0.02, 0.02], { sides: 3, ...NO_INK });
    m.tube(STEEL, '0 .84 -.3, 0 .84 .5, 0 .84 .9', [0.04, 0.04, 0.04, 0.12, 0]);
  });
}

export function chest(m: Modeller): void {
  const lid = '-.33 0, .33 0, .28 .18, .12 .29, -.12 .29, -.28 .18';
  m.box(LEATHER, [0, 0.22, 0], [0.96, 0.44, 0.62], { top: WOOD });
  m.plate(WOOD, [0, 0.46, 0], lid, 1, { turn: [0, QUARTER_TURN, 0], top: '#c07a44' });
  for (const side of SIDES) {
    m.box(GOLD, [side * 0.33, 0.22, 0], [0.14, 0.46, 0.68], { glow: 0.5, ...NO_INK });
    m.plate(GOLD, [side * 0.33, 0.45, 0], lid, 0.13, { turn: [0, QUARTER_TURN, 0], scale: 1.12, glow: 0.5 });
  }
  m.box(GOLD, [0, 0.42, 0.34], [0.22, 0.26, 0.08], { glow: 0.6 });
  m.spot(PUPIL, [0, 0.42, 0.39], 0.04, 0.07);
}

/** Where the spikes stand on a plate of radius 1. */
export const SPIKE_SPOTS = rosette(16, 0.45).map(([x, z]) => [x * 0.72, z * 0.72] as const);

export function spikes(m: Modeller): void {
  for (const [x, z] of SPIKE_SPOTS) {
    m.lathe(PALE_IRON, '.11 0, 0 .8', { at: [x, 0, z], sides: 4, faceted: true, top: STEEL });
  }
}

export function chariot(m: Modeller): void {
  m.box(WOOD, [0, 0.5, -0.5], [1.1, 0.1, 1.1]);
  m.box(WOOD, [0, 0.55, 0.6], [0.1, 0.1, 1.4]);
  m.lathe(CRIMSON, '0 .4, .62 .4, .72 1.15', {
    at: [0, 0, -0.5],
    gap: 1.6,
    turn: [0, Math.PI, 0],
    top: SCARLET,
  });
  m.lathe(GOLD, '.73 1.05, .76 1.2, .66 1.2, .56 .45', { at: [0, 0, -0.5], gap: 1.6, turn: [0, Math.PI, 0] });
  m.group({ at: [0, 0.6, -0.55], scale: 0.7 }, () => spearman(m));
  for (const side of SIDES) {
    m.group({ at: [side * 0.8, 0.55, -0.6], turn: [0, 0, -side * QUARTER_TURN] }, () => {
      m.lathe(COAL, '0 -.06, .55 -.06, .55 .06, 0 .08', { sides: 10, top: IRON });
      m.lathe(PALE_IRON, '.16 .05, 0 .6', { sides: 4, top: STEEL });
    });
    m.group({ at: [side * 0.45, 0, 1], scale: 1.15 }, () => hound(m));
  }
}
