import type { About } from '../../kit/about.ts';
import { nameIn, padActions, rankedMode, toggle } from '../../kit/about-parts.ts';
import { formatList } from '../../kit/i18n.ts';
import { withWords } from '../../kit/load-words.ts';
import { aboutText as text } from '../../locales/generated/northbound/about.ts';
import { idsOf } from '../../sim/ids.ts';
import { difficulties } from './content/waves.ts';
import { COLOURS } from './protocol-colours.ts';
import type { Setup } from './protocol.ts';

const KEYS = {
  up: ['KeyW', 'ArrowUp'],
  down: ['KeyS', 'ArrowDown'],
  left: ['KeyA', 'ArrowLeft'],
  right: ['KeyD', 'ArrowRight'],
  attack: ['Space', 'KeyJ'],
  special: ['ShiftLeft', 'KeyK'],
  'build-1': ['KeyE', 'Digit1'],
  'build-2': ['KeyR', 'Digit2'],
  'build-3': ['KeyT', 'Digit3'],
  'build-4': ['KeyG', 'Digit4'],
  'boon-1': ['KeyZ'],
  'boon-2': ['KeyX'],
  'boon-3': ['KeyC'],
  'no-boon': ['KeyV'],
  defend: ['KeyQ'],
  push: ['KeyF'],
};

const CHOICES: (keyof Setup)[] = ['difficulty', 'players', 'seats', 'tuning'];

export type KeyedAction = keyof typeof KEYS;
export const KEYED_ACTIONS = idsOf(KEYS);

const BUTTONS = {
  attack: ['A', 'RT'],
  special: ['B', 'LT'],
  'build-1': ['X'],
  'build-2': ['Y'],
  'build-3': ['LS'],
  'build-4': ['RS'],
  defend: ['LB'],
  push: ['RB'],
  'boon-1': ['←'],
  'boon-2': ['↑'],
  'boon-3': ['→'],
  'no-boon': ['↓'],
} as const;
export const PAD_ACTIONS = idsOf(BUTTONS);

export const about: About = {
  id: 'northbound',
  title: () => text().title,
  genre: () => text().genre,
  pitch: () => text().pitch,
  accent: '#4fd8ff',
  shade: '#1c1a3a',
  modes: [
    { ...rankedMode(text, 'march'), rankedSince: 2, choices: CHOICES },
    { ...rankedMode(text, 'tutorial'), ranked: false, slot: 'tutorial', choices: [] },
    { ...rankedMode(text, 'expedition'), choices: [...CHOICES, 'hero', 'twists'] },
  ],
  featured: 'expedition',
  tutorial: 'tutorial',
  slots: ['main'],
  party: {
    modes: ['expedition', 'march'],
    seatChoice: {
      key: 'hero',
      name: () => text().hero,
      modes: ['expedition'],
      alternatives: () => withWords(import('./hero-choices.ts')).then(({ heroChoices }) => heroChoices),
    },
    colours: idsOf(COLOURS).map((id) => ({ id, name: () => text().colours[id], css: COLOURS[id] })),
    choice: {
      key: 'difficulty',
      name: () => text().difficulty,
      initial: 'normal',
      alternatives: idsOf(difficulties).map((id) => ({ id, name: () => text().difficulties[id].name })),
    },
  },
  options: [toggle(text, 'damage-numbers', true), toggle(text, 'debug-overlay', false)],
  keys: KEYED_ACTIONS.map((id) => ({ id, name: () => text().keys[id], keys: KEYS[id] })),
  pad: padActions(text, BUTTONS),
  replays: true,
  career: () => withWords(import('./career-faces.ts')).then(({ faces }) => faces),
  honours: () => withWords(import('./honours.ts')).then(({ honours }) => honours),

  isUnscored: ({ mode }) => mode === 'tutorial',

  standing({ mode, wave = 0, portals = 0 }) {
    return mode === 'tutorial'
      ? text().learning
      : text().standing({ wave: Math.max(1, Number(wave)), portals: Number(portals) });
  },

  reach({ mode, portals = 0, difficulty }) {
    const broken = text().reach({ portals: Number(portals) });
    const level = difficulty !== 'normal' && nameIn(text().difficulties, difficulty);
    return level && mode !== 'tutorial' ? formatList([broken, level]) : broken;
  },

  ending(outcome, { mode, wave = 0, cause }) {
    if (outcome !== 'won') return { title: text().lost, cause: nameIn(text().losses, cause) };
    if (mode === 'tutorial') return { title: text().taught, cause: text().taughtCause };
    return { title: text().won, cause: text().wonCause({ wave: Math.max(1, Number(wave)) }) };
  },

  // The game has no assists of its own.
  assistName: (id) => id,
};
