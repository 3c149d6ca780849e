import { idsOf, itemAt } from '../../../sim/ids.ts';
import { arena, boredom, hazards, traps } from './arena.ts';
import { arenas } from './arenas.ts';
import { feats } from './career.ts';
import { crowd, demands } from './crowd.ts';
import { dangers, scoring } from './dangers.ts';
import { enemies, horde } from './enemies.ts';
import { body, heroes, traits } from './heroes.ts';
import { charms, relics } from './relics.ts';
import { king, scripts, stagecraft } from './scripts.ts';
import { offers, spoils, stats, type StatId } from './stats.ts';
import { bosses, market, tour, tourWaves } from './tour.ts';
import { edicts, twists } from './twists.ts';
import { endless, waves } from './waves.ts';
import { arts, evolutions, weapons, type ArmId, type WeaponId } from './weapons.ts';

export const tables = {
  heroes,
  enemies,
  waves,
  cards: { ...weapons, ...stats },
  evolutions,
  traits,
  body,
  horde,
  king,
  arts,
  offers,
  spoils,
  arena,
  boredom,
  hazards,
  traps,
  dangers,
  endless,
  scoring,
  tour,
  tourWaves,
  bosses,
  scripts,
  stagecraft,
  arenas,
  crowd,
  demands,
  market,
  relics,
  charms,
  twists,
  edicts,
  feats,
};

export type Tables = typeof tables;
export type CardId = WeaponId | StatId;

export const TICKS_PER_SECOND = 30;

export const HERO_IDS = idsOf(heroes);
export const ENEMY_IDS = idsOf(enemies);
export const WAVE_IDS = idsOf(waves);
export const WEAPON_IDS = idsOf(weapons);
export const STAT_IDS = idsOf(stats);
export const EVOLUTION_IDS = idsOf(evolutions);
export const HAZARD_IDS = idsOf(hazards);
export const DANGER_IDS = idsOf(dangers);
export const TOUR_WAVE_IDS = idsOf(tourWaves);
export const BOSS_IDS = idsOf(bosses);
export const ARENA_IDS = idsOf(arenas);
export const DEMAND_IDS = idsOf(demands);
export const RELIC_IDS = idsOf(relics);
export const TWIST_IDS = idsOf(twists);
export const EDICT_IDS = idsOf(edicts);
export const CARD_IDS: CardId[] = [...WEAPON_IDS, ...STAT_IDS];
export const ARM_IDS: ArmId[] = [...WEAPON_IDS, ...EVOLUTION_IDS];

/** For where any kind of enemy will do, until the real one is known. */
export const FIRST_KIND = itemAt(ENEMY_IDS, 0);
