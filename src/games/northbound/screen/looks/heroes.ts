/** How each hero looks, moves and sounds. */
import { bell } from '../../../../kit/audio/instruments.ts';
import { clack, knock, scrape, thump, whoosh } from '../../../../kit/audio/materials.ts';
import { jingle } from '../../../../kit/audio/notes.ts';
import { after, type Sound } from '../../../../kit/audio/recipe.ts';
import { oval } from '../../../../kit/canvas/shapes.ts';
import type { Modeller } from '../../../../kit/three/model.ts';
import type { Action } from '../../../../kit/three/pose.ts';
import type { GlyphDrawing } from '../../../../kit/widgets/toy-hud.tsx';
import type { HeroId } from '../../content/hero.ts';
import { FROST, MINT, SUNLIGHT } from '../cast/palette.ts';
import { ranger } from '../cast/ranger.ts';
import { swordsman } from '../cast/swordsman.ts';
import { warden } from '../cast/warden.ts';
import { FIGHT } from '../sound/fight.ts';

export type Blow = 'attack' | 'special';

interface HeroLook {
  /** With no colour, it takes each copy's tint. */
  readonly build: (m: Modeller, colour?: string) => void;
  readonly scale: number;
  /** Radians of its walk in a second, at a run. */
  readonly cadence: number;
  /** The colour of its Attack's trail. */
  readonly trail: string;
  readonly gestures: Record<Blow, Action>;
  readonly sounds: Record<Blow, Sound>;
  readonly glyphs: Record<Blow | 'hero', GlyphDrawing>;
}

const SWORD = ['#f4f8ff', 'M21 3L20 9L12 16L14 18L12 20L9 17L5.5 21L3 18.5L7 15L4 12L6 10L8 12L15 4Z'];
const BOW = [
  '#f4f8ff',
  'M3 2.5Q24 0 21.5 21L19 21Q19 5 3 5ZM3 19L15 7.5L13.5 5.5L22.5 1.5L18.5 10.5L16.5 9L5 21ZM4 4L20 20L19.3 20.7L3.3 4.7Z',
];
const SHIELD = [
  '#8cc8ff',
  'M4 4L12 2L20 4V16L12 22.5L4 16Z',
  'M10.7 6H13.3V9.5H17V12H13.3V17H10.7V12H7V9.5H10.7Z',
];

export const HERO_LOOKS: Record<HeroId, HeroLook> = {
  swordsman: {
    build: swordsman,
    scale: 1.9,
    cadence: 15,
    trail: '#22b4ff',
    gestures: { attack: 'swing', special: 'thrust' },
    sounds: { attack: FIGHT.swing, special: FIGHT.shockwave },
    glyphs: {
      hero: SWORD,
      attack: SWORD,
      special: [
        '#ffffff',
        'M2 11Q12 -5 22 11Q12 3 2 11ZM5 16.5Q12 5 19 16.5Q12 11.5 5 16.5ZM8 21.5Q12 14 16 21.5Q12 19 8 21.5Z',
      ],
    },
  },
  ranger: {
    build: ranger,
    scale: 2.05,
    cadence: 18,
    trail: FROST,
    gestures: { attack: 'shoot', special: 'thrust' },
    sounds: {
      attack: {
        layers: [
          { wave: 'sawtooth', hertz: [390, 290], lowpass: [2600, 500], seconds: 0.16, gain: 0.24 },
          whoosh(4600, 2200, 0.16, 0.8),
        ],
        varyCents: 150,
      },
      special: {
        layers: [
          { ...whoosh(900, 2400, 0.25, 1.4), flutter: { hertz: 26, depth: 0.8 } },
          ...after(0.16, ...clack(900), scrape(600, 1700, 0.3), thump(380, 0.2, 0.7)),
        ],
        reverb: 0.3,
        vital: true,
      },
    },
    glyphs: {
      hero: BOW,
      attack: BOW,
      special: [
        MINT,
        'M12 1L14.5 6L20 4L18 9.5L23 12L18 14.5L20 20L14.5 18L12 23L9.5 18L4 20L6 14.5L1 12L6 9.5L4 4L9.5 6ZM12 7.5a4.5 4.5 0 1 0 .01 0Z',
        oval(12, 12, 1.6),
      ],
    },
  },
  warden: {
    build: warden,
    scale: 2,
    cadence: 12,
    trail: SUNLIGHT,
    gestures: { attack: 'flurry', special: 'slam' },
    sounds: {
      attack: { layers: [whoosh(1100, 320, 0.28, 1.5), ...after(0.06, ...clack(480, 0.6))], varyCents: 150 },
      special: {
        layers: [
          thump(280, 0.45, 1.1),
          ...[0.05, 0.11, 0.17].flatMap((at) => after(at, ...knock(260 + at * 900, 0.7))),
          ...after(0.2, ...jingle(bell, 0.08, 'D5+A5')),
        ],
        varyCents: 0,
        reverb: 0.6,
        vital: true,
      },
    },
    glyphs: {
      hero: SHIELD,
      attack: SHIELD,
      special: [
        '#fff0b8',
        'M1.5 8L4.5 6.5L7 8V17L4.5 19L1.5 17ZM8.7 5.5L12 3.5L15.3 5.5V18L12 21L8.7 18ZM17 8L19.5 6.5L22.5 8V17L19.5 19L17 17Z',
      ],
    },
  },
};
