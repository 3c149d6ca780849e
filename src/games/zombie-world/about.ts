import type { About, KeyAction, Mode } from '../../kit/about.ts';
import { optionLabels, padActions, rankedMode, toggle } from '../../kit/about-parts.ts';
import { withWords } from '../../kit/load-words.ts';
import { requestGyro } from '../../kit/input/gyro.ts';
import { aboutText as text } from '../../locales/generated/zombie-world/about.ts';
import { contentText } from '../../locales/generated/zombie-world/content.ts';
import type { Summary } from '../../sim/game.ts';
import { byId, idsOf, isIdOf } from '../../sim/ids.ts';
import type { HeldItemId } from './content/items.ts';
import { starts } from './content/modes.ts';
import { weapons, type WeaponId } from './content/weapons.ts';

type Keys<Action extends string> = Record<Action, string[]>;

const HAND_KEYS = {
  'aim-left': ['KeyA', 'ArrowLeft'],
  'aim-right': ['KeyD', 'ArrowRight'],
  fire: ['Space'],
  pull: ['KeyS', 'ArrowDown'],
  push: ['KeyW', 'ArrowUp'],
  rack: ['KeyR'],
  scope: ['ShiftLeft', 'ShiftRight'],
  take: ['KeyE'],
  'next-weapon': ['KeyQ'],
  call: ['KeyN'],
};

const WEAPONS = idsOf(weapons);
const WEAPON_KEYS: Keys<WeaponId> = byId(WEAPONS, (id) => [`Digit${WEAPONS.indexOf(id) + 1}`]);

const ITEM_KEYS: Keys<HeldItemId> = {
  brick: ['KeyB'],
  medkit: ['KeyH'],
  mine: ['KeyT'],
  molotov: ['KeyG'],
  freeze: ['KeyF'],
  chain: ['KeyC'],
  poison: ['KeyV'],
  shield: ['KeyX'],
  speed: ['KeyZ'],
};

export type KeyedAction = keyof typeof HAND_KEYS | WeaponId | HeldItemId;
export const KEYED_ACTIONS: KeyedAction[] = [...idsOf(HAND_KEYS), ...WEAPONS, ...idsOf(ITEM_KEYS)];

/** A pad has too few buttons for one to each weapon and item, so it steps through them. */
const BUTTONS = {
  fire: ['RT'],
  pull: ['A'],
  push: ['Y'],
  rack: ['X'],
  scope: ['LT'],
  take: ['B'],
  'next-weapon': ['RB'],
  'previous-weapon': ['LB'],
  'next-item': ['→'],
  'previous-item': ['←'],
  'use-item': ['↑'],
  call: ['↓'],
} as const;
export const PAD_ACTIONS = idsOf(BUTTONS);

function keyActions<Action extends string>(
  keys: Keys<Action>,
  nameOf: (id: NoInfer<Action>) => string,
): KeyAction[] {
  return idsOf(keys).map((id) => ({ id, name: () => nameOf(id), keys: keys[id] }));
}

const dayOf = (marks: Summary['marks']): number => Number(marks.day ?? 1);
const lessonsOf = (marks: Summary['marks']): string =>
  text().lessons({ passed: Number(marks.lessons ?? 0), of: WEAPONS.length });

const LATER_STARTS: Mode[] = Object.entries(starts).map(([id, { day }]) => ({
  id,
  name: () => text().laterStart.name({ day }),
  blurb: () => text().laterStart.blurb({ day }),
  ranked: true,
  choices: [],
}));

function siegeEnding(isWon: boolean, marks: Summary['marks']): { title: string; cause: string } {
  const survivors = Number(marks.survivors ?? 0);
  if (isWon) return { title: text().rescued, cause: text().rescuedCause({ survivors }) };
  const { zombies } = contentText();
  const night = dayOf(marks);
  const cause = isIdOf(zombies, marks.cause)
    ? text().felledByNight({ zombie: zombies[marks.cause].name, night })
    : text().overrunByNight({ night });
  return { title: text().fell, cause };
}

export const about: About = {
  id: 'zombie-world',
  title: () => text().title,
  genre: () => text().genre,
  pitch: () => text().pitch,
  accent: '#ffb53d',
  shade: '#1c1226',
  modes: [
    { ...rankedMode(text, 'classic'), choices: [] },
    { ...rankedMode(text, 'fortify'), choices: [], rankedSince: 2 },
    { ...rankedMode(text, 'range'), choices: [], ranked: false, slot: 'range' },
    { ...rankedMode(text, 'siege'), choices: ['field', 'gun', 'twists'] },
    ...LATER_STARTS,
  ],
  featured: 'siege',
  slots: ['main'],
  options: [
    toggle(text, 'assisted-reload', false),
    {
      ...optionLabels(text, 'gyro'),
      kind: 'toggle',
      initial: false,
      touchOnly: true,
      request: async () => ((await requestGyro()) ? null : text().noGyro),
    },
    { ...optionLabels(text, 'sensitivity'), kind: 'percent', initial: 100, least: 50, most: 200 },
  ],
  keys: [
    ...keyActions(HAND_KEYS, (id) => text().keys[id]),
    ...keyActions(WEAPON_KEYS, (id) => contentText().weapons[id].name),
    ...keyActions(ITEM_KEYS, (id) => contentText().items[id].name),
  ],
  pad: padActions(text, BUTTONS),
  replays: true,
  career: () => withWords(import('./career-faces.ts')).then(({ faces }) => faces),
  honours: () => withWords(import('./honours.ts')).then(({ honours }) => honours),

  standing(marks) {
    if (marks.mode === 'range') return lessonsOf(marks);
    if (marks.mode === 'siege')
      return text()[marks.wave === 'day' ? 'beforeNight' : 'night']({ night: dayOf(marks) });
    const day = dayOf(marks);
    const { waves } = contentText();
    return isIdOf(waves, marks.wave)
      ? text().dayAndWave({ day, wave: waves[marks.wave] })
      : text().day({ day });
  },

  reach(marks) {
    if (marks.mode === 'siege') return text().reachNight({ night: dayOf(marks) });
    return marks.mode === 'range' ? lessonsOf(marks) : text().reach({ day: dayOf(marks) });
  },

  ending(outcome, marks) {
    if (marks.mode === 'siege') return siegeEnding(outcome === 'won', marks);
    if (outcome === 'won') return { title: text().trained, cause: text().trainedCause };
    const { zombies } = contentText();
    const cause = isIdOf(zombies, marks.cause)
      ? text().felledBy({ zombie: zombies[marks.cause].name, day: dayOf(marks) })
      : text().overrun({ day: dayOf(marks) });
    return { title: text().fell, cause };
  },

  assistName: () => text().options['assisted-reload'].name,
};
