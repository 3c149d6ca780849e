/** The feats, and what the daily and the unlocks make of a setup. The counters come from `rules/record.ts`. */
import { counted, inOneRun, type Career, type Feat } from '../../../sim/career.ts';
import type { JsonObject } from '../../../sim/game.ts';
import { idsOf, itemAt } from '../../../sim/ids.ts';
import { arenas, type ArenaId } from './arenas.ts';
import type { HeroId } from './heroes.ts';
import { relics, type RelicId } from './relics.ts';
import { twists, type TwistId } from './twists.ts';

/** What comes up on a Tour by chance, unless it is still locked. */
export type Find = `relic:${RelicId}` | `arena:${ArenaId}`;
export const FINDS = [
  ...idsOf(relics).map((id): Find => `relic:${id}`),
  ...idsOf(arenas).map((id): Find => `arena:${id}`),
];

const rows = {
  'hero:murmillo': counted('damage-taken', 600),
  'hero:retiarius': counted('netted', 200),
  'hero:dimachaerus': counted('kills', 9000),
  'hero:lady-knight': counted('champions', 6),
  'hero:tomb-raider': counted('gold', 2500),
  'arena:flood': counted('waves', 5),
  'arena:pit': counted('demands', 15),
  'relic:powder-keg': counted('kills', 250),
  'relic:glass-crown': counted('flawless-waves', 8),
  'relic:thunder-greaves': counted('evasions', 25),
  'relic:blood-toll': counted('dodges', 400),
  'relic:midas-hand': counted('gold', 700),
  'relic:golden-mask': counted('gifts', 10),
  'relic:storm-idol': counted('evolutions', 3),
  'relic:sling-stone': counted('kills:centurion', 10),
  'relic:echo-horn': inOneRun('level', 16),
  'relic:phoenix-feather': counted('damage-taken', 4500),
  'relic:oracle-bones': counted('picks', 220),
  'twist:stampede': counted('waves', 18),
  'twist:multitude': counted('kills', 4000),
  'twist:fickle': counted('demands', 70),
  'twist:heirlooms': counted('relics', 30),
  'twist:hard-road': counted('fierce-gates', 22),
  'twist:fire-pots': counted('kills:firebrand', 150),
  'twist:giants': counted('champions', 12),
  'twist:thirst': counted('kills', 25_000),
  'twist:glass': counted('wins', 1),
  'twist:two-hands': inOneRun('evolutions', 3),
  'twist:lead-boots': counted('king-stuns', 40),
  'twist:tight-ring': counted('wins', 12),
  'twist:fate': counted('wins', 25),
} satisfies Partial<Record<Find | `hero:${HeroId}` | `twist:${TwistId}`, Feat>>;

export type FeatId = keyof typeof rows;
export const feats: Record<FeatId, Feat> = rows;

/** Written out, so that a new hero or twist changes no past day. */
// prettier-ignore
const DAILY_HEROES: readonly HeroId[] = [
  'knight', 'retiarius', 'mage', 'murmillo', 'ranger', 'lady-knight', 'dimachaerus', 'tomb-raider',
];
// prettier-ignore
const DAILY_TWISTS: readonly TwistId[] = [
  'stampede', 'glass', 'multitude', 'giants', 'two-hands', 'lead-boots', 'thirst', 'fate', 'fickle', 'tight-ring',
  'fire-pots', 'heirlooms', 'hard-road',
];

export const career: Career = {
  mode: 'tour',
  feats,
  twists,
  twistModes: ['tour'],
  rotas: [{ fromDay: 0, twists: DAILY_TWISTS }],
  daily: (day) => ({ hero: itemAt(DAILY_HEROES, day % DAILY_HEROES.length) }),
  earned: (mode, isOpen): JsonObject =>
    mode === 'tour' ? { locked: FINDS.filter((id) => id in feats && !isOpen(id)) } : {},
};
