/** Square pictures of the cast, for the HUD, the menus and the codex. They need no WebGL. */
import type { Painter } from '../../../../kit/about.ts';
import { modelPicture } from '../../../../kit/model-pictures.ts';
import type { GuardianId } from '../../content/guardians.ts';
import type { HeroId } from '../../content/heroes.ts';
import { GUARDIAN_LOOKS, heroLook } from './looks.ts';

export const guardianPicture = (id: GuardianId): Painter =>
  modelPicture(GUARDIAN_LOOKS[id].model, { yaw: -GUARDIAN_LOOKS[id].turn });

export const heroPicture = (id: HeroId): Painter => modelPicture(heroLook(id).model, { yaw: 0.3 });
