/**
 * The shape of each kind of blow, which is the same for all fighters so that it can be learnt: a light one is drawn
 * back level, a heavy one rears up on one leg, and a fighter's own move sinks low. Each move adds its arms.
 */
import { LAUNCH, type Key, type Script } from './clip.ts';

export interface Arms {
  /** As it is held for the opponent to read, and what is added by the end of the wind-up. */
  readonly wound: string;
  readonly coil: string;
  /** In the air, for a blow that leaps. */
  readonly launched?: string;
  readonly hit: string;
  readonly through: string;
  readonly offHanded?: boolean;
}

const LEVEL = {
  wound: 'hips 0 -.15 -.06, pelvis -7 -46, chest -7 -24, head 5 -16, shout .15',
  hit: 'hips 0 -.17 .1, pelvis 10 -2, chest 6 18, head 5 -10, offFoot .16 0 .44, lunge 1, shout .8',
  through: 'hips+ 0 -.03 .04, chest+ 5 10, shout .5',
};

const REARING = {
  wound: 'hips 0 -.01 -.13, pelvis -6 -32, chest -8 -4 -10, head -4 -14, offFoot .14 .3 .22, shout .4',
  launched:
    'hips 0 .16 0, pelvis 0 -20, chest -12 0 -6, foot -.16 .24 -.34, offFoot .15 .4 .36, shout 1, lunge .4',
  hit: 'hips 0 -.17 .1, pelvis 14 -6, chest 10 18, head 8 -10, foot -.19 0 -.34, offFoot .17 0 .46, lunge 1, shout 1',
  through: 'hips+ 0 -.14 .05, pelvis+ 12, chest+ 14 6, head+ 14, shout .5',
};

const SUNKEN = {
  wound:
    'hips 0 -.36 -.1, pelvis 22 -30, chest 12, head 4 -14, foot -.28 0 -.42, offFoot .26 0 .32, shout .3',
  launched: 'hips 0 -.1 .05, pelvis 26 -20, foot -.18 .2 -.5, offFoot .16 .24 .38, shout 1, lunge .4',
  hit: 'hips 0 -.23 .12, pelvis 14 -10, chest 6 10, head 4 -10, foot -.17 0 -.42, offFoot .17 0 .5, lunge 1, shout 1',
  through: 'hips+ 0 -.05 .05, chest+ 7, shout .5',
};

type Body = typeof LEVEL & { readonly launched?: string };

/** The poses of a blow, with the body and the arms together. */
function posesOf(
  body: Body,
  arms: Arms,
): Record<'wound' | 'coiled' | 'launched' | 'hit' | 'through', string> {
  const wound = `${body.wound}, ${arms.wound}`;
  const coiled = `${wound}, hips+ 0 -.02 -.04, chest+ -3 -5, ${arms.coil}`;
  const hit = `${body.hit}, ${arms.hit}`;
  const launched = `${coiled}, ${body.launched ?? ''}, ${arms.launched ?? ''}`;
  return { wound, coiled, launched, hit, through: `${hit}, ${body.through}, ${arms.through}` };
}

/** From the blow, through a moment of being spent and open, back to the stance. */
function followThrough(hit: string, through: string): Key[] {
  const spent = `${through}, hips+ 0 .02 -.03, chest+ -3 -3, shout .2`;
  return [
    [1, hit, 'whip'],
    [2, through, 'slow'],
    [2.38, spent],
    [3, ''],
  ];
}

export function light(arms: Arms): Script {
  const { wound, coiled, hit, through } = posesOf(LEVEL, arms);
  const keys: Key[] = [[0, ''], [0.42, wound, 'snap'], [LAUNCH, coiled], ...followThrough(hit, through)];
  return { keys, timed: 'phases', blendSeconds: 0.08, launchTicks: 6, offHanded: arms.offHanded };
}

function leaping(body: Body, arms: Arms): Script {
  const { wound, coiled, launched, hit, through } = posesOf(body, arms);
  const windUp: Key[] = [
    [0, ''],
    [0.36, wound, 'snap'],
    [LAUNCH, coiled],
    [0.85, launched, 'slow'],
  ];
  const keys = [...windUp, ...followThrough(hit, through)];
  return { keys, timed: 'phases', blendSeconds: 0.1, launchTicks: 10, offHanded: arms.offHanded };
}

export const heavy = (arms: Arms): Script => leaping(REARING, arms);
export const own = (arms: Arms): Script => leaping(SUNKEN, arms);

/** The off hand lets go of something, and the feet stay on the sand. `windUp` is its keys up to `LAUNCH`. */
export function thrown(windUp: readonly Key[], hit: string, through: string): Script {
  const released = `${SUNKEN.hit}, lunge 0, ${hit}`;
  const keys: Key[] = [
    [0, ''],
    ...windUp.map(([at, arms, ease]): Key => [at, `${SUNKEN.wound}, ${arms}`, ease]),
    [1, released, 'whip'],
    [1.15, `${released}, gone 1`, 'even'],
    [2, `${released}, ${through}, gone 1`, 'slow'],
    [2.6, 'gone 1'],
    [3, ''],
  ];
  return { keys, timed: 'phases', blendSeconds: 0.1, launchTicks: 7, offHanded: true };
}

/** Cuts in a row. Each but the last stays where it ended, and each but the first starts from there. */
export function flurry(first: Arms, second: Arms, last: Arms): [Script, Script, Script] {
  const [one, two, three] = [posesOf(SUNKEN, first), posesOf(SUNKEN, second), posesOf(SUNKEN, last)];
  const chained = (keys: Key[], { offHanded }: Arms): Script => {
    return { keys, timed: 'phases', blendSeconds: 0.05, launchTicks: 4, offHanded };
  };
  const opening = own(first);
  const whirl = `${three.wound}, hips 0 .02 0, tumble 0 210, foot -.1 .2 -.1, offFoot .1 .3 .1, loose 1`;
  const landing = followThrough(three.hit, three.through);
  return [
    { ...opening, keys: opening.keys.filter(([at]) => at <= 2) },
    chained(
      [
        [0, one.through],
        [LAUNCH, `${one.through}, ${second.wound}`],
        ...followThrough(two.hit, two.through).slice(0, 2),
      ],
      second,
    ),
    chained(
      [
        [0, two.through],
        [LAUNCH, whirl, 'even'],
        ...landing.map(([at, pose, ease]): Key => [at, `${pose}, tumble 0 360`, ease]),
      ],
      last,
    ),
  ];
}
