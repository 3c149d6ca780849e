/** What every champion and boss shares: a script of moves, armour, and phases. */
import { itemAt } from '../../../../sim/ids.ts';
import { scriptOf, type Move } from '../../content/scripts.ts';
import { begin } from '../actions.ts';
import { KINGS_WAVE } from '../schedule.ts';
import { note, ticks, type Arena, type Enemy } from '../state.ts';
import type { EnemyTrait, Leader } from '../traits.ts';
import { MOVES, type Scene } from './moves.ts';

export interface Weakness extends Partial<Pick<Leader, 'armoured' | 'baited'>> {
  /** Each tick, before its moves. Returns true if it has stunned the boss. */
  watch?(scene: Scene): boolean;
}

function sceneOf(world: Arena, boss: Enemy): Scene {
  const script = scriptOf(world.tables, boss.kind);
  const { phases } = script;
  const phase = itemAt(phases, Math.max(0, Math.min(phases.length, world.state.king.phase) - 1));
  return { world, boss, script, phase };
}

function moveAt({ phase: { moves } }: Scene, place: number): Move {
  return itemAt(moves, Math.max(0, place) % moves.length);
}

/** Runs before the steps that it shares with every enemy: the walk and the three parts of its attack. */
function play(scene: Scene, weakness: Weakness): void {
  const { world, boss, phase } = scene;
  const { tick, king } = world.state;
  const { action } = boss;
  if (weakness.watch?.(scene)) return;
  if (action === 'walking' || action === 'standing') {
    if (tick >= boss.readyAt) MOVES[moveAt(scene, king.move++)].start(scene);
    return;
  }
  if (tick < boss.actionUntil) return;
  boss.readyAt = tick + ticks(phase.stalkSeconds);
  if (action === 'stunned') world.emit({ type: 'king-recovered', x: boss.x, y: boss.y });
  if (action === 'summoning' || action === 'slamming' || action === 'casting')
    MOVES[moveAt(scene, king.move - 1)].end?.(scene);
}

/** It loses no more than its present phase's share of HP. */
function floor({ state, tables }: Arena, boss: Enemy): number {
  const phases = scriptOf(tables, boss.kind).phases.length;
  return (boss.maxHp * Math.max(0, phases - state.king.phase)) / phases;
}

function roar(world: Arena, boss: Enemy): void {
  begin(world, boss, 'roaring', scriptOf(world.tables, boss.kind).roarSeconds);
  world.emit({ type: 'king-roared', phase: world.state.king.phase, x: boss.x, y: boss.y });
}

export function scripted(weakness: Weakness): EnemyTrait {
  const { armoured = (_, { action }) => action !== 'stunned', baited = () => false } = weakness;

  return {
    leader: { armoured, baited },
    arrive: roar,
    command: (world, boss) => play(sceneOf(world, boss), weakness),
    exposure: (world, boss) =>
      armoured(world, boss) ? Math.max(0, 1 - scriptOf(world.tables, boss.kind).armour) : 1,
    floor,

    // The next phase ends a stun, and whatever else it was doing.
    wounded(world, boss) {
      if (boss.hp !== floor(world, boss)) return;
      world.state.king.phase++;
      world.state.king.move = 0;
      roar(world, boss);
      boss.readyAt = boss.actionUntil + ticks(sceneOf(world, boss).phase.stalkSeconds);
    },

    slain(world) {
      const { state } = world;
      if (!state.tour || state.wave === KINGS_WAVE) state.king.slain = true;
      else {
        state.tour.championSlain = true;
        note(world, 'champions');
      }
    },
  };
}
