/** The feats, and what the daily and the unlocks make of a setup. The counters come from `rules/progress.ts`. */
import { counted, inOneRun, type Career, type Feat } from '../../../sim/career.ts';
import type { JsonObject } from '../../../sim/game.ts';
import { itemAt } from '../../../sim/ids.ts';
import type { FighterId } from './fighters.ts';
import { PERK_IDS, type PerkId } from './perks.ts';
import { twists, type TwistId } from './twists.ts';

const rows = {
  'perk:spiked-guard': counted('guards', 18),
  'perk:viper': counted('counters', 14),
  'perk:showman': counted('owns', 20),
  'perk:opportunist': counted('punishes', 12),
  'perk:battering-ram': counted('wall-hits', 15),
  'perk:trickster': counted('feints', 10),
  'perk:duellist': counted('parries', 8),
  'perk:reprieve': counted('falls', 4),
  'perk:momentum': inOneRun('streak', 6),
  'perk:crowd-pleaser': inOneRun('rung', 5),
  'twist:pit': counted('rounds-won', 6),
  'twist:sharp-steel': counted('hits', 220),
  'twist:hourglass': counted('knockouts', 25),
  'twist:fate': counted('perks', 30),
  'twist:mud': counted('whiff-punishes', 8),
  'twist:cracked-shields': counted('guards', 200),
  'twist:spectacle': counted('guard-breaks', 50),
  'twist:spiked-walls': counted('wall-hits', 35),
  'twist:open-wounds': counted('lights', 260),
  'twist:fencing-school': counted('parries', 60),
  'twist:veterans': counted('ladders', 1),
  'twist:juggernauts': counted('counters', 500),
  'twist:no-rest': counted('flawless', 25),
  'twist:second-wind': counted('ladders', 15),
} satisfies Partial<Record<`perk:${PerkId}` | `twist:${TwistId}`, Feat>>;

export type FeatId = keyof typeof rows;
export const feats: Record<FeatId, Feat> = rows;

/** Written out, so that a new fighter or twist changes no past day. */
// prettier-ignore
const DAILY_FIGHTERS: readonly FighterId[] = ['murmillo', 'retiarius', 'dimachaerus', 'lady-knight', 'tomb-raider'];
// prettier-ignore
const DAILY_TWISTS: readonly TwistId[] = [
  'sharp-steel', 'pit', 'spiked-walls', 'no-rest', 'hourglass', 'cracked-shields', 'fencing-school', 'spectacle',
  'mud', 'veterans', 'fate', 'open-wounds', 'juggernauts', 'second-wind',
];

export const career: Career = {
  mode: 'ladder',
  feats,
  twists,
  twistModes: ['ladder'],
  rotas: [{ fromDay: 0, twists: DAILY_TWISTS }],
  daily: (day) => ({
    fighter: itemAt(DAILY_FIGHTERS, day % DAILY_FIGHTERS.length),
    view: day % 2 === 0 ? 'bout' : 'duel',
  }),
  earned: (mode, isOpen): JsonObject =>
    mode === 'ladder' ? { locked: PERK_IDS.filter((id) => !isOpen(`perk:${id}`)) } : {},
};
