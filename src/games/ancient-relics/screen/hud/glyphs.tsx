/** Small inked signs, which stay clear at the size of a letter. */
import type { JSX } from 'preact';
import { InkedGlyph } from '../../../../kit/widgets/toy-hud.tsx';
import { MOST_STARS } from '../../stars.ts';

const STAR = 'M12 2.5L15 9L22 9.8L16.8 14.6L18.2 21.5L12 18L5.8 21.5L7.2 14.6L2 9.8L9 9Z';

/** The first six are what relics give. */
export const GLYPHS = {
  strike: [
    '#ffe9e0',
    'M21 3L20 8L11.5 15.5L14 18L12.5 19.5L9.5 17L5.5 21L3 18.5L7 14.5L4.5 11.5L6 10L8.5 12.5L16 4Z',
  ],
  shot: ['#ffe9e0', 'M21.5 2.5L19.5 12L17 9.2L8 18V21.5H5.5V18.5H2.5V16H6L14.8 7L12 4.5Z'],
  hex: [
    '#ffe9e0',
    'M12 2L14 7.5L19.5 4.5L16.5 10L22 12L16.5 14L19.5 19.5L14 16.5L12 22L10 16.5L4.5 19.5L7.5 14L2 12L7.5 10L4.5 4.5L10 7.5Z',
  ],
  shield: ['#8cc8ff', 'M4 4H20V13C19 18 15 20 12 22C9 20 5 18 4 13Z', 'M12 7l3 4.5l-3 5.5l-3-5.5Z'],
  gold: [
    '#ffd23e',
    'M8 3H16L14.5 7.5C24 13 22 21.5 16 21.5H8C2 21.5 0 13 9.5 7.5Z',
    'M12 11l2.5 3.5l-2.5 3.5l-2.5-3.5Z',
  ],
  heal: ['#ff5a5f', 'M12 21C-4 11 5 -1 12 7C19 -1 28 11 12 21Z'],
  bite: ['#ffe9e0', 'M2 4H22V8L18 21L14.5 9H9.5L6 21L2 8Z'],
  help: [
    '#e9dfc8',
    'M6 8.5C6 .5 18.5 .5 18.5 8C18.5 12.5 14 12 14 15.5H10C10 10.5 14.3 11 14.3 8.2C14.3 5.5 10 5.5 10 8.5ZM9.8 18H14.2V22H9.8Z',
  ],
  poison: ['#9be04a', 'M12 2.5C22 14 19 21.5 12 21.5S2 14 12 2.5Z'],
  fury: ['#ff7a3c', 'M13 2C14 8 20 10 20 15A8 7 0 0 1 4 15C4 12 6 10 7 8L9.5 11C10 7 11 4 13 2Z'],
  star: ['#ffd23e', STAR, 'M12 2.5L12 12L9 9Z'],
  unlit: ['#595270', STAR],
  done: ['#7be495', 'M2.5 13L6 9.5L10 13.5L18.5 4.5L22 8L10 20.5Z'],
  steps: ['#e9dfc8', 'M5 2.5H19V6L14 12L19 18V21.5H5V18L10 12L5 6Z'],
};

export type GlyphId = keyof typeof GLYPHS;

export function Glyph({ name }: { name: GlyphId }): JSX.Element {
  return <InkedGlyph drawing={GLYPHS[name]} />;
}

export function Stars({ stars }: { stars: number }): JSX.Element {
  return (
    <span class="relic-stars">
      {Array.from({ length: MOST_STARS }, (_, star) => (
        <Glyph key={star} name={star < stars ? 'star' : 'unlit'} />
      ))}
    </span>
  );
}
