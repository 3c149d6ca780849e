/** The errands that a rebooted hero sets out on unasked. They are thought of in town. */
import { isSafe } from './encounters.ts';
import { forecast } from './forecast.ts';
import { isUpgrade } from './gear.ts';
import { canDescend, tollOf } from './stack.ts';
import type { World } from './state.ts';

export function considerGrave(world: World): void {
  const { state, tables } = world;
  if (!tables.life.redeemsGraves || state.errand) return;
  const grave = state.graves.findLast(
    ({ foe, items }) =>
      forecast(world, foe).odds >= tables.combat.verdicts.fair &&
      items.some((item) => isUpgrade(world, item)),
  );
  if (grave) state.errand = { to: 'grave', grave: grave.id };
}

export function considerDescent(world: World): void {
  const { state, tables } = world;
  if (!tables.life.descends || state.errand || isSafe(state) || state.seconds < state.stack.nextAt) return;
  if (canDescend(world) && state.gold >= tollOf(world) * (1 + tables.stack.reserve))
    state.errand = { to: 'stack' };
}
