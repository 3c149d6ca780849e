import { isIdOf, itemAt } from '../../../sim/ids.ts';
import type { RegionId } from '../content/regions.ts';
import { REGION_IDS, ROUND_SECONDS, SYSTEM_IDS } from '../content/tables.ts';
import type { FoeView, GraveView, RegionView, StoryView, View } from '../protocol.ts';
import { viewAwaySummary } from './absence.ts';
import { copy } from './copy.ts';
import { bossOf, foeLevelIn, isOpen, NATIVES } from './encounters.ts';
import { fleeBelowOf } from './fight.ts';
import { viewEffects } from './fighters.ts';
import { kindOf, phasesOf } from './foes.ts';
import { forecast } from './forecast.ts';
import { isUpgrade } from './gear.ts';
import { firingRule } from './hero-turn.ts';
import { copyOf } from './items.ts';
import { lastLines } from './log.ts';
import { explain } from './sheet.ts';
import type { Fight, Grave, World } from './state.ts';
import { canChallenge, endingOf, finaleOf, waitingAct } from './story.ts';
import { hasOpened } from './systems.ts';
import { viewAdventures } from './view-adventures.ts';
import { viewArena } from './view-arena.ts';
import { viewGear, viewHero, viewSkills } from './view-hero.ts';
import { viewLife } from './view-life.ts';
import { viewRecords } from './view-records.ts';
import { viewTactics } from './view-tactics.ts';
import { viewTown } from './view-town.ts';

function viewFoe({ tables }: World, fight: Fight): FoeView {
  const { id, rank, level } = fight.foe;
  const { hp, sheet } = fight.body;
  return {
    id,
    family: kindOf(id, tables).family,
    behaviour: isIdOf(tables.monsters, id) ? tables.monsters[id].behaviour : null,
    rank,
    level,
    hp,
    maxHp: sheet.maxHp,
    damage: sheet.attack,
    effects: viewEffects(fight.body),
    phase: fight.phase + 1,
    phases: Math.max(1, phasesOf(fight.foe, tables).length),
    announced: fight.announced && { move: fight.announced, inSeconds: fight.herosTurn ? ROUND_SECONDS : 1 },
    round: fight.round,
  };
}

function viewRegion(world: World, region: RegionId): RegionView {
  const { state, tables } = world;
  const { boss } = tables.regions[region];
  const level = foeLevelIn(world, region);
  return {
    id: region,
    open: isOpen(state, region),
    foeLevel: level,
    forecast: forecast(world, { id: itemAt(NATIVES[region], 0), level, rank: 'elite', region }),
    boss: {
      id: boss,
      beaten: state.beaten.includes(boss),
      canChallenge: canChallenge(world, boss),
      forecast: forecast(world, bossOf(region, tables)),
    },
  };
}

function viewGrave(world: World, { id, foe, items }: Grave): GraveView {
  return {
    id,
    region: foe.region,
    foe: foe.id,
    level: foe.level,
    items: items.map(copyOf),
    upgrades: items.filter((item) => isUpgrade(world, item)).length,
    forecast: forecast(world, foe),
  };
}

function viewStory(world: World): StoryView {
  const { state, tables } = world;
  return {
    act: tables.regions[state.frontier].act,
    prologueRead: state.prologueRead,
    waiting: waitingAct(world),
    choices: { ...state.hero.choices },
    finale: finaleOf(world),
    ending: endingOf(state),
  };
}

export function view(world: World, _seat: number, lend: (length: number) => Float32Array): View {
  const { state, tables } = world;
  const { hero, fight } = state;
  return {
    entities: lend(0),
    ...viewTown(world),
    ...viewAdventures(world),
    ...viewRecords(world),
    ...viewLife(world),
    ...viewTactics(world),
    arena: viewArena(world),
    seconds: state.seconds,
    open: SYSTEM_IDS.filter((system) => hasOpened(world, system)),
    hero: viewHero(world),
    figures: explain(hero, tables),
    task: { ...state.task },
    foe: fight && viewFoe(world, fight),
    log: copy(lastLines(state)),
    gear: viewGear(world),
    skills: viewSkills(world),
    rules: copy(hero.rules),
    nextRule: fight && firingRule(world, fight, fleeBelowOf(world)),
    habits: { ...state.habits },
    region: state.region,
    chosenRegion: state.chosenRegion,
    regions: REGION_IDS.map((region) => viewRegion(world, region)),
    graves: state.graves.map((grave) => viewGrave(world, grave)),
    errand: copy(state.errand),
    story: viewStory(world),
    death: copy(state.death),
    away: state.absence?.player === 'away',
    awaySummary: viewAwaySummary(world),
  };
}
