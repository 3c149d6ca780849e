/** The Last Wave in the Hall of Fame. The counters come from `rules/record.ts`. */
import trophy from 'game-icon:trophy-cup';
import {
  best,
  figurePicture,
  iconPicture,
  listAchievements,
  listStatistics,
  tally,
  total,
  variety,
  type Goal,
} from '../../kit/honour-tables.ts';
import type { CodexEntry, Honours } from '../../kit/honours.ts';
import { modelOf } from '../../kit/three/model.ts';
import { portrait } from '../../kit/three/portrait.ts';
import { contentText } from '../../locales/generated/last-wave/content.ts';
import { honoursText } from '../../locales/generated/last-wave/honours.ts';
import type { Progress } from '../../sim/game.ts';
import { about } from './about.ts';
import { HIGHEST_DANGER } from './content/dangers.ts';
import {
  ENEMY_IDS,
  EVOLUTION_IDS,
  HAZARD_IDS,
  HERO_IDS,
  STAT_IDS,
  tables,
  WEAPON_IDS,
} from './content/tables.ts';
import type { CardFace } from './protocol.ts';
import { ENEMY_LOOKS } from './screen/looks/enemies.ts';
import { BRIGHT, CREAM, SUNLIGHT } from './screen/cast/palette.ts';
import { ICONS } from './screen/hud/emblem.tsx';
import { cardBlurb, cardName } from './text/cards.ts';

const GOALS = {
  'first-blood': [ICONS.sword, total('kills'), 100],
  'red-sand': [ICONS['critical-damage'], total('kills'), 5000],
  'legend-of-the-sand': [ICONS['blade-storm'], total('kills'), 50_000],
  'crowd-pleaser': [ICONS.feast, best('wave'), 4],
  'an-audience': [ICONS.trident, best('wave'), 8],
  encore: [ICONS.maelstrom, best('wave'), 12],
  regicide: [trophy, total('wins'), 1],
  dynasty: [ICONS.sunblade, total('wins'), 10],
  'three-crowns': [ICONS.projectiles, variety('wins', HERO_IDS), HERO_IDS.length],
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
  'know-your-enemy': [ICONS['critical-chance'], variety('kills', ENEMY_IDS), ENEMY_IDS.length],
} satisfies Record<string, Goal>;

const STATISTICS = {
  wins: total('wins'),
  kills: total('kills'),
  waves: total('waves'),
  level: best('level'),
  hit: best('hardest-hit'),
  evasions: total('evasions'),
  gold: total('gold'),
};

function foes({ counts }: Progress): CodexEntry[] {
  return ENEMY_IDS.map((id) => ({
    id,
    name: contentText().enemies[id].name,
    blurb: contentText().enemies[id].blurb,
    ...tally('slain', counts[`kills:${id}`]),
    picture: figurePicture((density) =>
      portrait(modelOf(ENEMY_LOOKS[id].likeness ?? ENEMY_LOOKS[id].build), density, { yaw: 0.45, gait: 0.4 }),
    ),
  }));
}

function cards(ids: readonly CardFace['id'][], colour: string, { counts, bests }: Progress): CodexEntry[] {
  return ids.map((id) => {
    const { known, note } = tally('taken', counts[`picked:${id}`] ?? counts[`evolved:${id}`]);
    return {
      ...{ id, name: cardName({ id }), blurb: cardBlurb({ id }, tables), note },
      // A hero's own weapon is carried without being picked.
      known: known || `level:${id}` in bests,
      picture: iconPicture(ICONS[id], colour),
    };
  });
}

export const honours: Honours = {
  achievements: (lifetime) => listAchievements(GOALS, honoursText().achievements, lifetime),
  statistics: (lifetime) => listStatistics(STATISTICS, honoursText().statistics, lifetime),
  codex: (lifetime) => [
    { name: honoursText().shelves.foes, entries: foes(lifetime) },
    { name: honoursText().shelves.weapons, entries: cards(WEAPON_IDS, BRIGHT, lifetime) },
    { name: honoursText().shelves.evolutions, entries: cards(EVOLUTION_IDS, SUNLIGHT, lifetime) },
    { name: honoursText().shelves.boons, entries: cards(STAT_IDS, CREAM, lifetime) },
  ],
  chapter: (marks) => ({ name: about.standing(marks), boss: marks.waveId === 'king' }),
};
