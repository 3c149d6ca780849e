/** The feats, and what the daily and the unlocks make of a setup. The counters come from `rules/progress.ts`. */
import { counted, inOneRun, type Career, type Feat } from '../../../sim/career.ts';
import type { JsonObject } from '../../../sim/game.ts';
import { idsOf, itemAt } from '../../../sim/ids.ts';
import type { Find } from '../protocol.ts';
import type { HeroId } from './hero.ts';
import { twists, type TwistId } from './twists.ts';

const rows = {
  'hero:ranger': counted('kills', 60),
  'hero:warden': counted('built:outpost', 5),
  'tower:mortar': counted('built:tower', 6),
  'boon:wayfarer': counted('trips', 6),
  'boon:raidbane': counted('raids-stopped', 5),
  'boon:echo': counted('specials', 150),
  'boon:berserk': counted('falls', 8),
  'boon:overseer': counted('tower-kills', 100),
  'boon:breaker': counted('portals', 14),
  'twist:storm-gates': counted('trips', 30),
  'twist:war-chest': counted('mana', 9000),
  'twist:long-night': counted('waves-cleared', 30),
  'twist:glass-gates': counted('built:portal', 14),
  'twist:bastions': counted('tower-kills', 140),
  'twist:plunder': counted('kills', 3500),
  'twist:ambush': counted('raids-stopped', 75),
  'twist:fate': counted('boons', 70),
  'twist:giants': counted('kills:elite', 80),
  'twist:cracked-vessel': counted('specials', 900),
  'twist:open-veins': inOneRun('struck-at-once', 12),
  'twist:war-drums': counted('wins', 1),
  'twist:dry-springs': counted('wins:no-falls', 3),
  'twist:hauntings': counted('portals', 70),
  'twist:soulbound': counted('wins', 20),
} satisfies Partial<Record<Find | `hero:${HeroId}` | `twist:${TwistId}`, Feat>>;

export type FeatId = keyof typeof rows;
export const feats: Record<FeatId, Feat> = rows;

const FINDS = idsOf(rows).filter((id) => id.startsWith('boon:') || id.startsWith('tower:'));

/** Written out, so that a new hero or twist changes no past day. */
const DAILY_HEROES: readonly HeroId[] = ['swordsman', 'ranger', 'warden'];
// prettier-ignore
const DAILY_TWISTS: readonly TwistId[] = [
  'war-drums', 'long-night', 'glass-gates', 'plunder', 'war-chest', 'ambush', 'dry-springs', 'open-veins',
  'bastions', 'giants', 'soulbound', 'storm-gates', 'hauntings', 'fate',
];

export const career: Career = {
  mode: 'expedition',
  feats,
  twists,
  twistModes: ['expedition'],
  rotas: [{ fromDay: 0, twists: DAILY_TWISTS }],
  daily: (day) => ({ hero: itemAt(DAILY_HEROES, day % DAILY_HEROES.length) }),
  earned: (mode, isOpen): JsonObject =>
    mode === 'expedition' ? { locked: FINDS.filter((id) => !isOpen(id)) } : {},
};
