import { optionLabels, rankedMode, toggle } from '../../kit/about-parts.ts';
import type { About } from '../../kit/about.ts';
import { withWords } from '../../kit/load-words.ts';
import { aboutText } from '../../locales/generated/ascii-never-die/about.ts';
import type { Summary } from '../../sim/game.ts';
import { isIdOf } from '../../sim/ids.ts';
import { withBackPay } from './content/cycles.ts';
import { duration } from './text/duration.ts';
import { raceClock } from './text/race-clock.ts';

export const TAB_IDS = ['fight', 'hero', 'gear', 'skills', 'quests', 'world'] as const;

function heroIn({ name, level, deaths }: Summary['marks']): { name: string; level: number; deaths: number } {
  return { name: String(name ?? ''), level: Number(level ?? 1), deaths: Number(deaths ?? 0) };
}

function drafterIn({ name, beaten, bosses }: Summary['marks']): {
  name: string;
  beaten: number;
  bosses: number;
} {
  return { name: String(name ?? ''), beaten: Number(beaten ?? 0), bosses: Number(bosses ?? 0) };
}

export const about: About = {
  id: 'ascii-never-die',
  title: () => aboutText().title,
  genre: () => aboutText().genre,
  pitch: () => aboutText().pitch,
  accent: '#6dffa0',
  shade: '#03140a',
  modes: [
    rankedMode(aboutText, 'story'),
    {
      ...rankedMode(aboutText, 'time-attack'),
      slot: 'time-attack',
      choices: ['name', 'race', 'class', 'stance'],
    },
    { ...rankedMode(aboutText, 'draft'), slot: 'draft', choices: ['name', 'race', 'class'] },
  ],
  slots: ['main', 'second', 'third'],
  options: [
    {
      ...optionLabels(aboutText, 'notify'),
      kind: 'toggle',
      initial: false,
      request: async () =>
        (await globalThis.Notification?.requestPermission()) === 'granted'
          ? null
          : aboutText().options.notify.refused,
    },
    toggle(aboutText, 'narrate', false),
  ],
  keys: TAB_IDS.map((id, index) => ({ id, name: () => aboutText().tabs[id], keys: [`Digit${index + 1}`] })),
  naming: {
    longest: 32,
    nameIn: (marks) => String(marks.name),
    command: (name) => ({ type: 'rename', name }),
  },
  featured: 'story',
  career: () => withWords(import('./career-faces.ts')).then(({ faces }) => faces),
  links: ['arena'],
  replays: ['draft'],
  progressOf: withBackPay,
  honours: () => withWords(import('./honours.ts')).then(({ honours }) => honours),

  standing: (marks) =>
    marks.mode === 'draft'
      ? aboutText().drafter(drafterIn(marks))
      : aboutText()[marks.task === 'dead' ? 'fallen' : 'standing'](heroIn(marks)),
  reach(marks) {
    if (marks.mode === 'draft') return aboutText().drafter(drafterIn(marks));
    return aboutText()[marks.ending && !marks.deaths ? 'undying' : 'reach'](heroIn(marks));
  },

  clock(seconds, mode) {
    // A Draft's time passes only in its fights, a tick for each turn.
    if (mode === 'draft') return aboutText().turns({ n: Math.round(seconds) });
    return mode === 'time-attack' ? raceClock(seconds) : duration(seconds);
  },

  ending(_, marks) {
    const text = aboutText();
    if (marks.mode === 'draft') {
      const { title, cause } = marks.beaten === marks.bosses ? text.draftWon : text.draftLost;
      return { title, cause: cause(drafterIn(marks)) };
    }
    if (marks.task === 'dead') return { title: text.halted, cause: text.noRestart(heroIn(marks)) };
    if (!isIdOf(text.endings, marks.ending))
      return {
        title: text.finishLine({ time: raceClock(Number(marks.seconds)) }),
        cause: text.raced(heroIn(marks)),
      };
    return {
      title: text.endings[marks.ending],
      cause: text[marks.deaths ? 'finished' : 'deathless'](heroIn(marks)),
    };
  },

  assistName: () => aboutText().restored,
};
