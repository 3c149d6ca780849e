/** The pictures that the codex and the unlock screens paint. */
import { heroWithArms } from '../../colosseum/cast/heroes.ts';
import type { Painter } from '../../kit/about.ts';
import { figurePicture, iconPicture } from '../../kit/honour-tables.ts';
import { modelOf } from '../../kit/three/model.ts';
import { portrait } from '../../kit/three/portrait.ts';
import type { HeroId } from './content/heroes.ts';
import type { RelicId } from './content/relics.ts';
import { RELIC_COLOUR, RELIC_ICONS } from './screen/looks/tour-icons.ts';

export function heroPicture(id: HeroId): Painter {
  return figurePicture((density) => portrait(modelOf(heroWithArms(id, 'classic')), density, { yaw: 0.3 }));
}

export const relicPicture = (id: RelicId): Painter => iconPicture(RELIC_ICONS[id], RELIC_COLOUR);
