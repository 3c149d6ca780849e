/** Patches of fire that burn only enemies. */
import type { Point } from '../../../sim/maths.ts';
import { enemiesWithin } from './ground.ts';
import { hurt } from './harm.ts';
import { mightOf } from './perks.ts';
import { keepOnly, newId, ticks, type Arena, type Fire } from './state.ts';

const BURN_TICKS = 12;

interface Patch {
  readonly metres: number;
  readonly lastsSeconds: number;
  readonly damage: number;
}

export function kindle(world: Arena, by: Fire['by'], { x, y }: Point, patch: Patch): void {
  const { fires, tick } = world.state;
  const span = { bornAt: tick, endsAt: tick + ticks(patch.lastsSeconds) };
  fires.push({
    id: newId(world),
    x,
    y,
    ...span,
    by,
    radius: patch.metres,
    damage: mightOf(world, patch.damage),
  });
}

export function burnFires(world: Arena): void {
  const { fires, tick } = world.state;
  keepOnly(fires, (fire) => {
    if ((tick - fire.bornAt) % BURN_TICKS === 0)
      for (const enemy of enemiesWithin(world, fire, fire.radius))
        hurt(world, enemy, fire.by, fire.damage, null);
    return tick < fire.endsAt;
  });
}
