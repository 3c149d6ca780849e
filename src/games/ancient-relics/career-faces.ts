/** What the menus show of the feats and the twists. */
import { careerFaces } from '../../kit/career.ts';
import { careerText } from '../../locales/generated/ancient-relics/career.ts';
import { about } from './about.ts';
import { career } from './content/career.ts';
import { CHARM_IDS } from './content/charms.ts';
import { TWIST_IDS } from './content/twists.ts';
import { charmPicture, TWIST_ICONS } from './screen/hud/icons.ts';
import { deedOf, twistWords } from './text/career.ts';
import { charmWords } from './text/content.ts';

export const faces = careerFaces({
  career,
  kinds: () => careerText().kinds,
  deedOf,
  choices: (faceOf) => CHARM_IDS.flatMap((id) => faceOf('charm', id, charmWords(id), charmPicture(id))),
  twists: { ids: TWIST_IDS, icons: TWIST_ICONS, colour: about.accent, words: twistWords },
});
