/** The heroes, as a lobby offers them. */
import type { SeatAlternative } from '../../kit/about.ts';
import { HERO_IDS } from './content/heroes.ts';
import { tables } from './content/tables.ts';
import { heroPicture } from './screen/cast/portraits.ts';
import { heroWords } from './text/content.ts';

export const heroChoices: readonly SeatAlternative[] = HERO_IDS.map((id) => ({
  id,
  name: () => heroWords(id, tables).name,
  blurb: () => heroWords(id, tables).blurb,
  picture: heroPicture(id),
}));
