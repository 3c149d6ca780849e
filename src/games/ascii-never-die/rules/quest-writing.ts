/** Makes up quests that suit the hero's level and region. */
import { pick } from '../../../sim/random.ts';
import { POTION_IDS, REGION_IDS } from '../content/tables.ts';
import type { Goal, Quest, Reward } from '../protocol.ts';
import { NATIVES } from './encounters.ts';
import { killGold, killXp } from './grade.ts';
import type { World } from './state.ts';

const MAIN_QUESTS_PER_REGION = 2;

function write({ state }: World, kind: Quest['kind'], goal: Goal, needed: number, reward: Reward): Quest {
  return {
    id: state.nextId++,
    kind,
    region: state.region,
    goal,
    needed: Math.max(1, Math.round(needed)),
    done: 0,
    reward,
  };
}

function wages({ state, tables }: World, xpKills: number, goldKills: number): Reward {
  const { level } = state.hero;
  return {
    xp: Math.round(xpKills * killXp(level, tables)),
    gold: Math.round(goldKills * killGold(level, tables)),
    item: null,
    potion: null,
  };
}

/** Null once the story has run out. */
export function writeMainQuest(world: World): Quest | null {
  const { state, tables } = world;
  const { chapter } = state.quests;
  const region = REGION_IDS[Math.floor(chapter / MAIN_QUESTS_PER_REGION)];
  if (!region) return null;
  const { level, boss } = tables.regions[region];
  const { mainLevelsIn, mainGold } = tables.questing;
  const pay = wages(world, 0, mainGold);
  const quest =
    chapter % MAIN_QUESTS_PER_REGION === 0
      ? write(world, 'main', { type: 'level' }, level + mainLevelsIn, { ...pay, item: 'rare' })
      : write(world, 'main', { type: 'boss', boss }, 1, { ...pay, item: 'epic' });
  return { ...quest, region };
}

export function writeSideQuest(world: World): Quest {
  const { state, tables } = world;
  const { sideKills, sideKillsPerLevel, sideXp, sideGold, effort } = tables.questing;
  const kills = sideKills + sideKillsPerLevel * state.hero.level;
  const foe = pick(state.random, NATIVES[state.region]);
  const [goal, needed] = pick<[Goal, number]>(state.random, [
    [{ type: 'slay', foe }, kills / effort.slay],
    [{ type: 'cull', family: tables.monsters[foe].family }, kills / effort.cull],
    [{ type: 'collect', rarity: 'uncommon' }, kills / effort.collect],
    [{ type: 'earn' }, (kills / effort.earn) * killGold(state.hero.level, tables)],
  ]);
  return write(world, 'side', goal, needed, wages(world, kills * sideXp, kills * sideGold));
}

export function writeBounty(world: World): Quest {
  const { state, tables } = world;
  const { random, hero } = state;
  const { bountyXp, bountyGold, bountySteps } = tables.questing;
  const wanted = (): [Goal, number] => [
    { type: 'wanted', foe: pick(random, NATIVES[state.frontier]) },
    bountySteps.wanted,
  ];
  const [goal, needed] = pick<[Goal, number]>(random, [
    wanted(),
    wanted(),
    [{ type: 'delve' }, bountySteps.delve],
    [{ type: 'collect', rarity: 'rare' }, bountySteps.collect],
  ]);
  const reward = wages(world, hero.level * bountyXp, hero.level * bountyGold);
  return write(world, 'bounty', goal, needed, { ...reward, item: 'rare', potion: pick(random, POTION_IDS) });
}
