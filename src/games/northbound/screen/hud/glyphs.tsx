/** Small inked pictures for the HUD and the report. */
import type { JSX } from 'preact';
import { InkedGlyph } from '../../../../kit/widgets/toy-hud.tsx';
import { byId } from '../../../../sim/ids.ts';
import { SLOT_BUILDING_IDS } from '../../content/buildings.ts';
import { TRAIT_IDS } from '../../content/traits.ts';
import { CYAN, MAGENTA, SUNLIGHT } from '../cast/palette.ts';
import { SLOT_LOOKS } from '../looks/buildings.ts';
import { HERO_LOOKS } from '../looks/heroes.ts';
import { HORN } from '../looks/signs.ts';
import { TRAIT_LOOKS } from '../looks/traits.ts';

const DIAMOND = 'M12 2L20 12L12 22L4 12Z';
const GEM = 'M12 2.5L18 10L12 21.5L6 10Z';

const GLYPHS = {
  enemy: [MAGENTA, DIAMOND, 'M12 8l3 4l-3 4l-3-4Z'],
  spent: ['#5c5872', DIAMOND],
  ruined: ['#a8a2b8', 'M3 20V10L7 7L8 16H16L17 11L21 13V20Z'],
  portal: [CYAN, 'M12 3a9 9 0 1 0 .01 0ZM12 7.5a4.5 4.5 0 1 1 -.01 0Z'],
  mana: [CYAN, GEM, 'M12 2.5L11 11L6 10Z'],
  outpost: [CYAN, 'M12 2L16.5 9L14 16H17V13H21V21H3V13H7V16H10L7.5 9Z', 'M12 2L11.5 10L7.5 9Z'],
  crystal: ['#7c80a4', GEM],
  rich: [SUNLIGHT, GEM, 'M12 2.5L11 11L6 10Z'],
  core: ['#e4f4ff', 'M4 21V4H8V7H10V4H14V7H16V4H20V21H14.5V14H9.5V21Z'],
  ...byId(SLOT_BUILDING_IDS, (id) => SLOT_LOOKS[id].glyph),
  ...byId(TRAIT_IDS, (id) => TRAIT_LOOKS[id].glyph),
  horn: HORN,
  arrow: ['#ffffff', 'M12 2L21 12H15.5V22H8.5V12H3Z'],
  alarm: [SUNLIGHT, 'M12 2L22 21H2ZM11 9V15H13V9ZM11 16.5V19H13V16.5Z'],
  hero: ['currentColor', 'M12 3L20 21L12 16L4 21Z'],
  defend: ['#8cc8ff', 'M4 4H20V13C19 18 15 20 12 22C9 20 5 18 4 13Z', 'M12 7l3 4.5l-3 5.5l-3-5.5Z'],
  push: ['#ff9d4c', 'M5 22V2.5H21L17 8L21 13.5H8V22Z'],
  attack: HERO_LOOKS.swordsman.glyphs.attack,
  heart: ['#ff5a5f', 'M12 21C-4 11 5 -1 12 7C19 -1 28 11 12 21Z'],
};

export type GlyphId = keyof typeof GLYPHS;

export function Glyph({ name, label }: { name: GlyphId; label?: string }): JSX.Element {
  return <InkedGlyph drawing={GLYPHS[name]} label={label} />;
}
