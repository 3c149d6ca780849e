/** A fight from its first tick to its last. */
import { wasLowPointWatched } from './absence.ts';
import { die } from './death.ts';
import { clearRoom, leaveDungeon } from './dungeons.ts';
import { CALM } from './effects.ts';
import { freshFight, freshFighter } from './fighters.ts';
import { foeTurn } from './foe-turn.ts';
import { kindOf, foeSheet } from './foes.ts';
import { heroTurn } from './hero-turn.ts';
import { note } from './log.ts';
import { drinkIfLow } from './potions.ts';
import { keepQuests } from './quests.ts';
import { takeHarm } from './road.ts';
import { takeSpoils } from './spoils.ts';
import { passRoom, unwind } from './stack.ts';
import type { Fight, Foe, World } from './state.ts';
import { beginTask } from './task.ts';
import { practise } from './training.ts';

export function beginFight(world: World, foe: Foe, grave: number | null = null): void {
  const { state, tables } = world;
  const fight = freshFight(foe, freshFighter(foeSheet(foe, tables)), state.body.hp);
  fight.grave = grave;
  fight.immune = tables.families[kindOf(foe.id, tables).family].immune;
  fight.studied = (state.codex.kills[foe.id] ?? 0) >= tables.lore.studiedKills;
  state.fight = fight;
  state.body.blows = 0;
  beginTask(state, 'fight', 0);
  note(world, { type: 'meet', foe: foe.id, level: foe.level, rank: foe.rank });
}

function noteCloseCall({ state, tables }: World, fight: Fight): void {
  const { digest } = state;
  // A last stand passes through 0, but the hero lived.
  const hp = Math.max(1, fight.troubles.lowestHp);
  const hpShare = hp / state.body.sheet.maxHp;
  if (hpShare >= tables.mortality.closeCallBelow) return;
  state.tally.closeCalls++;
  if (wasLowPointWatched(state, fight)) return;
  digest.closeCalls++;
  if (hpShare < (digest.closest?.hpShare ?? 1)) digest.closest = { foe: fight.foe.id, hp, hpShare };
}

function endFight(world: World, fight: Fight): void {
  const { state, tables } = world;
  const { body } = state;
  state.fight = null;
  if (body.effects.length > 0) body.effects = [];
  body.sway = CALM;
  if (fight.foe.rank === 'boss')
    state.bossRetryAt = state.seconds + Math.round(tables.travel.bossRetrySeconds);
  const { descent } = state.stack;
  if (descent && body.hp === 0) return unwind(world, descent, fight.foe.id);
  if (body.hp === 0) {
    leaveDungeon(world, false);
    return die(world, fight);
  }
  noteCloseCall(world, fight);
  practise(world);
  if (fight.body.hp === 0) takeSpoils(world, fight);
  const heldTheField = fight.body.hp === 0 || fight.escaped === 'foe';
  if (!heldTheField) {
    state.tally.flights++;
    leaveDungeon(world, false);
  }
  if (state.delve) clearRoom(world, state.delve);
  if (descent && heldTheField) passRoom(world, descent);
  else if (descent) unwind(world, descent, fight.foe.id);
  keepQuests(world);
  if (state.road.harm > 0) takeHarm(world);
}

/** The share of HP at which the hero tries to run. In the Stack there is nothing to run from. */
export function fleeBelowOf({ state, tables }: World): number {
  return state.stack.descent ? 0 : tables.stances[state.hero.stance].fleeBelow;
}

/** Plays one side's turn. */
export function fightOn(world: World, fight: Fight): void {
  const { state, tables } = world;
  if (fight.herosTurn) {
    fight.round++;
    heroTurn(world, fight, fleeBelowOf(world), drinkIfLow);
  } else {
    foeTurn(world, fight);
  }
  fight.herosTurn = !fight.herosTurn;
  const decided = fight.escaped !== null || state.body.hp === 0 || fight.body.hp === 0;
  if (decided || fight.round >= tables.combat.mostRounds) endFight(world, fight);
}
