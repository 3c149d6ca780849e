import { idsOf } from '../../../sim/ids.ts';
import { bosses } from './bosses.ts';
import { feats } from './career.ts';
import { cycles } from './cycles.ts';
import { conditions } from './conditions.ts';
import { daemons } from './daemons.ts';
import { draftGear, drafting, hides, threats } from './draft.ts';
import { dungeons, delving } from './dungeons.ts';
import { effects } from './effects.ts';
import { events, road } from './events.ts';
import { figures, formulas } from './figures.ts';
import { classes, growth, mortality, races, scoring, stances } from './heroes.ts';
import { achievements, lore, titles } from './honours.ts';
import { affixes, bases, carrying, rarities, vintage } from './items.ts';
import { kernels } from './kernels.ts';
import { behaviours, combat, families, monsters, ranks } from './monsters.ts';
import { moves } from './moves.ts';
import { questing } from './quests.ts';
import { life, reboot } from './reboot.ts';
import { regions, travel } from './regions.ts';
import { trials } from './scripts.ts';
import { sets } from './sets.ts';
import { practice, skills } from './skills.ts';
import { patches, stack } from './stack.ts';
import { acts } from './story.ts';
import { arena, systems, timeAttack } from './systems.ts';
import { drinking, potions, shop, smithy } from './town.ts';
import { twists } from './twists.ts';
import { tactics, uniques } from './uniques.ts';

export const tables = {
  races,
  classes,
  stances,
  growth,
  mortality,
  scoring,
  figures,
  formulas,
  skills,
  practice,
  effects,
  monsters,
  families,
  behaviours,
  ranks,
  moves,
  bosses,
  combat,
  regions,
  travel,
  bases,
  rarities,
  affixes,
  vintage,
  carrying,
  acts,
  systems,
  sets,
  smithy,
  shop,
  potions,
  drinking,
  dungeons,
  delving,
  stack,
  patches,
  life,
  reboot,
  kernels,
  cycles,
  feats,
  twists,
  conditions,
  trials,
  daemons,
  uniques,
  tactics,
  drafting,
  threats,
  hides,
  draftGear,
  questing,
  events,
  road,
  achievements,
  titles,
  lore,
  timeAttack,
  arena,
};

export type Tables = typeof tables;

/** In a fight the hero takes one tick and the foe the next, so a round is two seconds. */
export const TICKS_PER_SECOND = 1;
export const ROUND_SECONDS = 2;
export const MOST_AWAY_SECONDS = 30 * 24 * 3600;

export const RACE_IDS = idsOf(races);
export const CLASS_IDS = idsOf(classes);
export const STANCE_IDS = idsOf(stances);
export const FIGURE_IDS = idsOf(figures);
export const SKILL_IDS = idsOf(skills);
export const EFFECT_IDS = idsOf(effects);
export const MONSTER_IDS = idsOf(monsters);
export const FAMILY_IDS = idsOf(families);
export const RANK_IDS = idsOf(ranks);
export const MOVE_IDS = idsOf(moves);
export const BOSS_IDS = idsOf(bosses);
export const REGION_IDS = idsOf(regions);
export const BASE_IDS = idsOf(bases);
export const RARITY_IDS = idsOf(rarities);
export const AFFIX_IDS = idsOf(affixes);
export const ACT_IDS = idsOf(acts);
export const SYSTEM_IDS = idsOf(systems);
export const SET_IDS = idsOf(sets);
export const POTION_IDS = idsOf(potions);
export const DUNGEON_IDS = idsOf(dungeons);
export const CONDITION_IDS = idsOf(conditions);
export const DAEMON_IDS = idsOf(daemons);
export const UNIQUE_IDS = idsOf(uniques);
export const DRAFT_GEAR_IDS = idsOf(draftGear);
export const PATCH_IDS = idsOf(patches);
export const NODE_IDS = idsOf(reboot);
export const TWIST_IDS = idsOf(twists);
export const KERNEL_IDS = idsOf(kernels);
export const EVENT_IDS = idsOf(events);
export const ACHIEVEMENT_IDS = idsOf(achievements);
export const TITLE_IDS = idsOf(titles);
