/** What the menus show of the feats and the twists. */
import { careerFaces } from '../../kit/career.ts';
import { iconPicture } from '../../kit/square-pictures.ts';
import { siegeText } from '../../locales/generated/zombie-world/siege.ts';
import { about } from './about.ts';
import { career } from './content/career.ts';
import { FIELD_IDS, tables, TWIST_IDS, WEAPON_IDS } from './content/tables.ts';
import { BRASS } from './screen/art/palette.ts';
import { WAVE_ICONS } from './screen/hud/icons.ts';
import { TWIST_ICONS } from './screen/looks/siege-icons.ts';
import { WEAPON_LOOKS } from './screen/looks/weapons.ts';
import { FIELD_PAINTERS } from './screen/portraits.ts';
import { deedOf, gunWords, twistWords } from './words.ts';

export const faces = careerFaces({
  career,
  kinds: () => siegeText().kinds,
  deedOf,
  choices: (faceOf) => [
    ...about.modes.flatMap(({ id, name, blurb }) =>
      faceOf('mode', id, { name: name(), blurb: blurb() }, iconPicture(WAVE_ICONS.dawn, BRASS)),
    ),
    ...FIELD_IDS.flatMap((id) => faceOf('field', id, siegeText().fields[id], FIELD_PAINTERS[id])),
    ...WEAPON_IDS.flatMap((id) => faceOf('gun', id, gunWords(id), iconPicture(WEAPON_LOOKS[id].icon, BRASS))),
  ],
  twists: { ids: TWIST_IDS, icons: TWIST_ICONS, colour: BRASS, words: (id) => twistWords(id, tables) },
});
