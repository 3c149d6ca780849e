/** The arms of every move. The notation is in `rig/pose.ts`. */
import type { MoveId } from '../../../content/moves.ts';
import { flurry, heavy, light, own, thrown } from './blows.ts';
import { LAUNCH, type Script } from './clip.ts';

const SHIELD_ASIDE = 'offHand .3 -.25 -.05, offBlade 0 50 -8';
const OFF_ARM_BACK = 'offHand .35 -.2 -.35';
const OVERHEAD = 'hand -.2 .62 .04, blade -6 0 8, twist 20';
const DRAWN_BACK = 'hand -.42 -.02 -.02, blade -12 0 28, twist 24';

const [firstCut, secondCut, thirdCut] = flurry(
  {
    wound:
      'pelvis 30 -12, chest 16, hand -.46 .12 -.14, blade -36 0 30, offHand .46 .12 -.14, offBlade -36 0 -30',
    coil: 'hand+ .05 .08 -.04, offHand+ -.05 .08 -.04, blade+ -12, offBlade+ -12',
    hit: 'chest 6 32, hand .02 0 .58, blade 82 0 44, twist -22, offHand .45 .1 -.3, offBlade -40 0 -55',
    through: 'chest+ 0 14, hand .34 -.2 .4, blade 138 0 46',
  },
  {
    wound: 'offHand .42 .3 -.25, offBlade -60 0 -50, hand .1 -.35 .3',
    coil: '',
    hit: 'pelvis 14 -34, chest 6 -22, offHand -.02 0 .58, offBlade 82 0 -44, offTwist 22, hand -.34 -.1 -.14, blade 20 0 70',
    through: 'chest+ 0 -6, offHand -.22 -.2 .36, offBlade 138 0 -46, blade -10 0 60',
    offHanded: true,
  },
  {
    wound: 'pelvis 0 -20, chest 0 10, hand -.3 0 .2, blade 30 0 80, offHand .3 .08 0, offBlade 0 0 -80',
    coil: '',
    hit: 'chest 6 30, hand 0 .02 .6, blade 84 0 52, twist -28, offHand .36 .1 -.1, offBlade -20 0 -70',
    through:
      'hips+ 0 -.07, chest+ 6 22, hand .42 -.16 .36, blade 145 0 58, offHand .3 .3 -.45, offBlade -60 0 -40',
  },
);

export const ATTACKS: Record<MoveId, Script> = {
  stab: light({
    wound: 'hand -.42 .02 -.28, blade 86 6, offHand .12 -.2 .36, offBlade 0 -12',
    coil: 'hand+ .04 0 -.1',
    hit: `hand .08 .02 .6, blade 86 4, ${SHIELD_ASIDE}`,
    through: 'hand .1 -.02 .64, blade 90 6, twist 50',
  }),
  chop: heavy({
    wound: `${OVERHEAD}, offHand .24 -.08 .34, offBlade -14 5`,
    coil: 'hand+ 0 0 -.04, blade+ -14',
    launched: 'blade -75 0 8',
    hit: `hand .08 .12 .58, blade 72 0 8, ${SHIELD_ASIDE}`,
    through: 'hand .14 -.3 .48, blade 112 0 8',
  }),
  bash: own({
    wound:
      'pelvis 16 -56, chest 10 -20, head 10 -6, offHand -.5 -.04 .06, offBlade 0 -72 -20, hand -.16 .2 -.14, blade -6 0 10',
    coil: 'chest+ 3 -8, offHand+ 0 .02 -.1, offBlade+ 0 -8',
    launched: 'pelvis 24 -50, offHand -.4 0 .2, offBlade 0 -55 -8',
    hit: 'pelvis 14 -40, chest 6 -20, offHand -.14 .02 .52, offBlade -4 -22, hand -.3 -.1 -.36, blade -45 0 30',
    through: 'hips+ 0 0 -.06, offHand -.14 .14 .52, offBlade -16 -26',
    offHanded: true,
  }),

  thrust: light({
    wound: 'hand -.44 .16 -.12, blade 90 5, offHand .14 .08 .54',
    coil: 'hand+ .04 0 -.1',
    hit: `hand .1 0 .58, blade 87 3, ${OFF_ARM_BACK}, offBlade 230`,
    through: 'hand .1 -.02 .64, blade 90 4, twist 40',
  }),
  sweep: heavy({
    wound: 'hand -.24 .56 .1, blade 2 0 6, offHand .3 0 .42',
    coil: 'hand+ -.04 0 -.04, blade+ -10 0 6',
    launched: 'chest -6 -30, hand -.55 .2 -.25, blade -45 0 70',
    hit: `hips 0 -.27 .1, hand 0 -.16 .56, blade 86 -7 90, twist -60, ${OFF_ARM_BACK}, offBlade 240`,
    through: 'hips 0 -.33 .12, pelvis 18 18, chest 12 40, hand .42 -.14 .36, blade 140 -4 90',
  }),
  net: thrown(
    [
      [
        0.16,
        'hand -.34 -.3 -.1, blade 84 -20, chest 0 10 14, offHand .14 .62 .1, offBlade 55 40, spread .6',
        'snap',
      ],
      [
        0.43,
        'hand -.34 -.3 -.1, blade 84 -20, chest -6 20 14, offHand .16 .64 0, offBlade 32 330, spread 1',
        'even',
      ],
      [
        LAUNCH,
        'hand -.3 -.3 .1, blade 84 -20, chest -10 50 10, offHand .2 .58 -.2, offBlade 40 560, spread 1',
        'even',
      ],
    ],
    'pelvis 10 -36, chest 6 -14, offHand -.05 .25 .55, offBlade 70 360, spread 1, hand -.3 -.25 -.3',
    'chest+ 8 -10, offHand -.2 -.1 .56, offBlade 170',
  ),

  slash: light({
    wound: `${DRAWN_BACK}, offHand 0 -.15 .42, offBlade 55 0 25`,
    coil: 'hand+ .04 .02 -.04, blade+ -8 0 6',
    hit: `hand .02 0 .58, blade 80 0 44, twist -22, ${OFF_ARM_BACK}, offBlade -30 0 -60`,
    through: 'chest+ 0 10, hand .38 -.2 .38, blade 138 0 46',
  }),
  cross: heavy({
    wound:
      'pelvis -9 -16, chest -14, hand -.16 .62 0, blade -14 0 -26, offHand .16 .62 -.06, offBlade -22 0 26',
    coil: 'hand+ -.04 0 -.04, offHand+ .04 0 -.08, blade+ -12, offBlade+ -12',
    launched: 'blade -65 0 20, offBlade -65 0 -20',
    hit: 'chest 10 6, hand .08 .1 .56, blade 74 14 25, offHand -.08 .1 .56, offBlade 74 -14 -25',
    through: 'hand .26 -.34 .4, blade 116 10 35, offHand -.26 -.3 .44, offBlade 116 -10 -35',
  }),
  'first-cut': firstCut,
  'second-cut': secondCut,
  'third-cut': thirdCut,

  swipe: light({
    wound: `${DRAWN_BACK}, grip 0, offHand -.05 -.1 .45`,
    coil: 'hand+ .04 .02 -.04, blade+ -6 0 4',
    hit: `hand 0 -.02 .54, blade 80 0 40, twist -36, grip 0, ${OFF_ARM_BACK}`,
    through: 'chest+ 0 10, hand .38 -.2 .38, blade 130 0 50',
  }),
  cleave: heavy({
    wound: `${OVERHEAD}, blade 0 0 4, grip 0, offHand .1 .14 .55`,
    coil: 'hand+ 0 0 -.04, blade+ -14',
    launched: 'blade -70 0 4',
    hit: 'chest 10 6, hand .24 .06 .52, blade 74 0 4, grip 1',
    through: 'hand .26 -.3 .44, blade 106 0 4',
  }),
  lunge: own({
    wound: 'pelvis 8 -58, chest 2 -18, hand -.32 -.06 -.22, blade 88 6, grip 0, offHand -.02 .22 .56',
    coil: 'hand+ 0 0 -.1',
    launched: 'hand -.3 -.02 -.38, blade 88 6, lunge .2',
    hit: 'hips 0 -.28 .16, pelvis 18 20, chest 6 34, hand 0 .08 .62, blade 84, grip 0, offHand .25 .2 -.52',
    through: 'hand 0 .06 .64, blade 86',
  }),

  hook: light({
    wound: `${DRAWN_BACK}, offHand .05 -.08 .48`,
    coil: 'hand+ .04 .02 -.04, blade+ -8 0 6',
    hit: `hand -.08 .04 .58, blade 54 0 34, ${OFF_ARM_BACK}`,
    through: 'chest+ 0 10, hand .32 -.14 .42, blade 106 0 44',
  }),
  spike: heavy({
    wound: `${OVERHEAD}, offHand .3 .1 .46`,
    coil: 'hand+ 0 0 -.04, blade+ -22',
    launched: 'blade -90 0 8',
    hit: 'chest 10 6, hand .24 .16 .52, blade 40 0 4, grip 1',
    through: 'hand .26 -.2 .5, blade 88 0 4',
  }),
  sand: thrown(
    [
      [
        0.26,
        'hips 0 -.4 -.08, pelvis 36 -16, chest 22 -8 -14, offHand .14 -.58 .22, hand -.4 .1 -.16, blade -24 0 30',
        'snap',
      ],
      [
        LAUNCH,
        'hips 0 -.4 -.2, pelvis 32 6, chest 18 30 -14, offHand .26 -.42 -.4, hand -.42 .14 -.16, blade -24 0 26, head 0 -20',
      ],
    ],
    'hips 0 -.14 .1, pelvis 6 -36, chest 0 -16, offHand -.06 .2 .6, hand -.3 -.25 -.35, blade -20 0 50',
    'chest+ -10 -8, offHand -.1 .44 .44',
  ),
};
