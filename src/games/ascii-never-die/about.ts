import type { About } from '../../kit/about.ts';
import { idsOf, isIdOf } from '../../sim/ids.ts';
import { ABOUT, ENDING_NAMES, TABS } from './text/about.ts';
import { say } from './text/lines.ts';

export const about: About = {
  id: 'ascii-never-die',
  title: () => say(ABOUT.title),
  genre: () => say(ABOUT.genre),
  pitch: () => say(ABOUT.pitch),
  accent: '#6dffa0',
  shade: '#03140a',
  modes: [{ id: 'story', name: () => say(ABOUT.story), blurb: () => say(ABOUT.storyBlurb), ranked: true }],
  slots: ['main', 'second', 'third'],
  options: [
    {
      id: 'narrate',
      kind: 'toggle',
      initial: false,
      name: () => say(ABOUT.narrate),
      hint: () => say(ABOUT.narrateHint),
    },
  ],
  keys: idsOf(TABS).map((id, index) => ({ id, name: () => say(TABS[id]), keys: [`Digit${index + 1}`] })),
  naming: {
    longest: 32,
    nameIn: (marks) => String(marks.name),
    command: (name) => ({ type: 'rename', name }),
  },
  covers: () => import('./screen/covers.ts').then(({ covers }) => covers),

  standing: (marks) => say(marks.task === 'dead' ? ABOUT.fallen : ABOUT.standing, marks),
  reach: (marks) => say(marks.ending && !marks.deaths ? ABOUT.undying : ABOUT.reach, marks),

  ending: (_, marks) => ({
    title: say(isIdOf(ENDING_NAMES, marks.ending) ? ENDING_NAMES[marks.ending] : ABOUT.title),
    cause: say(marks.deaths ? ABOUT.finished : ABOUT.deathless, marks),
  }),

  assistName: () => say(ABOUT.restored),
};
