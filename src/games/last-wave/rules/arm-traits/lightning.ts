import { distance } from '../../../../sim/maths.ts';
import type { Harm } from '../../protocol.ts';
import { enemiesWithin } from '../ground.ts';
import { hurt } from '../harm.ts';
import { mayReport, ticks, type Arena, type Enemy } from '../state.ts';
import { least } from '../targets.ts';
import type { ArmTrait } from '../traits.ts';

interface Storm {
  readonly leaps: number;
  readonly metres: number;
}

export function leap(world: Arena, first: Enemy, by: Harm, damage: number, { leaps, metres }: Storm): void {
  const chain = [first];
  for (let from = first; chain.length <= leaps;) {
    const start = { x: from.x, y: from.y };
    const fresh = enemiesWithin(world, start, metres).filter((enemy) => !chain.includes(enemy));
    const next = least(fresh, (enemy) => distance(start, enemy));
    if (!next) return;
    if (mayReport(world, 'lightning'))
      world.emit({ type: 'lightning', from: start, to: { x: next.x, y: next.y } });
    hurt(world, next, by, damage, null);
    chain.push(next);
    from = next;
  }
}

export const lightning: ArmTrait = {
  afterHit(world, shot, first) {
    const storm = world.tables.arts['storm-trident'];
    if (world.state.tick < shot.sparkAt) return;
    shot.sparkAt = world.state.tick + ticks(storm.gapSeconds);
    leap(world, first, shot.arm, world.state.build.figures[shot.weapon].damage * storm.share, storm);
  },
};
