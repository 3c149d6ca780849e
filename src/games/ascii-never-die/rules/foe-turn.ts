/** The foe's turn: the move that it announced, or a run for it, or the next beat of its pattern. */
import { chance } from '../../../sim/random.ts';
import type { Phase } from '../content/bosses.ts';
import type { MoveId } from '../content/moves.ts';
import { strike } from './blows.ts';
import { bearEffects, grant, inflict, wearOff } from './effects.ts';
import { kindOf, phasesOf } from './foes.ts';
import { killGold } from './grade.ts';
import { note } from './log.ts';
import type { Fight, World } from './state.ts';
import { heal } from './vitals.ts';

/** Moves a boss on to the phase that its HP calls for. It never goes back. */
function phaseOf(world: World, fight: Fight): Phase | null {
  const phases = phasesOf(fight.foe, world.tables);
  if (phases.length === 0) return null;
  const next = phases[fight.phase + 1];
  if (next && fight.body.hp <= fight.body.sheet.maxHp * next.below) {
    fight.phase++;
    fight.beat = 0;
    note(world, { type: 'phase', foe: fight.foe.id, phase: fight.phase + 1 });
  }
  return phases[fight.phase] ?? null;
}

function steal(world: World, fight: Fight, kills: number): void {
  const gold = Math.min(world.state.gold, Math.round(kills * killGold(fight.foe.level, world.tables)));
  if (gold === 0) return;
  world.state.gold -= gold;
  fight.stolen += gold;
  note(world, { type: 'steal', foe: fight.foe.id, gold });
}

function makeMove(world: World, fight: Fight, id: MoveId, force: number): void {
  const { state, tables } = world;
  const move = tables.moves[id];
  const foe = fight.foe.id;
  if (move.heals > 0) {
    note(world, {
      type: 'heal',
      foe,
      who: 'foe',
      amount: heal(fight.body, move.heals * fight.body.sheet.maxHp),
    });
  }
  if (move.grants) grant(world, fight, fight.body, move.grants);
  if (move.power === 0) return;
  const blows = { power: move.power * force, hits: move.hits, magic: move.magic, skill: null, move: id };
  const damage = strike(world, fight, fight.body, state.body, blows);
  if (damage === 0) return;
  if (move.announced && state.body.sway.taken >= 1) fight.troubles.unansweredDamage = damage;
  const effect = move.inflicts ?? kindOf(foe, tables).inflicts;
  if (effect) inflict(world, fight, fight.body, state.body, effect);
  if (move.steals > 0) steal(world, fight, move.steals);
}

function act(world: World, fight: Fight, phase: Phase | null): void {
  const { state, tables } = world;
  const { body, announced } = fight;
  const foe = fight.foe.id;
  const force = phase?.damage ?? 1;
  const { behaviour } = kindOf(foe, tables);
  fight.announced = null;
  if (announced && !body.sway.muted) return makeMove(world, fight, announced, force);

  const scared = fight.stolen > 0 || body.hp < body.sheet.maxHp * (behaviour?.runsBelow ?? 0);
  if (scared && fight.grave === null) {
    const escaped = chance(state.random, tables.combat.escapeChance);
    if (escaped) fight.escaped = 'foe';
    return note(world, { type: 'flee', foe, who: 'foe', escaped });
  }

  const pattern = (phase ?? behaviour)?.pattern ?? [];
  const move = pattern[fight.beat++ % pattern.length];
  if (!move || body.sway.muted) {
    strike(world, fight, body, state.body, { power: force, hits: 1, magic: false, skill: null, move: null });
  } else if (tables.moves[move].announced) {
    fight.announced = move;
    note(world, { type: 'announce', foe, move });
  } else {
    makeMove(world, fight, move, force);
  }
}

export function foeTurn(world: World, fight: Fight): void {
  const { state } = world;
  const phase = phaseOf(world, fight);
  if (bearEffects(world, fight, fight.body)) {
    if (!chance(state.random, state.body.sheet.daunt)) act(world, fight, phase);
    else note(world, { type: 'stall', foe: fight.foe.id, who: 'foe', effect: null });
  }
  wearOff(fight.body, world.tables);
}
