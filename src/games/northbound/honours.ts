/** Northbound in the Hall of Fame. The counters come from `rules/progress.ts`, and are the whole team's. */
import angelWings from 'game-icon:angel-wings';
import aura from 'game-icon:aura';
import bloodySword from 'game-icon:bloody-sword';
import breastplate from 'game-icon:breastplate';
import burningMeteor from 'game-icon:burning-meteor';
import clover from 'game-icon:clover';
import compass from 'game-icon:compass';
import crossbow from 'game-icon:crossbow';
import crossedSwords from 'game-icon:crossed-swords';
import eyeTarget from 'game-icon:eye-target';
import fist from 'game-icon:fist';
import flyingFlag from 'game-icon:flying-flag';
import gladius from 'game-icon:gladius';
import heartPlus from 'game-icon:heart-plus';
import huntingHorn from 'game-icon:hunting-horn';
import lifeInTheBalance from 'game-icon:life-in-the-balance';
import orbWand from 'game-icon:orb-wand';
import punchBlast from 'game-icon:punch-blast';
import rockfall from 'game-icon:falling-rocks';
import spellBook from 'game-icon:spell-book';
import stopwatch from 'game-icon:stopwatch';
import threeFriends from 'game-icon:three-friends';
import treasureMap from 'game-icon:treasure-map';
import trophy from 'game-icon:trophy-cup';
import visoredHelm from 'game-icon:visored-helm';
import vortex from 'game-icon:vortex';
import whiteTower from 'game-icon:white-tower';
import wingfoot from 'game-icon:wingfoot';
import type { Painter } from '../../kit/about.ts';
import {
  best,
  listAchievements,
  listStatistics,
  tally,
  total,
  variety,
  type Goal,
} from '../../kit/honour-tables.ts';
import type { CodexEntry, Honours } from '../../kit/honours.ts';
import { modelPicture } from '../../kit/model-pictures.ts';
import type { Build } from '../../kit/three/model.ts';
import { contentText } from '../../locales/generated/northbound/content.ts';
import { honoursText } from '../../locales/generated/northbound/honours.ts';
import type { Progress } from '../../sim/game.ts';
import { byId, idsOf } from '../../sim/ids.ts';
import { about } from './about.ts';
import { BOON_IDS } from './content/boons.ts';
import { SLOT_BUILDING_IDS } from './content/buildings.ts';
import { HERO_IDS } from './content/hero.ts';
import { STRETCH_IDS } from './content/stretches.ts';
import { ENEMY_IDS, tables, ZONE_IDS } from './content/tables.ts';
import { TRAIT_IDS } from './content/traits.ts';
import { outpost } from './screen/cast/buildings.ts';
import { PORTAL_FRAMES } from './screen/cast/portals.ts';
import { SLOT_LOOKS } from './screen/looks/buildings.ts';
import { ENEMY_LOOKS } from './screen/looks/enemies.ts';
import { boonPicture, traitPicture } from './screen/looks/portraits.ts';
import { boonWords, traitWords } from './text/content.ts';

const GOALS = {
  'marching-orders': [spellBook, total('tutorials'), 1],
  skirmisher: [gladius, total('kills'), 100],
  'long-road': [bloodySword, total('kills'), 5000],
  gatecrasher: [vortex, total('portals'), 1],
  cartographer: [treasureMap, variety('visited', ZONE_IDS), ZONE_IDS.length],
  'true-north': [trophy, total('wins'), 1],
  campaigner: [flyingFlag, total('wins'), 10],
  'hard-frost': [burningMeteor, total('wins:hard'), 1],
  'lone-warden': [visoredHelm, total('wins:alone'), 1],
  'good-company': [crossedSwords, total('wins:with-people'), 1],
  'all-came-home': [angelWings, total('wins:no-falls'), 1],
  'steel-alone': [fist, total('wins:no-towers'), 1],
  'held-ground': [breastplate, total('wins:nothing-lost'), 1],
  'by-a-thread': [heartPlus, total('wins:close-call'), 1],
  'line-of-light': [aura, total('wins:whole-network'), 1],
  'forced-march': [stopwatch, total('wins:swift'), 1],
  architect: [whiteTower, total('built:tower'), 25],
  'arrow-storm': [crossbow, total('tower-kills'), 500],
  'far-sighted': [eyeTarget, total('built:scout'), 5],
  commuter: [wingfoot, total('trips'), 100],
  'wide-swing': [punchBlast, best('struck-at-once'), 10],
  wellspring: [orbWand, total('mana'), 10_000],
  'horn-answered': [huntingHorn, total('raids-stopped'), 25],
  rockslide: [rockfall, total('raids-buried'), 1],
  'on-your-feet': [lifeInTheBalance, total('raised'), 10],
  'three-ways-north': [threeFriends, variety('wins', HERO_IDS), HERO_IDS.length],
  pathfinder: [compass, variety('stretch', STRETCH_IDS), STRETCH_IDS.length],
  'much-blessed': [clover, variety('boon', BOON_IDS), BOON_IDS.length],
} satisfies Record<string, Goal>;

const STATISTICS = {
  wins: total('wins'),
  kills: total('kills'),
  portals: total('portals'),
  waves: total('waves-cleared'),
  raids: total('raids-stopped'),
  towers: total('built:tower'),
  trips: total('trips'),
  mana: total('mana'),
};

const WORKS = {
  portal: PORTAL_FRAMES.allied,
  outpost,
  ...byId(SLOT_BUILDING_IDS, (id) => SLOT_LOOKS[id].build),
};

function likeness(build: Build): Painter {
  return modelPicture(build, { yaw: 0.4, gait: 0.4 });
}

function foes({ counts }: Progress): CodexEntry[] {
  return ENEMY_IDS.map((id) => ({
    id,
    name: contentText().enemies[id].name,
    blurb: contentText().enemies[id].blurb,
    picture: likeness(ENEMY_LOOKS[id].build),
    ...tally('slain', counts[`kills:${id}`]),
  }));
}

function works({ counts }: Progress): CodexEntry[] {
  return idsOf(WORKS).map((id) => ({
    ...{
      id,
      name: contentText().buildings[id].name,
      blurb: contentText().buildings[id].blurb,
      picture: likeness(WORKS[id]),
    },
    ...tally('built', counts[`built:${id}`]),
  }));
}

function traits({ counts }: Progress): CodexEntry[] {
  return TRAIT_IDS.map((id) => {
    const { name, blurb, advice } = traitWords(id, tables);
    const count = counts[`trait:${id}`] ?? 0;
    const note = honoursText().felled({ count });
    return { id, name, note, blurb: `${blurb} ${advice}`, picture: traitPicture(id), known: count > 0 };
  });
}

function boons({ counts }: Progress): CodexEntry[] {
  return BOON_IDS.map((id) => {
    const { name, blurb } = boonWords(id, tables);
    return { id, name, blurb, picture: boonPicture(id), ...tally('taken', counts[`boon:${id}`]) };
  });
}

export const honours: Honours = {
  achievements: (lifetime) => listAchievements(GOALS, honoursText().achievements, lifetime),
  statistics: (lifetime) => listStatistics(STATISTICS, honoursText().statistics, lifetime),
  codex: (lifetime) => [
    { name: honoursText().shelves.foes, entries: foes(lifetime) },
    { name: honoursText().shelves.works, entries: works(lifetime) },
    { name: honoursText().shelves.traits, entries: traits(lifetime) },
    { name: honoursText().shelves.boons, entries: boons(lifetime) },
  ],
  chapter: (marks) => ({ name: about.standing(marks), boss: Boolean(marks.boss) }),
};
