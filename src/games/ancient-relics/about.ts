import type { About } from '../../kit/about.ts';
import { CROSS_BUTTONS, nameIn, padActions, rankedMode, toggle } from '../../kit/about-parts.ts';
import { withWords } from '../../kit/load-words.ts';
import { aboutText as text } from '../../locales/generated/ancient-relics/about.ts';
import type { Outcome, Summary } from '../../sim/game.ts';
import { idsOf } from '../../sim/ids.ts';
import { COLOURS, CONTESTS } from './protocol.ts';

const KEYS = {
  up: ['KeyW', 'ArrowUp'],
  down: ['KeyS', 'ArrowDown'],
  left: ['KeyA', 'ArrowLeft'],
  right: ['KeyD', 'ArrowRight'],
  select: ['Space', 'Enter'],
  power: ['KeyE'],
  'next-swap': ['KeyN'],
  guide: ['KeyG'],
};

export type KeyedAction = keyof typeof KEYS;
export const KEYED_ACTIONS = idsOf(KEYS);

const BUTTONS = {
  select: ['A'],
  'let-go': ['B'],
  power: ['X'],
  'next-swap': ['RB'],
  guide: ['Y'],
  ...CROSS_BUTTONS,
} as const;
export const PAD_ACTIONS = idsOf(BUTTONS);

/** The room or the chamber, in a mode that has them. */
function placeIn({ room, chamber }: Summary['marks']): string | null {
  if (chamber) return text().chamber({ chamber });
  return room ? text().room({ room }) : null;
}

/** Against a bot, the player has the first seat. */
function winnerIn({ winner, winnerName, partner }: Summary['marks']): string {
  if (partner) return winner === 0 ? text().youWin : text().botWins;
  return winnerName ? text().namedWins({ name: winnerName }) : text().wins({ player: Number(winner) + 1 });
}

function ending(outcome: Outcome, marks: Summary['marks']): { title: string; cause: string } {
  const { room, chamber, stars = 0, winner, cause } = marks;
  const words = text();
  if (winner !== undefined)
    return Number(winner) < 0
      ? { title: words.draw, cause: words.drawCause }
      : { title: winnerIn(marks), cause: words.winsCause };
  if (chamber)
    return outcome === 'won'
      ? { title: words.dug, cause: words.dugCause({ chamber, stars: Number(stars) }) }
      : { title: words.outOfMoves, cause: words.outOfMovesCause({ chamber }) };
  if (!room) return { title: words.hunted, cause: words.huntedCause };
  if (outcome === 'won') return { title: words.plundered, cause: words.plunderedCause({ room }) };
  const guardian = nameIn(words.guardians, cause);
  return {
    title: words.entombed,
    cause: guardian ? words.felledBy({ guardian, room }) : words.cursed({ room }),
  };
}

export const about: About = {
  id: 'ancient-relics',
  title: () => text().title,
  genre: () => text().genre,
  pitch: () => text().pitch,
  accent: '#3fdcb0',
  shade: '#1d1630',
  // Each mode keeps its own save, so that a chamber on the bus never ends a descent.
  modes: [
    { ...rankedMode(text, 'survival'), choices: ['hero', 'twists'] },
    { ...rankedMode(text, 'dig'), hasLevels: true, slot: 'dig', choices: ['hero', 'chamber'] },
    { ...rankedMode(text, 'daily'), slot: 'hunt', choices: ['hero', 'twists'] },
    { ...rankedMode(text, 'duo'), slot: 'duo', choices: ['hero', 'contest', 'partner', 'twists'] },
  ],
  featured: 'survival',
  slots: ['main'],
  party: {
    modes: ['duo'],
    seatChoice: {
      key: 'hero',
      name: () => text().hero,
      modes: ['duo'],
      alternatives: () => withWords(import('./hero-choices.ts')).then(({ heroChoices }) => heroChoices),
    },
    colours: idsOf(COLOURS).map((id) => ({ id, name: () => text().colours[id], css: COLOURS[id] })),
    choice: {
      key: 'contest',
      name: () => text().contest,
      initial: CONTESTS[0],
      alternatives: CONTESTS.map((id) => ({ id, name: () => text().contests[id].name })),
    },
  },
  options: [toggle(text, 'hints', true)],
  keys: KEYED_ACTIONS.map((id) => ({ id, name: () => text().keys[id], keys: KEYS[id] })),
  pad: padActions(text, BUTTONS),
  replays: true,
  career: () => withWords(import('./career-faces.ts')).then(({ faces }) => faces),
  honours: () => withWords(import('./honours.ts')).then(({ honours }) => honours),
  standing: (marks) => placeIn(marks) ?? text().move({ move: Number(marks.moves ?? 0) + 1 }),
  reach: (marks) => placeIn(marks) ?? text().cascade({ waves: marks.cascade ?? 0 }),
  clock: (moves) => text().moves({ moves: Math.round(moves) }),
  movesMade: () => text().movesMade,
  ending,
  // The game has no assists of its own.
  assistName: (id) => id,
};
