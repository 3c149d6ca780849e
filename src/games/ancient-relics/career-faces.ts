/** What the menus show of the feats and the twists. */
import { faceMaker, type CareerFaces } from '../../kit/career.ts';
import { iconPicture } from '../../kit/square-pictures.ts';
import { careerText } from '../../locales/generated/ancient-relics/career.ts';
import { byId } from '../../sim/ids.ts';
import { about } from './about.ts';
import { career } from './content/career.ts';
import { CHARM_IDS } from './content/charms.ts';
import { TWIST_IDS } from './content/twists.ts';
import { charmPicture, TWIST_ICONS } from './screen/hud/icons.ts';
import { deedOf, twistWords } from './text/career.ts';
import { charmWords } from './text/content.ts';

const faceOf = faceMaker(career.feats, () => careerText().kinds, deedOf);

export const faces: CareerFaces = {
  career,
  unlocks: () =>
    Object.fromEntries([
      ...CHARM_IDS.flatMap((id) => faceOf('charm', id, charmWords(id), charmPicture(id))),
      ...TWIST_IDS.flatMap((id) =>
        faceOf('twist', id, twistWords(id), iconPicture(TWIST_ICONS[id], about.accent)),
      ),
    ]),
  twists: () => byId(TWIST_IDS, (id) => ({ ...twistWords(id), icon: TWIST_ICONS[id] })),
};
