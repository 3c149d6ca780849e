/** What the menus show of the feats and the twists. */
import { SUNLIGHT } from '../../colosseum/cast/palette.ts';
import { faceMaker, type CareerFaces } from '../../kit/career.ts';
import { iconPicture } from '../../kit/square-pictures.ts';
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

const faceOf = faceMaker(career.feats, () => tourText().kinds, deedOf);

export const faces: CareerFaces = {
  career,
  unlocks: () =>
    Object.fromEntries([
      ...HERO_IDS.flatMap((id) => faceOf('hero', id, heroWords(id, tables), heroPicture(id))),
      ...ARENA_IDS.flatMap((id) => faceOf('arena', id, arenaWords(id, tables), arenaPictures[id])),
      ...RELIC_IDS.flatMap((id) => faceOf('relic', id, relicWords(id, tables), relicPicture(id))),
      ...TWIST_IDS.flatMap((id) =>
        faceOf('twist', id, twistWords(id, tables), iconPicture(TWIST_ICONS[id], SUNLIGHT)),
      ),
    ]),
  twists: () => byId(TWIST_IDS, (id) => ({ ...twistWords(id, tables), icon: TWIST_ICONS[id] })),
};
