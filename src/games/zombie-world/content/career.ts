/** Zombie World's twists, feats and daily. */
import { counted, inOneRun, type Career, type Feat, type Twist } from '../../../sim/career.ts';
import { itemAt } from '../../../sim/ids.ts';
import type { FieldId } from './fields.ts';
import type { WeaponId } from './weapons.ts';

/**
 * The factors multiply, and the first nights can be held under all of them: together they must not make an early loss
 * outscore a rescue. So the three that make a Siege easier take from the score.
 */
export const twists = {
  'pea-soup': { scoreFactor: 1.05, figures: { siege: { always: { fog: true } } } },
  monsoon: { scoreFactor: 1.05, figures: { siege: { always: { rain: true } } } },
  'lights-out': { scoreFactor: 1.1, figures: { siege: { always: { blackout: true } } } },
  'keen-ears': { scoreFactor: 1.2, figures: { siege: { noise: { haste: 1.5 } } } },
  'lone-wolf': { scoreFactor: 1.2, figures: { crew: { most: 0 } } },
  'short-days': { scoreFactor: 1.2, figures: { daytime: { hours: 8 } } },
  'light-pockets': { scoreFactor: 1.2, figures: { siege: { mostPacks: 1 } } },
  'glass-tower': { scoreFactor: 1.2, figures: { defences: { towerHp: 40, wallHp: 130 } } },
  'hand-cannon': { scoreFactor: 0.8, figures: { weapons: { pistol: { magazine: 2, damage: 2 } } } },
  'big-game': {
    scoreFactor: 1.1,
    figures: { nights: [false, true, true, true, true, true, true].map((boss) => ({ boss })) },
  },
  restless: { scoreFactor: 1.15, figures: { siege: { restless: { chance: 0.35 } } } },
  volatile: { scoreFactor: 0.7, figures: { siege: { volatile: { damage: 1, wallDamage: 4 } } } },
  'hot-potato': { scoreFactor: 1.1, figures: { siege: { swapSeconds: 8 } } },
  armoury: { scoreFactor: 0.85, figures: { siege: { allGuns: true, hordeTimes: 1.15 } } },
} satisfies Record<string, Twist>;

export type TwistId = keyof typeof twists;

type Unlock = `field:${FieldId}` | `gun:${WeaponId}` | `twist:${TwistId}` | `mode:classic-${4 | 7}`;

/** The counters come from `rules/report.ts`. */
export const feats = {
  'mode:classic-4': inOneRun('day:classic', 4),
  'mode:classic-7': inOneRun('day:classic', 7),
  'field:bridge': counted('nightsHeld', 2),
  'field:graveyard': counted('nightKills', 450),
  'gun:sniper': counted('kills', 40),
  'gun:machine-gun': counted('reloads', 35),
  'gun:crossbow': counted('items', 60),
  'twist:pea-soup': counted('nightsHeld', 6),
  'twist:monsoon': counted('reloads', 240),
  'twist:lights-out': counted('nightKills', 650),
  'twist:keen-ears': counted('killed-with:bow', 150),
  'twist:lone-wolf': counted('survivorsFound', 8),
  'twist:short-days': counted('nightsHeld', 16),
  'twist:light-pockets': counted('finds', 11),
  'twist:glass-tower': counted('breaches', 36),
  'twist:big-game': counted('staggers', 25),
  'twist:restless': counted('kills', 10_000),
  'twist:hot-potato': counted('pressedReloads', 190),
  'twist:armoury': counted('rescues', 20),
} satisfies Partial<Record<Unlock, Feat>>;

// These lists are a day's run: they never change.
const DAILY_FIELDS: readonly FieldId[] = ['road', 'bridge', 'graveyard'];
const DAILY_GUNS: readonly WeaponId[] = ['bow', 'sniper', 'machine-gun', 'crossbow'];
const FIRST_ROTA: readonly TwistId[] = [
  ...(['pea-soup', 'hand-cannon', 'lone-wolf', 'volatile', 'monsoon', 'armoury', 'short-days'] as const),
  ...([
    'keen-ears',
    'big-game',
    'light-pockets',
    'lights-out',
    'restless',
    'hot-potato',
    'glass-tower',
  ] as const),
];

export const career: Career = {
  mode: 'siege',
  feats,
  twists,
  twistModes: ['siege'],
  rotas: [{ fromDay: 0, twists: FIRST_ROTA }],
  daily: (day) => ({
    field: itemAt(DAILY_FIELDS, day % DAILY_FIELDS.length),
    gun: itemAt(DAILY_GUNS, day % DAILY_GUNS.length),
  }),
  earned: () => ({}),
};
