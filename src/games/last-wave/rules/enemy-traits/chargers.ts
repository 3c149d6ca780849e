/** Those whom the wall stuns, and a pillar too. */
import { hypot } from '../../../../sim/maths.ts';
import { crash, isAttacking } from '../actions.ts';
import { laneLeft, pounceStride, pressStrike } from '../enemy-attacks.ts';
import { metresToPillar } from '../clearings.ts';
import { ahead } from '../ground.ts';
import { newId, ticks, type Arena, type Enemy } from '../state.ts';
import type { EnemyTrait } from '../traits.ts';
import { outwit, type Scene } from './moves.ts';
import { scripted } from './scripted.ts';

function blockedWithin(world: Arena, charger: Enemy, metresOn: number): boolean {
  const { x, y } = ahead(charger, charger.facing, metresOn);
  const walled = hypot(x, y) >= world.tables.arena.radiusMetres - charger.radius;
  return walled || metresToPillar(world, charger, charger.radius) <= metresOn;
}

function baited(world: Arena, boss: Enemy): boolean {
  const { attack } = world.tables.enemies[boss.kind];
  return isAttacking(boss) && blockedWithin(world, boss, laneLeft(world, boss, attack));
}

/** Takes the charge's last stride, if that ends against stone. */
function watch({ world, boss, script }: Scene): boolean {
  const { attack } = world.tables.enemies[boss.kind];
  if (boss.action !== 'striking' || !blockedWithin(world, boss, pounceStride(attack))) return false;
  pressStrike(world, boss, attack);
  outwit(world, boss, script);
  return true;
}

function scorch({ world, boss: { action, x, y } }: Scene): void {
  const { embers, tick } = world.state;
  const { everySeconds, metres, lastsSeconds } = world.tables.stagecraft.wheels;
  if (action === 'striking' && tick % ticks(everySeconds) === 0)
    embers.push({ id: newId(world), x, y, bornAt: tick, endsAt: tick + ticks(lastsSeconds), radius: metres });
}

export const king = scripted({ baited, watch });

export const charioteer = scripted({
  baited,
  watch(scene) {
    scorch(scene);
    return watch(scene);
  },
});

export const headlong: EnemyTrait = {
  pulse(world, enemy) {
    if (enemy.action === 'striking' && blockedWithin(world, enemy, enemy.radius))
      crash(world, enemy, world.tables.horde.crashSeconds);
  },
};
