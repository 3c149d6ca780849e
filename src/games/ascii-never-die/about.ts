import type { About } from '../../kit/about.ts';
import { withWords } from '../../kit/i18n.ts';
import { idsOf, isIdOf } from '../../sim/ids.ts';
import { ABOUT, ENDING_NAMES, TABS } from './text/about.ts';
import { raceClock } from './text/race-clock.ts';
import { duration, say } from './text/lines.ts';

export const about: About = {
  id: 'ascii-never-die',
  title: () => say(ABOUT.title),
  genre: () => say(ABOUT.genre),
  pitch: () => say(ABOUT.pitch),
  accent: '#6dffa0',
  shade: '#03140a',
  modes: [
    { id: 'story', name: () => say(ABOUT.story), blurb: () => say(ABOUT.storyBlurb), ranked: true },
    {
      id: 'time-attack',
      name: () => say(ABOUT.race),
      blurb: () => say(ABOUT.raceBlurb),
      ranked: true,
      slot: 'time-attack',
      choices: ['name', 'race', 'class', 'stance'],
    },
  ],
  slots: ['main', 'second', 'third'],
  options: [
    {
      id: 'notify',
      kind: 'toggle',
      initial: false,
      name: () => say(ABOUT.notify),
      hint: () => say(ABOUT.notifyHint),
      request: async () =>
        (await globalThis.Notification?.requestPermission()) === 'granted' ? null : say(ABOUT.noNotify),
    },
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
  // A story takes a week. The day's seed picks the race and the class of a time attack instead.
  daily: () => ({ mode: 'time-attack' }),
  links: ['arena'],
  honours: () => withWords(import('./honours.ts')).then(({ honours }) => honours),
  covers: () => withWords(import('./screen/covers.ts')).then(({ covers }) => covers),

  standing: (marks) => say(marks.task === 'dead' ? ABOUT.fallen : ABOUT.standing, marks),
  reach(marks) {
    const raced = marks.mode === 'time-attack' && marks.task === 'done';
    if (raced) return `${marks.name}, ${raceClock(Number(marks.seconds))}`;
    return say(marks.ending && !marks.deaths ? ABOUT.undying : ABOUT.reach, marks);
  },

  clock: (seconds, mode) => (mode === 'time-attack' ? raceClock(seconds) : duration(seconds)),

  ending(_, marks) {
    if (!isIdOf(ENDING_NAMES, marks.ending))
      return {
        title: say(ABOUT.finishLine, { time: raceClock(Number(marks.seconds)) }),
        cause: say(ABOUT.raced, marks),
      };
    return {
      title: say(ENDING_NAMES[marks.ending]),
      cause: say(marks.deaths ? ABOUT.finished : ABOUT.deathless, marks),
    };
  },

  assistName: () => say(ABOUT.restored),
};
