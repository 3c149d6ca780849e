import { radiansTo } from '../content/field.ts';
import { SENTRY } from '../content/upgrades.ts';
import { zombiesNear } from './horde.ts';
import { addShot } from './shots.ts';
import { has, ticks, upgradeOf, type World } from './state.ts';

export function workSentry(world: World): void {
  const { state } = world;
  if (!has(state, 'sentry')) return;
  const { damage, speed, gapSeconds, reachPixels } = upgradeOf(world, 'sentry');
  if (++state.sentryTicks < ticks(gapSeconds)) return;
  const [target] = zombiesNear(state, SENTRY, reachPixels);
  if (!target) return;
  const radians = radiansTo(SENTRY, target);
  state.sentryTicks = 0;
  addShot(world, { kind: 'sentry', ...SENTRY, radians, speed, damage });
  world.emit({ type: 'fired', weapon: 'sentry', radians });
}
