/** Small inked pictures for the HUD. */
import type { JSX } from 'preact';
import { PADLOCK } from '../../../../kit/widgets/option-row.tsx';
import { InkedGlyph } from '../../../../kit/widgets/toy-hud.tsx';
import { FAVOUR } from '../arena/favour-colours.ts';

const GLYPHS = {
  heart: ['#ff5a5f', 'M12 21C-4 11 5 -1 12 7C19 -1 28 11 12 21Z'],
  coin: ['#f7be3e', 'M12 3a9 9 0 1 0 .01 0Z', 'M12 7l3.5 5L12 17l-3.5-5Z'],
  card: ['#8aa0ff', 'M5 5L16 2.5L19.5 19L8.5 21.5Z', 'M11.4 8l3.4 3.5L13 16l-3.4-3.5Z'],
  dodge: ['#ffffff', 'M11 4L21 12L11 20V15.5L15.5 12L11 8.5ZM3 6L10.5 12L3 18V14.5L6 12L3 9.5Z'],
  shield: ['#c4cdea', 'M4 4H20V13C19 18 15 20 12 22C9 20 5 18 4 13Z'],
  lock: PADLOCK,
  reroll: ['#eef1f7', 'M21 4V12H13L16 9A5 5 0 1 0 16.5 14.5L19.7 16.5A8.7 8.7 0 1 1 18.5 6.5Z'],
  banish: ['#ff7a6e', 'M4 7L7 4L12 9L17 4L20 7L15 12L20 17L17 20L12 15L7 20L4 17L9 12Z'],
  tick: ['#7be495', 'M3 13L6 10L10 14L18 5L21 8L10 20Z'],
  bash: [
    '#ffffff',
    'M2.5 4.5H14.5V13C14 17 11 19 8.5 20.5C6 19 3 17 2.5 13ZM18 5L22 3.5V6.5L18 8ZM18 10.5H23V13.5H18ZM18 16L22 17.5V20.5L18 19Z',
  ],
  skull: [
    '#f8edd4',
    'M12 2.5C22 2.5 22.5 14 17 16V21H7V16C1.5 14 2 2.5 12 2.5ZM8.3 9a2.3 2.3 0 1 0 .01 0ZM15.7 9a2.3 2.3 0 1 0 .01 0Z',
  ],
  pleased: [
    FAVOUR,
    'M12 2.5a9.5 9.5 0 1 1 -.01 0ZM8.5 7.5a1.7 1.7 0 1 0 .01 0ZM15.5 7.5a1.7 1.7 0 1 0 .01 0ZM7 13.5Q12 22 17 13.5Z',
  ],
  bored: [
    '#ff7a6e',
    'M12 2.5a9.5 9.5 0 1 1 -.01 0ZM6 8.5V10.5H10.5V8.5ZM13.5 8.5V10.5H18V8.5ZM16.5 17.5Q12 10.5 7.5 17.5Z',
  ],
  arrow: ['#eef1f7', 'M4 10H12V6L20 12L12 18V14H4Z'],
};

export function Glyph({ name, label }: { name: keyof typeof GLYPHS; label?: string }): JSX.Element {
  return <InkedGlyph drawing={GLYPHS[name]} label={label} />;
}
