/** The heroes, as a lobby offers them. */
import type { SeatAlternative } from '../../kit/about.ts';
import { HERO_IDS } from './content/hero.ts';
import { heroPicture } from './screen/looks/portraits.ts';
import { heroWords } from './text/content.ts';

export const heroChoices: readonly SeatAlternative[] = HERO_IDS.map((id) => ({
  id,
  name: () => heroWords(id).name,
  blurb: () => heroWords(id).blurb,
  picture: heroPicture(id),
}));
