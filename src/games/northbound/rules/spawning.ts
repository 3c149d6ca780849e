import { itemAt } from '../../../sim/ids.ts';
import type { Point } from '../../../sim/maths.ts';
import type { EnemyId } from '../content/enemies.ts';
import type { Enemy, Match } from './state.ts';

const SOUTH = Math.PI / 2;

/** Puts an enemy on the map. Its resonance is fixed now, for life. */
export function spawn({ state, tables }: Match, kind: EnemyId, at: Point, resonance: number): Enemy {
  const hp = tables.enemies[kind].hp * (1 + itemAt(tables.resonance, resonance).hp);
  // Not in the schema's order: V8 would give both objects one shape, and then allocate at every step of a walk.
  const enemy: Enemy = {
    kind,
    id: state.nextId++,
    x: at.x,
    y: at.y,
    facing: SOUTH,
    hp,
    maxHp: hp,
    wave: 0,
    resonance,
    garrison: null,
    post: 0,
    lane: at.x,
    action: 'rising',
    elapsed: 0,
    staggerUntil: 0,
    flashUntil: 0,
    slideX: 0,
    slideY: 0,
    targetSeat: null,
    targetSite: null,
  };
  state.enemies.push(enemy);
  return enemy;
}
