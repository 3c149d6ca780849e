import type { About } from '../../kit/about.ts';
import { CROSS_BUTTONS, nameIn, padActions, rankedMode, toggle } from '../../kit/about-parts.ts';
import { formatList } from '../../kit/i18n.ts';
import { withWords } from '../../kit/load-words.ts';
import { aboutText as text } from '../../locales/generated/last-wave/about.ts';
import { contentText } from '../../locales/generated/last-wave/content.ts';
import type { Summary } from '../../sim/game.ts';
import { idsOf } from '../../sim/ids.ts';
import type { Threat } from './protocol-field.ts';
import type { Setup } from './protocol.ts';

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

const CHOICES: (keyof Setup)[] = ['hero', 'danger', 'weapon', 'hazard', 'look'];

export type KeyedAction = keyof typeof KEYS;
export const KEYED_ACTIONS = idsOf(KEYS);

const BUTTONS = { dodge: ['A', 'B', 'LB', 'RB', 'LT', 'RT'], ...CROSS_BUTTONS } as const;
export const PAD_ACTIONS = idsOf(BUTTONS);

function threatNames(): Record<Threat, { name: string }> {
  const { enemies, hazards, threats } = contentText();
  return { ...enemies, ...hazards, ...threats };
}

const waveOf = (marks: Summary['marks']): number => Number(marks.wave ?? 1);

export const about: About = {
  id: 'last-wave',
  title: () => text().title,
  genre: () => text().genre,
  pitch: () => text().pitch,
  accent: '#3fd6c8',
  shade: '#24132b',
  modes: [
    { ...rankedMode(text, 'classic'), choices: CHOICES },
    { ...rankedMode(text, 'endless'), choices: CHOICES },
    { ...rankedMode(text, 'tour'), choices: [...CHOICES, 'arena', 'twists'] },
  ],
  featured: 'tour',
  slots: ['main'],
  stress: () => import('./content/stress.ts').then(({ stress }) => stress),
  options: [toggle(text, 'flick-dodge', false), toggle(text, 'damage-numbers', true)],
  keys: KEYED_ACTIONS.map((id) => ({ id, name: () => text().keys[id], keys: KEYS[id] })),
  pad: padActions(text, BUTTONS),
  replays: true,
  career: () => withWords(import('./career-faces.ts')).then(({ faces }) => faces),
  honours: () => withWords(import('./honours.ts')).then(({ honours }) => honours),

  standing: (marks) =>
    text().standing({ wave: waveOf(marks), name: nameIn(contentText().waves, marks.waveId) }),

  reach(marks) {
    const wave = text().reach({ wave: waveOf(marks) });
    return marks.danger ? formatList([wave, text().danger({ level: Number(marks.danger) })]) : wave;
  },

  ending(outcome, marks) {
    if (outcome === 'won')
      return {
        title: text().won({ boss: nameIn(contentText().enemies, marks.boss ?? 'horn-king') }),
        cause: text().wonCause({ hero: nameIn(contentText().heroes, marks.hero) }),
      };
    return {
      title: text().fell,
      cause: text().felledBy({ threat: nameIn(threatNames(), marks.cause) }),
    };
  },

  // The game has no assists of its own.
  assistName: (id) => id,
};
