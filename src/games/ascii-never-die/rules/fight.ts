/** A fight from its first tick to its last. */
import { CALM } from './effects.ts';
import { die } from './death.ts';
import { foeTurn } from './foe-turn.ts';
import { familyOf, foeSheet } from './foes.ts';
import { heroTurn } from './hero-turn.ts';
import { note } from './log.ts';
import { takeSpoils } from './spoils.ts';
import type { Fight, Fighter, Foe, Sheet, World } from './state.ts';
import { beginTask } from './task.ts';
import { practise } from './training.ts';

export function freshFighter(sheet: Sheet): Fighter {
  return { hp: sheet.maxHp, mp: sheet.maxMp, effects: [], blows: 0, lastStandAt: 0, sheet, sway: CALM };
}

export function freshFight(foe: Foe, body: Fighter, heroHp: number): Fight {
  return {
    foe,
    body,
    grave: null,
    round: 0,
    herosTurn: true,
    phase: 0,
    beat: 0,
    announced: null,
    immune: null,
    stolen: 0,
    over: false,
    troubles: {
      startHp: heroHp,
      lowestHp: heroHp,
      unansweredDamage: 0,
      critDamage: 0,
      failedFlees: 0,
      effectDamage: 0,
      stalls: 0,
      unpaidHeals: 0,
    },
  };
}

export function beginFight(world: World, foe: Foe, grave: number | null = null): void {
  const { state, tables } = world;
  const fight = freshFight(foe, freshFighter(foeSheet(foe, tables)), state.body.hp);
  fight.grave = grave;
  fight.immune = tables.families[familyOf(foe.id, tables)].immune;
  state.fight = fight;
  state.body.blows = 0;
  beginTask(state, 'fight', 0);
  note(world, { type: 'meet', foe: foe.id, level: foe.level, rank: foe.rank });
}

function noteCloseCall({ state, tables }: World, fight: Fight): void {
  const { digest } = state;
  const hp = fight.troubles.lowestHp;
  const hpShare = hp / state.body.sheet.maxHp;
  if (hpShare >= tables.mortality.closeCallBelow) return;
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
  if (body.hp === 0) return die(world, fight);
  noteCloseCall(world, fight);
  practise(world);
  if (fight.body.hp === 0) takeSpoils(world, fight);
}

/** Plays one side's turn. */
export function fightOn(world: World, fight: Fight): void {
  const { state, tables } = world;
  if (fight.herosTurn) {
    fight.round++;
    heroTurn(world, fight, tables.stances[state.hero.stance].fleeBelow);
  } else {
    foeTurn(world, fight);
  }
  fight.herosTurn = !fight.herosTurn;
  const decided = fight.over || state.body.hp === 0 || fight.body.hp === 0;
  if (decided || fight.round >= tables.combat.mostRounds) endFight(world, fight);
}
