/** The Last Wave in the Hall of Fame. The counters come from `rules/record.ts`. */
import fireBowl from 'game-icon:fire-bowl';
import temple from 'game-icon:greek-temple';
import laurels from 'game-icon:laurel-crown';
import medusa from 'game-icon:medusa-head';
import gate from 'game-icon:open-gate';
import trophy from 'game-icon:trophy-cup';
import {
  best,
  listAchievements,
  listStatistics,
  total,
  variety,
  type Goal,
} from '../../kit/honour-tables.ts';
import type { Honours } from '../../kit/honours.ts';
import { honoursText } from '../../locales/generated/last-wave/honours.ts';
import { about } from './about.ts';
import { codex } from './codex.ts';
import { HIGHEST_DANGER } from './content/dangers.ts';
import type { EnemyId } from './content/enemies.ts';
import type { HeroId } from './content/heroes.ts';
import {
  ARENA_IDS,
  BOSS_IDS,
  EVOLUTION_IDS,
  HAZARD_IDS,
  HERO_IDS,
  RELIC_IDS,
  tables,
} from './content/tables.ts';
import { ICONS } from './screen/hud/emblem.tsx';
import { RELIC_ICONS, TWIST_ICONS } from './screen/looks/tour-icons.ts';
import { leaderOf } from './text/waves.ts';

// Written out, so that a new hero or enemy takes no achievement from those who have it.
const FIRST_HEROES: readonly HeroId[] = ['knight', 'mage', 'ranger'];
// prettier-ignore
const COLOSSEUM_ENEMIES: readonly EnemyId[] = [
  'sandrunner', 'spearman', 'berserker', 'ironwall', 'crossbowman', 'hound', 'lion', 'retiarius', 'dimachaerus',
  'centurion', 'horn-king',
];

const GOALS = {
  'first-blood': [ICONS.sword, total('kills'), 100],
  'red-sand': [ICONS['critical-damage'], total('kills'), 5000],
  'legend-of-the-sand': [ICONS['blade-storm'], total('kills'), 50_000],
  'crowd-pleaser': [ICONS.feast, best('wave'), 4],
  'an-audience': [ICONS.trident, best('wave'), 8],
  encore: [ICONS.maelstrom, best('wave'), 12],
  regicide: [trophy, total('kills:horn-king'), 1],
  dynasty: [ICONS.sunblade, total('wins'), 10],
  'three-crowns': [ICONS.projectiles, variety('wins', FIRST_HEROES), FIRST_HEROES.length],
  'raised-stakes': [ICONS['fire-lance'], best('danger'), 3],
  'no-mercy': [ICONS['meteor-staff'], best('danger'), HIGHEST_DANGER],
  'mind-the-floor': [ICONS.thorns, variety('wins', HAZARD_IDS), HAZARD_IDS.length],
  rooted: [ICONS.armour, total('wins:no-dodge'), 1],
  'old-faithful': [ICONS.javelin, total('wins:one-weapon'), 1],
  'not-a-scratch': [ICONS['max-hp'], total('flawless-waves'), 1],
  untouchable: [ICONS.sanctuary, best('flawless-waves'), 5],
  'light-feet': [ICONS['dodge-cooldown'], total('evasions'), 100],
  'seeing-stars': [ICONS['knock-back'], total('king-stuns'), 5],
  'lion-tamer': [ICONS['life-steal'], total('kills:lion'), 50],
  reforged: [ICONS['storm-trident'], total('evolutions'), 1],
  'master-smith': [ICONS['hawk-bow'], variety('evolved', EVOLUTION_IDS), EVOLUTION_IDS.length],
  'heavy-hand': [ICONS.damage, best('hardest-hit'), 500],
  'prize-money': [ICONS.purse, total('gold'), 5000],
  'know-your-enemy': [
    ICONS['critical-chance'],
    variety('kills', COLOSSEUM_ENEMIES),
    COLOSSEUM_ENEMIES.length,
  ],
  'grand-tour': [gate, total('wins:tour'), 1],
  'well-travelled': [temple, variety('wins', ARENA_IDS), ARENA_IDS.length],
  'monster-slayer': [medusa, variety('wins', BOSS_IDS), BOSS_IDS.length],
  'whole-school': [TWIST_ICONS['two-hands'], variety('wins', HERO_IDS), HERO_IDS.length],
  darling: [laurels, total('demands'), 100],
  collector: [RELIC_ICONS['glass-crown'], variety('relic', RELIC_IDS), RELIC_IDS.length],
  'playing-with-fire': [fireBowl, total('kicks'), 50],
} satisfies Record<string, Goal>;

const STATISTICS = {
  wins: total('wins'),
  kills: total('kills'),
  waves: total('waves'),
  level: best('level'),
  hit: best('hardest-hit'),
  evasions: total('evasions'),
  gold: total('gold'),
  demands: total('demands'),
};

export const honours: Honours = {
  achievements: (lifetime) => listAchievements(GOALS, honoursText().achievements, lifetime),
  statistics: (lifetime) => listStatistics(STATISTICS, honoursText().statistics, lifetime),
  codex,
  chapter: (marks) => ({ name: about.standing(marks), boss: leaderOf(marks.waveId, tables) !== undefined }),
};
