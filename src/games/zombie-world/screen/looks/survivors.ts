/** How each survivor looks and sounds. */
import { bell } from '../../../../kit/audio/instruments.ts';
import { blast, clack, knock, thump, whoosh } from '../../../../kit/audio/materials.ts';
import { jingle } from '../../../../kit/audio/notes.ts';
import { after, type Layer, type Sound } from '../../../../kit/audio/recipe.ts';
import type { SurvivorId } from '../../content/survivors.ts';
import { BRASS, CREAM, CYAN, HEALTHY } from '../art/palette.ts';
import * as art from '../art/survivors.ts';
import { crack, SENTRY_SHOT } from '../sound/guns.ts';

interface SurvivorLook {
  readonly person: art.Person;
  readonly barrelPixels: number;
  readonly shot: Sound;
  /** A use of their skill: its sound, and the colour and place of its glints. */
  readonly skill: { readonly sound: Sound; readonly colour: string; readonly at: 'post' | 'tower' };
}

const SIDEARM = { barrelPixels: 16, shot: SENTRY_SHOT };
const RIFLE_SHOT: Sound = {
  layers: [crack(1900, 0.35), blast(6000, 0.5, 0.5), thump(300, 0.2, 0.5)],
  reverb: 0.8,
};

/** Skills are used often, so they are quiet. */
const skill = (at: 'post' | 'tower', colour: string, ...layers: Layer[]): SurvivorLook['skill'] => ({
  ...{ at, colour },
  sound: { layers, gain: 0.6, gapSeconds: 0.5 },
});

export const SURVIVOR_LOOKS: Record<SurvivorId, SurvivorLook> = {
  medic: { ...SIDEARM, person: art.MEDIC, skill: skill('tower', HEALTHY, ...jingle(bell, 0.09, 'F5 A5')) },
  mason: {
    ...SIDEARM,
    person: art.MASON,
    skill: skill('post', HEALTHY, ...knock(620), ...after(0.16, ...knock(700))),
  },
  marksman: {
    person: art.MARKSMAN,
    barrelPixels: 32,
    shot: RIFLE_SHOT,
    skill: skill('post', BRASS, ...clack(1150)),
  },
  gunner: { ...SIDEARM, person: art.GUNNER, barrelPixels: 24, skill: skill('post', BRASS, ...clack(2100)) },
  loader: { ...SIDEARM, person: art.LOADER, skill: skill('tower', BRASS, ...clack(1500, 0.5)) },
  lookout: { ...SIDEARM, person: art.LOOKOUT, skill: skill('post', CREAM, ...clack(2600)) },
  firebug: { ...SIDEARM, person: art.FIREBUG, skill: skill('post', BRASS, whoosh(500, 2200, 0.3)) },
  courier: { ...SIDEARM, person: art.COURIER, skill: skill('post', CYAN, whoosh(2600, 900, 0.18)) },
};
