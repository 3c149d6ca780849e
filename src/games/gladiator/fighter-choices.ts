/** The fighters, as a lobby offers them. */
import type { SeatAlternative } from '../../kit/about.ts';
import { FIGHTER_IDS } from './content/fighters.ts';
import { fighterPicture } from './screen/hud/pictures.ts';
import { fighterWords } from './text/content.ts';

export const fighterChoices: readonly SeatAlternative[] = FIGHTER_IDS.map((id) => ({
  id,
  name: () => fighterWords(id).name,
  blurb: () => fighterWords(id).blurb,
  picture: fighterPicture(id),
}));
