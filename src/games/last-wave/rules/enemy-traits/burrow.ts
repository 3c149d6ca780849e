import { distance } from '../../../../sim/maths.ts';
import { begin } from '../actions.ts';
import { settle } from '../clearings.ts';
import { ahead, bearing } from '../ground.ts';
import { mayReport, ticks, type Arena, type Enemy } from '../state.ts';
import type { EnemyTrait } from '../traits.ts';

/** Those who come up together stand abreast, this far apart in angle. */
const ABREAST = 5;
const ABREAST_RADIANS = 0.22;

function surface(world: Arena, enemy: Enemy): void {
  const { hero } = world.state;
  const { aheadMetres, riseSeconds } = world.tables.horde.burrow;
  const radians = hero.heading + ((enemy.id % ABREAST) - (ABREAST - 1) / 2) * ABREAST_RADIANS;
  const place = settle(world, ahead(hero, radians, aheadMetres), enemy.radius);
  // By the wall there may be no room ahead of the hero, and it comes up where it went down.
  if (distance(place, hero) >= world.tables.arena.clearMetres) Object.assign(enemy, place);
  enemy.facing = bearing(enemy, hero);
  begin(world, enemy, 'rising', riseSeconds);
}

/** Left behind, it digs in and comes up in the hero's way. */
export const burrow: EnemyTrait = {
  stir(world, enemy) {
    const { hero, tick } = world.state;
    const { beyondMetres, digSeconds, restSeconds } = world.tables.horde.burrow;
    if (enemy.action === 'burrowing' && tick >= enemy.actionUntil) return surface(world, enemy);
    const free = enemy.action === 'walking' && tick >= enemy.nettedUntil;
    const rested = tick >= enemy.actionUntil + ticks(restSeconds);
    if (!free || !rested || distance(enemy, hero) <= beyondMetres) return;
    begin(world, enemy, 'burrowing', digSeconds);
    const { id, kind, x, y } = enemy;
    if (mayReport(world, 'burrowed')) world.emit({ type: 'burrowed', id, enemy: kind, x, y });
  },
};
