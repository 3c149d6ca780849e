/** How each fighter stands, guards and gloats, and where their weapons end. */
import type { Vec } from '../../../../../kit/three/vector.ts';
import type { FighterId } from '../../../content/fighters.ts';
import { LENGTHS } from '../models/weapons.ts';

export interface Manner {
  readonly stance: string;
  readonly guard: string;
  /** Two poses that a winner goes between. */
  readonly vaunt: readonly [string, string];
  /** Beats a second of the stance's sway, and how many metres it bobs. */
  readonly tempo: number;
  readonly spring: number;
  /** Where each hand's blow lands, from its grip. */
  readonly tip: Vec;
  readonly offTip: Vec;
  /** A pole can be drawn back through the hand by this much. */
  readonly slideMetres?: number;
}

const READY = 'hips 0 -.11 0, pelvis 4 -34, chest 3 2, head -2 -12, foot -.19 0 -.29, offFoot .18 0 .27';
const BRACED = 'hips 0 -.22 -.08, pelvis 9 -26, chest 7, head 12 -12';
const ALOFT = 'hand -.26 .58 .05, blade 0 0 14, twist 70';
const FIST: Vec = [0, 0, 0.1];
const SICA_TIP: Vec = [0, LENGTHS.sica, -0.14];

export const MANNERS: Record<FighterId, Manner> = {
  murmillo: {
    stance: `${READY}, hand -.14 -.4 .08, blade 66 -4, offHand .18 -.34 .32, offBlade 2 -20`,
    guard: `${BRACED}, offHand -.34 .16 .36, offBlade -12 -44, hand -.18 -.3 -.14, blade 96`,
    vaunt: [
      `${ALOFT}, offHand .42 -.1 .15, offBlade 0 25`,
      `${ALOFT}, hand -.42 .25 .1, offHand .4 .2 .15, offBlade 0 20 -15`,
    ],
    tempo: 0.62,
    spring: 0.016,
    tip: [0, LENGTHS.gladius, 0],
    offTip: [0, 0, 0.3],
  },
  retiarius: {
    stance: `${READY}, hips 0 -.13 0, hand -.1 -.4 -.04, blade 76 2, twist 20, offHand .26 -.08 .3, offBlade 172`,
    guard: `${BRACED}, chest 7 18, hand .02 -.04 .6, blade 10 0 -6, twist 30, offHand -.1 .18 .36, offBlade 176, spread .3`,
    vaunt: [
      `${ALOFT}, offHand .5 .1 .1, offBlade 170`,
      `${ALOFT}, hand -.4 .3 .1, offHand .36 .46 0, offBlade 30 90, spread 1`,
    ],
    tempo: 0.95,
    spring: 0.024,
    tip: [0, LENGTHS.trident, 0],
    offTip: [0, 0.6, 0],
    slideMetres: 0.55,
  },
  dimachaerus: {
    stance: `${READY}, hips 0 -.15 0, hand -.22 -.36 .06, blade 68 -8 14, offHand .14 -.2 .34, offBlade 40 0 -10`,
    guard: `${BRACED}, chest 7 16, hand .06 -.02 .6, blade 10 0 -30, twist 20, offHand -.08 -.02 .4, offBlade 34 0 30, offTwist -20`,
    vaunt: [
      'hand -.14 .62 .1, blade 0 0 -38, twist 90, offHand .14 .62 .1, offBlade 0 0 38, offTwist -90',
      'hand -.55 .2 .1, blade 0 0 45, twist 90, offHand .55 .2 .1, offBlade 0 0 -45, offTwist -90',
    ],
    tempo: 1.25,
    spring: 0.026,
    tip: SICA_TIP,
    offTip: SICA_TIP,
  },
  'lady-knight': {
    stance: `${READY}, hips 0 -.07 0, chest 0 10, hand .16 -.3 .42, blade 44 -6, grip 1, offHand -.2 -.35 .2`,
    guard: `${BRACED}, chest 4 22, hand .06 .36 .48, blade 168 0 14, grip 0, offHand -.12 .02 .42`,
    vaunt: [
      `${ALOFT}, grip 0, offHand .1 -.36 .02`,
      `${ALOFT}, hand -.36 .46 .2, blade 15 0 30, grip 0, offHand .1 -.36 .02`,
    ],
    tempo: 0.5,
    spring: 0.012,
    tip: [0, LENGTHS.longsword, 0],
    offTip: FIST,
  },
  'tomb-raider': {
    stance: `${READY}, hips 0 -.16 0, pelvis 14 -30, hand -.2 -.36 .2, blade 52 -8 8, offHand .14 -.1 .36`,
    guard: `${BRACED}, chest 7 16, hand -.06 -.06 .6, blade 14 0 -8, twist 12, offHand -.1 .2 .4`,
    vaunt: [
      'hand -.24 -.06 .26, blade -62 0 22, offHand .36 .48 .1',
      'hand -.24 -.06 .26, blade -62 0 22, offHand .52 .24 .1',
    ],
    tempo: 1.05,
    spring: 0.02,
    tip: [0, 0.5, 0.42],
    offTip: FIST,
  },
};
