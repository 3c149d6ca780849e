import { distance } from '../../../../sim/maths.ts';
import { enemiesWithin } from '../ground.ts';
import { hurt } from '../harm.ts';
import { mayReport, ticks } from '../state.ts';
import { least } from '../targets.ts';
import type { ArmTrait } from '../traits.ts';

export const lightning: ArmTrait = {
  afterHit(world, shot, first) {
    const { share, leaps, metres, gapSeconds } = world.tables.arts['storm-trident'];
    const { damage } = world.state.build.figures[shot.weapon];
    if (world.state.tick < shot.sparkAt) return;
    shot.sparkAt = world.state.tick + ticks(gapSeconds);
    const chain = [first];
    for (let from = first; chain.length <= leaps;) {
      const start = { x: from.x, y: from.y };
      const fresh = enemiesWithin(world, start, metres).filter((enemy) => !chain.includes(enemy));
      const next = least(fresh, (enemy) => distance(start, enemy));
      if (!next) return;
      if (mayReport(world, 'lightning'))
        world.emit({ type: 'lightning', from: start, to: { x: next.x, y: next.y } });
      hurt(world, next, shot.arm, damage * share, null);
      chain.push(next);
      from = next;
    }
  },
};
