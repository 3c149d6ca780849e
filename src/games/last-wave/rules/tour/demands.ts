/** The crowd's demands: how each is set, and what counts toward it. */
import { distance } from '../../../../sim/maths.ts';
import type { DemandId } from '../../content/crowd.ts';
import { STATUS } from '../../protocol-field.ts';
import { begin } from '../actions.ts';
import { roomOnTheSand, spawn } from '../entrances.ts';
import { placeNear } from '../clearings.ts';
import { enemiesWithin, enemyById } from '../ground.ts';
import { swellOf } from '../schedule.ts';
import { TICK_SECONDS, type Arena } from '../state.ts';
import type { Demand } from './state.ts';

interface Task {
  /** After its place has been chosen. */
  set?(world: Arena, demand: Demand): void;
  /** Each tick, while the slain still lie on the sand. It moves `reached`. */
  judge(world: Arena, demand: Demand): void;
}

function isAt({ state, tables }: Arena, demand: Demand): boolean {
  return distance(state.hero, demand) <= tables.demands[demand.kind].metres;
}

function advance(world: Arena, demand: Demand): void {
  const { kind, x, y } = demand;
  if (++demand.reached < demand.goal) world.emit({ type: 'demand-advanced', demand: kind, x, y });
}

export const TASKS: Record<DemandId, Task> = {
  ring: {
    judge(world, demand) {
      if (isAt(world, demand)) demand.reached += TICK_SECONDS;
    },
  },

  mark: {
    set(world, demand) {
      const { enemy: kind, hpFactor } = world.tables.crowd.marked;
      if (roomOnTheSand(world) < 1) return;
      const enemy = spawn(world, kind, demand);
      enemy.status |= STATUS.marked;
      enemy.hp = enemy.maxHp *= hpFactor;
      begin(world, enemy, 'rising', world.tables.arena.riseSeconds);
      demand.markId = enemy.id;
    },
    judge(world, demand) {
      const marked = enemyById(world, demand.markId);
      if (!marked) demand.reached = demand.goal;
      else [demand.x, demand.y] = [marked.x, marked.y];
    },
  },

  prize: {
    judge(world, demand) {
      if (world.state.tick >= demand.endsAt && isAt(world, demand)) demand.reached = demand.goal;
    },
  },

  flags: {
    judge(world, demand) {
      const { awayMetres, metres } = world.tables.demands.flags;
      if (!isAt(world, demand)) return;
      advance(world, demand);
      if (demand.reached < demand.goal) Object.assign(demand, placeNear(world, demand, awayMetres, metres));
    },
  },

  daring: {
    judge(world, demand) {
      const { hero, tick } = world.state;
      [demand.x, demand.y] = [hero.x, hero.y];
      if (tick < hero.graceUntil) demand.reached = 0;
      else if (enemiesWithin(world, hero, world.tables.demands.daring.metres).length > 0)
        demand.reached += TICK_SECONDS;
    },
  },

  slaughter: {
    set(world, demand) {
      demand.goal = Math.max(1, Math.round(demand.goal * swellOf(world)));
    },
    judge(world, demand) {
      const { metres } = world.tables.demands.slaughter;
      for (const enemy of world.state.enemies) {
        if (enemy.hp <= 0 && distance(enemy, demand) <= metres) advance(world, demand);
      }
    },
  },
};
