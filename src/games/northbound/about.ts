import type { About, GameOption, Mode } from '../../kit/about.ts';
import { idsOf, isIdOf } from '../../sim/ids.ts';
import { COLOURS, type Setup } from './protocol.ts';
import { aboutText as text } from './text/about.ts';
import { colourNames, difficultyNames, lossCauses } from './text/names.ts';

const KEYS = {
  up: ['KeyW', 'ArrowUp'],
  down: ['KeyS', 'ArrowDown'],
  left: ['KeyA', 'ArrowLeft'],
  right: ['KeyD', 'ArrowRight'],
  attack: ['Space', 'KeyJ'],
  special: ['ShiftLeft', 'KeyK'],
  'build-1': ['KeyE', 'Digit1'],
  'build-2': ['KeyR', 'Digit2'],
  defend: ['KeyQ'],
  push: ['KeyF'],
};

export type KeyedAction = keyof typeof KEYS;
export const KEYED_ACTIONS = idsOf(KEYS);

function mode(id: Setup['mode']): Mode {
  return { id, name: () => text().modes[id].name, blurb: () => text().modes[id].blurb, ranked: true };
}

function toggle(id: 'damage-numbers' | 'debug-overlay', initial: boolean): GameOption {
  const words = (): { name: string; hint: string } => text().options[id];
  return { id, name: () => words().name, hint: () => words().hint, kind: 'toggle', initial };
}

function nameIn(names: Record<string, string>, id: unknown): string {
  return isIdOf(names, id) ? (names[id] ?? '') : '';
}

export const about: About = {
  id: 'northbound',
  title: () => text().title,
  genre: () => text().genre,
  pitch: () => text().pitch,
  accent: '#4fd8ff',
  shade: '#1c1a3a',
  modes: [mode('march'), { ...mode('tutorial'), ranked: false, slot: 'tutorial' }],
  slots: ['main'],
  party: {
    mode: 'march',
    colours: idsOf(COLOURS).map((id) => ({ id, name: () => colourNames()[id], css: COLOURS[id] })),
    choice: {
      key: 'difficulty',
      name: () => text().difficulty,
      initial: 'normal',
      alternatives: idsOf(difficultyNames()).map((id) => ({ id, name: () => difficultyNames()[id] })),
    },
  },
  options: [toggle('damage-numbers', true), toggle('debug-overlay', false)],
  keys: KEYED_ACTIONS.map((id) => ({ id, name: () => text().keys[id], keys: KEYS[id] })),
  replays: true,
  honours: () => import('./honours.ts').then(({ honours }) => honours),
  covers: () => import('./screen/covers.ts').then(({ covers }) => covers),

  standing({ mode, wave = 0, portals = 0 }) {
    return mode === 'tutorial' ? text().modes.tutorial.name : text().standing(Number(wave), Number(portals));
  },

  reach({ mode, portals = 0, difficulty }) {
    if (mode === 'tutorial') return text().modes.tutorial.name;
    return `${text().reach(Number(portals))}, ${nameIn(difficultyNames(), difficulty)}`;
  },

  ending(outcome, { mode, wave = 0, cause }) {
    if (outcome !== 'won') return { title: text().lost, cause: nameIn(lossCauses(), cause) };
    if (mode === 'tutorial') return { title: text().taught, cause: text().taughtCause };
    return { title: text().won, cause: text().wonCause(Number(wave)) };
  },

  // The game has no assists of its own.
  assistName: (id) => id,
};
