/** The pictures that the codex and the unlock screens paint. */
import { heroWithArms } from '../../colosseum/cast/heroes.ts';
import type { Painter } from '../../kit/about.ts';
import { modelPicture } from '../../kit/model-pictures.ts';
import { iconPicture } from '../../kit/square-pictures.ts';
import type { HeroId } from './content/heroes.ts';
import type { RelicId } from './content/relics.ts';
import { RELIC_COLOUR, RELIC_ICONS } from './screen/looks/tour-icons.ts';

export function heroPicture(id: HeroId): Painter {
  return modelPicture(heroWithArms(id, 'classic'), { yaw: 0.3 });
}

export const relicPicture = (id: RelicId): Painter => iconPicture(RELIC_ICONS[id], RELIC_COLOUR);
