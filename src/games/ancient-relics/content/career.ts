/** The feats, and what the daily and the unlocks make of a setup. `protocol-report.ts` lists the counters. */
import { counted, inOneRun, type Career, type Feat } from '../../../sim/career.ts';
import type { JsonObject } from '../../../sim/game.ts';
import { itemAt } from '../../../sim/ids.ts';
import { CHARM_IDS, type CharmId } from './charms.ts';
import type { HeroId } from './heroes.ts';
import { twists, type TwistId } from './twists.ts';

const rows = {
  'charm:falcon': counted('made', 6),
  'charm:spade': counted('broken', 70),
  'charm:war-horn': counted('powers', 28),
  'charm:mirror': counted('blocked', 650),
  'charm:misers-purse': counted('gold', 500),
  'charm:asp-fang': counted('cleared:eye', 650),
  'charm:lion-mask': counted('slain', 150),
  'charm:twin-seal': counted('charms', 55),
  'charm:hourglass': counted('made:sun', 7),
  'charm:powder-keg': counted('pairs', 12),
  'twist:sandstorm': counted('broken:sand', 110),
  'twist:squares': counted('rooms', 10),
  'twist:cave-in': counted('broken:rock', 65),
  'twist:shackles': counted('broken:chain', 70),
  'twist:powder': counted('made:bomb', 26),
  'twist:hoard': counted('broken:chest', 18),
  'twist:hexed': counted('broken:curse', 35),
  'twist:overgrowth': counted('broken:vine', 50),
  'twist:avalanche': inOneRun('cascade', 7),
  'twist:tremors': counted('bosses', 15),
  'twist:pillars': counted('wins', 1),
  'twist:favour': counted('cleared', 30_000),
  'twist:free-hand': counted('wins', 8),
  'twist:drought': counted('wins', 20),
} satisfies Partial<Record<`charm:${CharmId}` | `twist:${TwistId}`, Feat>>;

export type FeatId = keyof typeof rows;
export const feats: Record<FeatId, Feat> = rows;

/** Written out, so that a new hero or twist changes no past day. */
const DAILY_HEROES: readonly HeroId[] = ['raider', 'knight'];
// prettier-ignore
const DAILY_TWISTS: readonly TwistId[] = [
  'drought', 'sandstorm', 'squares', 'cave-in', 'favour', 'shackles', 'powder', 'hexed', 'free-hand', 'pillars',
  'hoard', 'tremors', 'overgrowth', 'avalanche',
];

export const career: Career = {
  mode: 'survival',
  dailyMode: 'daily',
  feats,
  twists,
  twistModes: ['survival', 'daily', 'duo'],
  rotas: [{ fromDay: 0, twists: DAILY_TWISTS }],
  daily: (day) => ({ hero: itemAt(DAILY_HEROES, day % DAILY_HEROES.length) }),
  earned: (mode, isOpen): JsonObject =>
    mode === 'survival' || mode === 'duo' ? { locked: CHARM_IDS.filter((id) => !isOpen(`charm:${id}`)) } : {},
};
