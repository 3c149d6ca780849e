/** What the menus show of the feats and the twists. */
import { SUNLIGHT } from '../../colosseum/cast/palette.ts';
import { careerFaces } from '../../kit/career.ts';
import { tourText } from '../../locales/generated/last-wave/tour.ts';
import { career } from './content/career.ts';
import { ARENA_IDS, HERO_IDS, RELIC_IDS, tables, TWIST_IDS } from './content/tables.ts';
import { heroPicture, relicPicture } from './pictures.ts';
import { arenaPictures } from './screen/arena/pictures.ts';
import { TWIST_ICONS } from './screen/looks/tour-icons.ts';
import { heroWords } from './text/cards.ts';
import { relicWords, twistWords } from './text/perks.ts';
import { arenaWords, deedOf } from './text/tour.ts';

export const faces = careerFaces({
  career,
  kinds: () => tourText().kinds,
  deedOf,
  choices: (faceOf) => [
    ...HERO_IDS.flatMap((id) => faceOf('hero', id, heroWords(id, tables), heroPicture(id))),
    ...ARENA_IDS.flatMap((id) => faceOf('arena', id, arenaWords(id, tables), arenaPictures[id])),
    ...RELIC_IDS.flatMap((id) => faceOf('relic', id, relicWords(id, tables), relicPicture(id))),
  ],
  twists: { ids: TWIST_IDS, icons: TWIST_ICONS, colour: SUNLIGHT, words: (id) => twistWords(id, tables) },
});
