/** What the hero does next, each time a task ends. */
import { FINAL_BOSS } from '../content/story.ts';
import type { TaskId } from '../protocol.ts';
import { doChores } from './chores.ts';
import { bossOf, isSafe } from './encounters.ts';
import { forecast } from './forecast.ts';
import { note } from './log.ts';
import type { World } from './state.ts';
import { beginTask } from './task.ts';

function walk({ state }: World, task: TaskId, seconds: number): void {
  // Tasks last whole seconds, so the rounding is carried from one to the next or a small stride would be lost.
  const owed = seconds / (1 + state.body.sheet.stride) + state.strideCarry;
  const whole = Math.max(1, Math.floor(owed));
  state.strideCarry = Math.max(0, owed - whole);
  beginTask(state, task, whole);
}

const ERRAND_TASKS = {
  boss: 'to-boss',
  grave: 'to-grave',
  dungeon: 'to-dungeon',
  stack: 'to-dungeon',
} as const;

function considerBoss(world: World): void {
  const { state, tables } = world;
  if (state.errand || !state.habits.bosses || state.seconds < state.bossRetryAt || isSafe(state)) return;
  const { boss } = tables.regions[state.frontier];
  const levelsPast = state.hero.level - tables.bosses[boss].level;
  if (levelsPast < 0 || boss === FINAL_BOSS || (state.chosenRegion ?? state.frontier) !== state.frontier)
    return;
  const wanted =
    tables.stances[state.hero.stance].bossOdds * (1 - levelsPast * tables.travel.impatiencePerLevel);
  if (forecast(world, bossOf(state.frontier, tables)).odds >= wanted) state.errand = { to: 'boss', boss };
}

export function planNext(world: World): void {
  doChores(world);
  considerBoss(world);
  const { state, tables } = world;
  const { travel } = tables;
  const { body, errand, delve } = state;
  const hpShare = body.hp / body.sheet.maxHp;
  const restBelow = errand || delve ? 1 : Math.min(1, tables.stances[state.hero.stance].restBelow);
  if (state.stack.descent || (delve && (delve.room > 1 || hpShare >= 1))) {
    walk(world, 'delve', tables.delving.roomSeconds);
  } else if (state.burdened && !errand && !delve) {
    walk(world, 'to-town', travel.toTownSeconds);
  } else if (hpShare < restBelow) {
    note(world, { type: 'rest' });
    walk(world, 'rest', travel.restSeconds * (1 - hpShare));
  } else if (errand) {
    walk(world, ERRAND_TASKS[errand.to], travel.journeySeconds);
  } else if (state.region !== (state.chosenRegion ?? state.frontier)) {
    walk(world, 'to-region', travel.journeySeconds);
  } else {
    walk(world, 'seek', travel.seekSeconds);
  }
}
