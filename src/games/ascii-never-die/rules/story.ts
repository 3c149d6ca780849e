/** Bosses open regions and acts; the acts' choices decide the ending. None of it holds up levelling. */
import type { BossId } from '../content/bosses.ts';
import {
  endings,
  FINAL_BOSS,
  LEANING_IDS,
  type ActId,
  type EndingId,
  type LeaningId,
} from '../content/story.ts';
import { ACT_IDS, REGION_IDS } from '../content/tables.ts';
import type { StoryView } from '../protocol.ts';
import { awardHonours } from './honours.ts';
import { note, notify } from './log.ts';
import { refreshSheet } from './sheet.ts';
import { passMark } from './splits.ts';
import type { State, World } from './state.ts';
import { beginTask } from './task.ts';

export function waitingAct({ state, tables }: World): ActId | null {
  return (
    ACT_IDS.find((act) => !state.hero.choices[act] && state.beaten.includes(tables.acts[act].after)) ?? null
  );
}

export function choose(world: World, act: ActId, leaning: LeaningId): void {
  if (waitingAct(world) !== act) return;
  world.state.hero.choices[act] = leaning;
  refreshSheet(world);
}

export function finaleOf({ state, tables }: World): StoryView['finale'] {
  const { errand, fight, hero } = state;
  if (state.beaten.includes(FINAL_BOSS)) return 'won';
  const onTheWay = errand?.to === 'boss' && errand.boss === FINAL_BOSS;
  if (onTheWay || (fight?.foe.id === FINAL_BOSS && fight.grave === null)) return 'begun';
  return hero.level >= tables.growth.topLevel && ACT_IDS.every((act) => hero.choices[act])
    ? 'ready'
    : 'locked';
}

export function endingOf({ hero, beaten }: State): EndingId | null {
  if (!beaten.includes(FINAL_BOSS)) return null;
  const votes = (leaning: LeaningId): number => ACT_IDS.filter((act) => hero.choices[act] === leaning).length;
  const most = Math.max(...LEANING_IDS.map(votes));
  const [leader, rival] = LEANING_IDS.filter((leaning) => votes(leaning) === most);
  return endings[leader && !rival ? leader : 'tie'];
}

/** Only the frontier's boss is still standing. */
export function canChallenge(world: World, boss: BossId): boolean {
  const { state, tables } = world;
  if (tables.regions[state.frontier].boss !== boss || state.fight?.foe.rank === 'boss') return false;
  if (state.task.id === 'dead') return false;
  if (boss === FINAL_BOSS) return finaleOf(world) === 'ready';
  return state.hero.level >= tables.bosses[boss].level - tables.travel.earlyChallengeLevels;
}

export function beatBoss(world: World, boss: BossId): void {
  const { state, tables } = world;
  state.beaten.push(boss);
  state.digest.bosses.push(boss);
  state.frontier = REGION_IDS[state.beaten.length] ?? state.frontier;
  const act = ACT_IDS.find((id) => tables.acts[id].after === boss);
  if (act) notify(world, { type: 'story', act });
  passMark(world, boss);
  awardHonours(world);
  if (boss !== FINAL_BOSS) return;
  beginTask(state, 'done', 0);
  note(world, { type: 'ending' });
}
