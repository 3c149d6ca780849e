import { idsOf } from '../../../sim/ids.ts';
import { boons, offers } from './boons.ts';
import { building, buildings, mana, towers, travel } from './buildings.ts';
import { feats } from './career.ts';
import { enemies, garrisons, guarding, horde } from './enemies.ts';
import { attacks, hero, heroes, pings, raising, specials } from './hero.ts';
import { tutorial } from './lessons.ts';
import { footprints, map, sites, zones } from './map.ts';
import { modes } from './modes.ts';
import { everyHero, perking } from './perks.ts';
import { finale, late, raids } from './raids.ts';
import { stretches } from './stretches.ts';
import { traitRules, traits } from './traits.ts';
import { twists } from './twists.ts';
import { difficulties, resonance, scoring, teams, waves } from './waves.ts';

export const tables = {
  map,
  zones,
  sites,
  footprints,
  stretches,
  hero,
  heroes,
  ...attacks,
  ...specials,
  raising,
  boons,
  offers,
  perking,
  everyHero,
  pings,
  enemies,
  horde,
  garrisons,
  guarding,
  waves,
  resonance,
  raids,
  finale,
  late,
  traits,
  traitRules,
  buildings,
  building,
  ...towers,
  mana,
  travel,
  modes,
  difficulties,
  teams,
  scoring,
  tutorial,
  twists,
  feats,
};

export type Tables = typeof tables;

export const TICKS_PER_SECOND = 20;
export const MOST_PLAYERS = 4;

export const ZONE_IDS = idsOf(zones);
export const ENEMY_IDS = idsOf(enemies);
export const GARRISON_IDS = idsOf(garrisons);
export const BUILDING_IDS = idsOf(buildings);
export const DIFFICULTY_IDS = idsOf(difficulties);
