import type { About } from '../../kit/about.ts';
import { CROSS_BUTTONS, nameIn, padActions, rankedMode } from '../../kit/about-parts.ts';
import { withWords } from '../../kit/load-words.ts';
import { aboutText as text } from '../../locales/generated/gladiator/about.ts';
import type { Summary } from '../../sim/game.ts';
import { idsOf } from '../../sim/ids.ts';
import { COLOURS, type Setup } from './protocol.ts';

/** An action's second key leaves room for a second player, whose keys work the only fighter when there is none. */
const KEYS = {
  left: ['KeyA'],
  right: ['KeyD'],
  up: ['KeyW', 'ArrowUp'],
  down: ['KeyS', 'ArrowDown'],
  light: ['KeyJ', 'KeyF'],
  guard: ['KeyK', 'KeyG'],
  own: ['KeyL', 'KeyH'],
  heavy: ['KeyI'],
  dodge: ['Space', 'ShiftLeft'],
  'left-2': ['ArrowLeft'],
  'right-2': ['ArrowRight'],
  'light-2': ['Comma', 'Numpad1'],
  'guard-2': ['Period', 'Numpad2'],
  'own-2': ['Slash', 'Numpad3'],
  'perk-1': ['Digit1'],
  'perk-2': ['Digit2'],
  'perk-3': ['Digit3'],
};

export type KeyedAction = keyof typeof KEYS;

const BUTTONS = {
  light: ['A'],
  guard: ['RB', 'LB', 'RT', 'LT'],
  own: ['X'],
  heavy: ['Y'],
  dodge: ['B'],
  ...CROSS_BUTTONS,
  'skip-lesson': ['Back'],
} as const;
export const PAD_ACTIONS = idsOf(BUTTONS);

const MATCH: (keyof Setup)[] = ['fighter', 'opponent', 'level'];
const CHOSEN_VIEW: (keyof Setup)[] = ['fighter', 'view'];

/** A summary's marks, as the messages take them. */
function factsOf({
  fighter,
  opponent,
  named,
  wins = 0,
  losses = 0,
  level = 0,
}: Summary['marks']): Record<'fighter' | 'opponent' | 'level', string> &
  Record<'wins' | 'losses' | 'fight', number> {
  return {
    fighter: nameIn(text().fighters, fighter),
    opponent: nameIn(text().opponents, named) || nameIn(text().fighters, opponent),
    wins: Number(wins),
    losses: Number(losses),
    level: nameIn(text().levels, `level-${level}`),
    fight: Number(wins) + 1,
  };
}

function marginOf({ wins, losses }: Record<'wins' | 'losses', number>): Record<'most' | 'least', number> {
  return { most: Math.max(wins, losses), least: Math.min(wins, losses) };
}

function endingOfTwo(marks: Summary['marks']): ReturnType<About['ending']> {
  const { fighter, opponent, wins, losses } = factsOf(marks);
  const [winner, loser] = marks.winner === 0 ? [fighter, opponent] : [opponent, fighter];
  return {
    title: text().victor({ name: marks.victor || nameIn(text().colours, marks.colour) || winner }),
    cause: text().victorCause({ winner, loser, ...marginOf({ wins, losses }) }),
  };
}

export const about: About = {
  id: 'gladiator',
  title: () => text().title,
  genre: () => text().genre,
  pitch: () => text().pitch,
  accent: '#ff7a59',
  shade: '#2b1420',
  modes: [
    { ...rankedMode(text, 'bout'), choices: [...MATCH, 'players'] },
    { ...rankedMode(text, 'duel'), choices: MATCH },
    { ...rankedMode(text, 'ladder'), choices: [...CHOSEN_VIEW, 'twists'] },
    { ...rankedMode(text, 'drill'), ranked: false, slot: 'drill', choices: CHOSEN_VIEW },
  ],
  featured: 'ladder',
  tutorial: 'drill',
  slots: ['main'],
  party: {
    modes: ['bout', 'duel'],
    seatChoice: {
      key: 'fighter',
      name: () => text().fighter,
      modes: ['bout', 'duel'],
      alternatives: () =>
        withWords(import('./fighter-choices.ts')).then(({ fighterChoices }) => fighterChoices),
    },
    colours: idsOf(COLOURS).map((id) => ({ id, name: () => text().colours[id], css: COLOURS[id] })),
  },
  options: [],
  keys: idsOf(KEYS).map((id) => ({ id, name: () => text().keys[id], keys: KEYS[id] })),
  pad: padActions(text, BUTTONS),
  replays: true,
  career: () => withWords(import('./career-faces.ts')).then(({ faces }) => faces),
  honours: () => withWords(import('./honours.ts')).then(({ honours }) => honours),

  isUnscored: ({ players, mode }) => players === 2 || mode === 'drill',

  standing(marks) {
    if (marks.mode === 'drill') return text().lesson({ lesson: Number(marks.lessons ?? 0) + 1 });
    const facts = factsOf(marks);
    return marks.mode === 'ladder' ? text().rung(facts) : text().pairing(facts);
  },

  reach(marks) {
    if (marks.mode === 'drill') return text().lessons({ lessons: Number(marks.lessons ?? 0) });
    const facts = factsOf(marks);
    if (marks.mode === 'ladder') return text().beaten(facts);
    return marks.players === 2 ? text().tally(marginOf(facts)) : text().tallyAtLevel(facts);
  },

  ending(outcome, marks) {
    const [words, facts] = [text(), factsOf(marks)];
    if (marks.mode === 'drill') return { title: words.taught, cause: words.taughtCause };
    if (marks.mode === 'ladder')
      return outcome === 'won'
        ? { title: words.freed, cause: words.freedCause }
        : { title: words.lost, cause: words.stoppedCause(facts) };
    if (marks.winner === undefined) return { title: words.drawn, cause: words.drawnCause(facts) };
    if (marks.players === 2) return endingOfTwo(marks);
    return outcome === 'won'
      ? { title: words.won, cause: words.wonCause(facts) }
      : { title: words.lost, cause: words.lostCause(facts) };
  },

  // The game has no assists of its own.
  assistName: (id) => id,
};
