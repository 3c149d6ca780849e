/** Square pictures of the cast, for the HUD, the menus and the codex. They need no WebGL. */
import type { Painter } from '../../../../kit/about.ts';
import { figurePicture } from '../../../../kit/honour-tables.ts';
import { modelOf, type Build } from '../../../../kit/three/model.ts';
import { portrait } from '../../../../kit/three/portrait.ts';
import type { GuardianId } from '../../content/guardians.ts';
import type { HeroId } from '../../content/heroes.ts';
import { GUARDIAN_LOOKS, heroLook } from './looks.ts';

function likeness(build: Build, yaw: number): Painter {
  return (...sheet) => {
    const model = modelOf(build);
    figurePicture((density) => portrait(model, density, { yaw }))(...sheet);
  };
}

export const guardianPicture = (id: GuardianId): Painter =>
  likeness(GUARDIAN_LOOKS[id].model, -GUARDIAN_LOOKS[id].turn);

export const heroPicture = (id: HeroId): Painter => likeness(heroLook(id).model, 0.3);
