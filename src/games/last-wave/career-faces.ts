/** What the menus show of the feats and the twists. */
import { SUNLIGHT } from '../../colosseum/cast/palette.ts';
import type { CareerFaces, UnlockFace } from '../../kit/career.ts';
import { iconPicture } from '../../kit/honour-tables.ts';
import { tourText } from '../../locales/generated/last-wave/tour.ts';
import { byId } from '../../sim/ids.ts';
import { career } from './content/career.ts';
import { ARENA_IDS, HERO_IDS, RELIC_IDS, tables, TWIST_IDS } from './content/tables.ts';
import { heroPicture, relicPicture } from './pictures.ts';
import { arenaPictures } from './screen/arena/pictures.ts';
import { TWIST_ICONS } from './screen/looks/tour-icons.ts';
import { heroWords } from './text/cards.ts';
import { relicWords, twistWords } from './text/perks.ts';
import { arenaWords, deedOf } from './text/tour.ts';

type Face = Omit<UnlockFace, 'kind' | 'deed'>;

/** The faces of those of `ids` that a feat unlocks. */
function facesOf<Id extends string>(
  kind: 'hero' | 'arena' | 'relic' | 'twist',
  ids: readonly Id[],
  faceOf: (id: Id) => Face,
): [string, UnlockFace][] {
  return ids.flatMap((id): [string, UnlockFace][] => {
    const feat = career.feats[`${kind}:${id}`];
    return feat
      ? [[`${kind}:${id}`, { ...faceOf(id), kind: tourText().kinds[kind], deed: deedOf(feat) }]]
      : [];
  });
}

export const faces: CareerFaces = {
  career,
  unlocks: () =>
    Object.fromEntries([
      ...facesOf('hero', HERO_IDS, (id) => ({ ...heroWords(id, tables), picture: heroPicture(id) })),
      ...facesOf('arena', ARENA_IDS, (id) => ({ ...arenaWords(id, tables), picture: arenaPictures[id] })),
      ...facesOf('relic', RELIC_IDS, (id) => ({ ...relicWords(id, tables), picture: relicPicture(id) })),
      ...facesOf('twist', TWIST_IDS, (id) => ({
        ...twistWords(id, tables),
        picture: iconPicture(TWIST_ICONS[id], SUNLIGHT),
      })),
    ]),
  twists: () => byId(TWIST_IDS, (id) => ({ ...twistWords(id, tables), icon: TWIST_ICONS[id] })),
};
