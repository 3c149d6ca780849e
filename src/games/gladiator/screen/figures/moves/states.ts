/** All that a fighter does but attack. Most is added to the stance, so that it suits any weapons. */
import type { StateId } from '../../../protocol-view.ts';
import type { Key, Script } from './clip.ts';
import type { Manner } from './manners.ts';

const timed = (blendSeconds: number, ...keys: Key[]): Script => ({ timed: 'phases', blendSeconds, keys });
const lasting = (blendSeconds: number, loopsFrom: number | undefined, ...keys: Key[]): Script => {
  return { timed: 'seconds', blendSeconds, loopsFrom, keys };
};

const FLUNG = 'grip 0, hand -.5 .2 -.12, blade -20 0 45, offHand .5 .16 0, offBlade+ -20 35 -25';
const HANGING = 'grip 0, hand -.2 -.46 .12, blade 93 -20, offHand .2 -.5 .06, offBlade+ 14 30';
const UPRIGHT = 'hips 0 -.02 0, pelvis 0 -34, chest -5, head -4 -30';

function hurts({
  guard,
}: Manner): Pick<Record<StateId, Script>, 'flinch' | 'stagger' | 'guard-broken' | 'fallen'> {
  // As the blow lands, the body is still on the blade.
  const struck = 'chest -8, head -18 -20 6, hand+ -.08 .06, offHand+ .08 .06, wince 1, shout 1';
  const jolted = 'hips 0 -.1 -.14, pelvis -8 -36, chest -18 -8, head -26 -30 8, wince 1, shout .7';
  const arms = 'hand+ -.14 .12 -.08, blade+ -28 0 16, offHand+ .16 .1 -.06, offBlade+ -14 20';
  const reeling = `hips 0 -.05 -.08, pelvis -14 -30, chest -18 -6, head -30 -28 10, offFoot .16 .26 .3, ${FLUNG}, wince 1, shout 1`;
  const doubled = `hips 0 -.26 -.14, pelvis 24 -30, chest 20, head 22 -20, ${HANGING}, wince 1, shout .4`;
  const opened = `hips 0 -.08 -.08, pelvis -10 -14, chest -18, head -16 -20, ${FLUNG}, hand -.45 .4 -.1, offHand .45 .4 -.1, shout 1`;
  const splayed =
    'grip 0, hand -.55 .18 -.1, blade 0 0 50, twist 90, offHand .55 .1 -.08, offBlade 0 0 -50, wince 1, loose 1';
  const flat = `${splayed}, hips 0 -.56 -.22, tumble -88, pelvis 0, chest 4, head 14 -40, foot -.22 .04 .06, offFoot .2 .22 .02, shout .35`;
  return {
    flinch: timed(
      0.03,
      [0, struck],
      [0.22, `${jolted}, ${arms}, chest+ -7, head+ -8`, 'snap'],
      [0.62, 'hips+ 0 -.07 -.06, chest+ 14, head+ 14, wince .7, shout .3'],
      [1, ''],
    ),
    stagger: timed(
      0.035,
      [0, struck],
      [0.2, `${reeling}, tumble -5, hand+ 0 .16, offHand+ 0 .2, offFoot+ 0 .08`, 'snap'],
      [0.55, doubled],
      [0.72, `${doubled}, head+ -10 20, wince .5`],
      [1, ''],
    ),
    'guard-broken': timed(
      0.05,
      [0, `${guard}, wince 1`],
      [0.3, `${opened}, chest+ -8, blade+ -25, offFoot+ 0 .16`, 'snap'],
      [0.68, `${doubled}, wince 0`],
      [1, ''],
    ),
    fallen: lasting(
      0.035,
      undefined,
      [0, struck],
      [
        0.26,
        `${splayed}, hips 0 .22 -.12, tumble -52, pelvis -6, chest -14, head -24 -20, hand -.4 .1 .4, offHand .4 .1 .4, foot -.16 .1 .1, offFoot .16 .3 .3, shout 1`,
        'slow',
      ],
      [0.52, `${flat}, tumble -96, foot -.2 .2 .4, offFoot .2 .3 .5, shout 1`, 'fall'],
      [
        0.66,
        `${flat}, hips+ 0 .13 -.04, head+ 20, foot -.2 .2 .5, offFoot .2 .2 .56, hand+ 0 0 .25, offHand+ 0 0 .25`,
        'slow',
      ],
      [0.84, `${flat}, offFoot+ 0 0 .25`, 'fall'],
      [1.15, `${flat}, stars 1`],
    ),
  };
}

function holds(): Pick<Record<StateId, Script>, 'stunned' | 'netted' | 'blinded'> {
  const dazed = `hips 0 -.17 -.14, pelvis -2 -30, ${HANGING}, wince 1, shout .45, stars 1`;
  const swayed = (ahead: number, left: number): string =>
    `${dazed}, hips+ ${left * 0.07} 0 ${ahead * 0.07}, chest ${ahead * 15} 0 ${-left * 16}, head ${ahead * 20} -30 ${-left * 20}`;
  const caught =
    'hips 0 -.27 -.04, pelvis 10 -30, grip 0, snare 1, hand -.05 -.2 .2, blade 20 0 10, offHand 0 -.15 .2';
  const heaving = `${caught}, hips+ -.04 .09, chest -8 -22 8, head -14 -40, offHand .02 .08 .2, shout 1`;
  const rubbing =
    'hips 0 -.15 -.1, pelvis 12 -30, grip 0, wince 1, shout .6, hand .16 .26 .34, blade -25 0 -62';
  const groping = `${rubbing}, chest 14 -16, head 24 -30 8, offHand .3 -.05 .45`;
  return {
    stunned: lasting(
      0.04,
      0.34,
      [0, 'chest -10, head -22 -20, wince 1, shout 1'],
      [0.08, `${dazed}, ${FLUNG}, chest -24, head -36 -20, stars 0, shout 1`, 'slow'],
      [0.34, swayed(1, 0)],
      [0.54, swayed(0, 1), 'even'],
      [0.74, swayed(-1, 0), 'even'],
      [0.94, swayed(0, -1), 'even'],
      [1.14, swayed(1, 0), 'even'],
    ),
    netted: lasting(
      0.08,
      0.3,
      [0, `${caught}, hips 0 -.12 -.08, chest -12, head -20 -16, offHand .1 .3 .2, shout 1`],
      [0.3, `${caught}, chest 16 16 -8, head 16 10, wince 1`],
      [0.52, heaving, 'snap'],
      [0.66, `${heaving}, chest+ -4 -6`],
      [0.9, `${caught}, chest 16 16 -8, head 16 10, wince 1`],
    ),
    blinded: lasting(
      0.05,
      0.2,
      [0, `${rubbing}, chest -16, head -28 -36, shout 1`],
      [0.2, groping],
      [0.42, `${rubbing}, chest 16 14, head 26 14 -8, hand .24 .2 .36, offHand 0 .05 .55`],
      [0.64, groping],
    ),
  };
}

function ceremonies({
  vaunt: [high, low],
}: Manner): Pick<Record<StateId, Script>, 'salute' | 'yield' | 'triumph'> {
  const atEase = `${UPRIGHT}, grip 0, offHand .16 -.46 .08`;
  const raised = `${atEase}, chest -10 8, head -12 -22, hand -.1 .26 .58, blade 24, shout .8`;
  const kneeling = `hips 0 -.41 -.05, pelvis 8 -20, foot -.15 0 -.44, offFoot .16 0 .3, ${HANGING}, hand -.2 -.36 .2, blade 94 -25, offHand .1 -.3 .25, wince 1`;
  const proud = 'hips 0 -.03 0, tumble 0 -62, pelvis -3, chest -8, head -12, foot -.1 0 -.2, offFoot .1 0 .2';
  const landed = `${proud}, ${high}, shout 1`;
  return {
    salute: lasting(
      0.2,
      undefined,
      [0, `${atEase}, hand -.16 -.48 .1, blade 100 -20`],
      [0.36, `${atEase}, head 12 -22, hand .1 -.14 .5, blade 4`],
      [0.52, `${atEase}, hips+ 0 -.05, head 16 -22, hand .1 -.18 .46, blade -4`],
      [0.74, raised, 'snap'],
      [1.15, `${raised}, hand+ 0 .03, shout .3`],
      [1.55, ''],
    ),
    yield: lasting(
      0.25,
      0.95,
      [0, `${HANGING}, head 14 -16`],
      [0.3, `${HANGING}, chest -8, head -16 -16, wince 1`],
      [0.72, `${kneeling}, chest 14, head 10 -20`, 'fall'],
      [0.95, `${kneeling}, chest 24, head 34 -20`, 'slow'],
      [1.7, `${kneeling}, chest 16, head 26 -26, shout .4`],
      [2.45, `${kneeling}, chest 24, head 34 -20`],
    ),
    triumph: lasting(
      0.25,
      1.15,
      [0, ''],
      [0.4, `hips 0 -.3 0, tumble 0 -25, chest 22, head 14, ${HANGING}`],
      [0.68, `${landed}, hips 0 .34 0, foot -.1 .46 -.2, offFoot .1 .6 .2`, 'slow'],
      [0.94, `${landed}, hips 0 -.17 0`, 'fall'],
      [1.15, landed, 'slow'],
      [1.75, `${proud}, hips+ 0 -.07, chest 0 12, head -4 16, ${low}, shout .3`],
      [2.1, `${landed}, head+ -6 -10`, 'snap'],
      [2.6, landed],
    ),
  };
}

function defences({
  guard,
}: Manner): Pick<Record<StateId, Script>, 'guard' | 'guard-hit' | 'parry' | 'dodge'> {
  // The body gives, and not the arms, which would press the weapon into the face.
  const jarred = `${guard}, hips+ 0 -.05 -.12, tumble -8, chest+ -10, head+ -12, hand+ 0 .02 .03, offHand+ 0 .02 .03, wince 1, shout .6`;
  const turning = `${guard}, hips+ 0 .05 .1, chest+ -6 -26, grip 0, hand -.36 .34 .34, blade -12 -70 30, twist 70, offHand .3 0 .1, shout .9`;
  const tucked = 'chest 16, head 10 -16, hand+ -.08 .04 .06, offHand+ 0 .08, lean 1';
  return {
    guard: lasting(0.08, undefined, [0, guard]),
    'guard-hit': timed(
      0.03,
      [0, `${guard}, wince 1`],
      [0.35, jarred, 'snap'],
      [1, `${guard}, hips+ 0 -.02 -.03`],
    ),
    parry: timed(0.03, [0, guard], [0.5, turning, 'snap'], [1, `${turning}, blade+ -8 0 8`]),
    dodge: timed(
      0.08,
      [0, `${tucked}, hips 0 -.26 0, lean .5`],
      [0.4, `${tucked}, hips 0 .02 0, foot -.16 .3 -.16, offFoot .16 .36 .16`, 'slow'],
      [1, `${tucked}, hips 0 -.26 0, foot -.24 0 -.28, offFoot .24 0 .28, lean .3`, 'fall'],
      [1.3, `${tucked}, hips 0 -.32 0, foot -.24 0 -.28, offFoot .24 0 .28, lean -.2`, 'slow'],
      [2, ''],
    ),
  };
}

function rebounds(): Pick<Record<StateId, Script>, 'recoil' | 'parried'> {
  const jarred =
    'hips 0 -.08 -.1, pelvis -6 -40, chest -14 -18, head -10 -20, grip 0, hand -.44 -.14 .14, blade 78 -62, offHand+ .2 .1 -.1, wince 1, shout .7';
  const numb =
    'hips 0 -.18 -.08, pelvis 12 -36, chest 10 -10, head 12 -34, grip 0, hand -.34 -.4 .05, blade 98 -30, offHand+ .2 -.1 -.1, shout .3';
  const spun = `hips 0 -.04 -.16, pelvis -14 -52, chest -20 -26, head -20 -40, offFoot .1 .2 .24, ${FLUNG}, hand -.4 .3 -.38, blade -70 0 50, shout 1`;
  return {
    recoil: timed(
      0.14,
      [0, jarred],
      [0.24, `${jarred}, blade+ -4 -16, chest+ -6, head+ -10`, 'slow'],
      [0.55, numb],
      [0.72, `${numb}, head+ -8 14, hand+ .06 .03`],
      [1, ''],
    ),
    parried: timed(
      0.15,
      [0, spun],
      [0.3, `${spun}, tumble -8, blade+ -22, offFoot+ 0 .1`, 'slow'],
      [0.58, numb],
      [0.76, `${numb}, head+ -10 16`],
      [1, ''],
    ),
  };
}

export function statesOf(manner: Manner): Record<StateId, Script> {
  // The walk is the feet's own doing: see `Footwork`.
  const stand = lasting(0.16, undefined, [0, '']);
  return {
    stand,
    walk: stand,
    ...defences(manner),
    ...rebounds(),
    ...hurts(manner),
    ...holds(),
    ...ceremonies(manner),
  };
}
