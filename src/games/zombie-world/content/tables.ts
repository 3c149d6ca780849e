import { idsOf } from '../../../sim/ids.ts';
import { defences } from './field.ts';
import { drops, items } from './items.ts';
import { fortify, upgrades } from './upgrades.ts';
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
};

export type Tables = typeof tables;

export const TICKS_PER_SECOND = 60;

export const ZOMBIE_IDS = idsOf(zombies);
export const WEAPON_IDS = idsOf(weapons);
export const ITEM_IDS = idsOf(items);
export const WAVE_IDS = idsOf(waves);
export const UPGRADE_IDS = idsOf(upgrades);
