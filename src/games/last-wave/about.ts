import type { About } from '../../kit/about.ts';
import { nameIn, rankedMode, toggle } from '../../kit/about-parts.ts';
import { withWords } from '../../kit/i18n.ts';
import type { Summary } from '../../sim/game.ts';
import { idsOf, itemAt } from '../../sim/ids.ts';
import type { Setup } from './protocol.ts';
import { aboutText as text } from './text/about.ts';
import { heroNames, threatNames, waveNames } from './text/names.ts';

const KEYS = {
  up: ['KeyW', 'ArrowUp'],
  down: ['KeyS', 'ArrowDown'],
  left: ['KeyA', 'ArrowLeft'],
  right: ['KeyD', 'ArrowRight'],
  dodge: ['Space', 'ShiftLeft'],
  'card-1': ['Digit1'],
  'card-2': ['Digit2'],
  'card-3': ['Digit3'],
  reroll: ['KeyR'],
};

const DAILY_HEROES: Setup['hero'][] = ['knight', 'mage', 'ranger'];

export type KeyedAction = keyof typeof KEYS;
export const KEYED_ACTIONS = idsOf(KEYS);

const waveOf = (marks: Summary['marks']): number => Number(marks.wave ?? 1);

export const about: About = {
  id: 'last-wave',
  title: () => text().title,
  genre: () => text().genre,
  pitch: () => text().pitch,
  accent: '#3fd6c8',
  shade: '#24132b',
  modes: [rankedMode(text, 'classic'), rankedMode(text, 'endless')],
  slots: ['main'],
  stress: () => import('./content/stress.ts').then(({ stress }) => stress),
  options: [toggle(text, 'flick-dodge', false), toggle(text, 'damage-numbers', true)],
  keys: KEYED_ACTIONS.map((id) => ({ id, name: () => text().keys[id], keys: KEYS[id] })),
  daily: (day) => ({ hero: itemAt(DAILY_HEROES, day % DAILY_HEROES.length) }),
  replays: true,
  honours: () => withWords(import('./honours.ts')).then(({ honours }) => honours),
  covers: () => withWords(import('./screen/covers.ts')).then(({ covers }) => covers),

  standing: (marks) => `${text().wave(waveOf(marks))}, ${nameIn(waveNames(), marks.waveId)}`,

  reach(marks) {
    const wave = text().reach(waveOf(marks));
    return marks.danger ? `${wave}, ${text().danger(Number(marks.danger))}` : wave;
  },

  ending(outcome, marks) {
    if (outcome === 'won')
      return { title: text().won, cause: text().wonCause(nameIn(heroNames(), marks.hero)) };
    return { title: text().fell, cause: text().felledBy(nameIn(threatNames(), marks.cause), waveOf(marks)) };
  },

  // The game has no assists of its own.
  assistName: (id) => id,
};
