import { idsOf } from '../../../sim/ids.ts';
import { bosses, bossFight } from './bosses.ts';
import { feats, twists } from './career.ts';
import { conditions } from './conditions.ts';
import { fields } from './fields.ts';
import { starts } from './modes.ts';
import { parts } from './parts.ts';
import { daytime, places } from './places.ts';
import { nights, siege } from './siege.ts';
import { crew, survivors } from './survivors.ts';
import { defences } from './field.ts';
import { drops, items } from './items.ts';
import { fortify, ranks, upgrades } from './upgrades.ts';
import { days, scoring, waves } from './waves.ts';
import { lessons, shots, weapons } from './weapons.ts';
import { horde, zombies } from './zombies.ts';

export const tables = {
  zombies,
  weapons,
  items,
  waves,
  upgrades,
  horde,
  shots,
  drops,
  days,
  scoring,
  defences,
  fortify,
  lessons,
  ranks,
  starts,
  siege,
  nights,
  daytime,
  places,
  survivors,
  crew,
  parts,
  conditions,
  bosses,
  bossFight,
  fields,
  twists,
  feats,
};

export type Tables = typeof tables;

export const TICKS_PER_SECOND = 60;

export const ZOMBIE_IDS = idsOf(zombies);
export const WEAPON_IDS = idsOf(weapons);
export const ITEM_IDS = idsOf(items);
export const WAVE_IDS = idsOf(waves);
export const UPGRADE_IDS = idsOf(upgrades);
export const SURVIVOR_IDS = idsOf(survivors);
export const PART_IDS = idsOf(parts);
export const CONDITION_IDS = idsOf(conditions);
export const BOSS_IDS = idsOf(bosses);
export const FIELD_IDS = idsOf(fields);
export const PLACE_IDS = idsOf(places);
export const TWIST_IDS = idsOf(twists);
