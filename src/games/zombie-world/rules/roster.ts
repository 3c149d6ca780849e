/** Who comes in a wave, and in what order. */
import { idsOf } from '../../../sim/ids.ts';
import { chance, pickSeveral, pickWeighted } from '../../../sim/random.ts';
import { BOSS_TYPE } from '../content/waves.ts';
import type { ZombieId } from '../content/zombies.ts';
import type { State, World } from './state.ts';

function bringsBoss({ state, tables }: World): boolean {
  const { bossChance } = tables.waves[state.wave];
  const { firstDay } = tables.zombies[BOSS_TYPE];
  if (bossChance === undefined || state.day < firstDay) return false;
  return state.day > firstDay || chance(state.random, bossChance);
}

/** Types that fill `count` places. A pack takes a place for each of its zombies. */
function pickTypes({ state, tables }: World, count: number): ZombieId[] {
  const { mix } = tables.waves[state.wave];
  const weight = (type: ZombieId): number => mix[type] ?? 0;
  const known = idsOf(mix).filter((type) => weight(type) > 0 && tables.zombies[type].firstDay <= state.day);
  const picked: ZombieId[] = [];
  for (let left = count; ;) {
    const fitting = known.filter((type) => tables.zombies[type].pack <= left);
    if (fitting.length === 0) return picked;
    // A wave always shows the types that it is known for: those with a weight of 1 or more.
    const missing = fitting.find((type) => weight(type) >= 1 && !picked.includes(type));
    const type = missing ?? pickWeighted(state.random, fitting, weight);
    picked.push(type);
    left -= tables.zombies[type].pack;
  }
}

export function drawRoster(world: World): State['arrivals'] {
  const { state, tables } = world;
  const { baseCount, goldenChance, goldenLeast } = tables.waves[state.wave];
  const withBoss = bringsBoss(world);
  const types = pickTypes(world, baseCount + tables.horde.countPerDay * state.day - (withBoss ? 1 : 0));
  const arrivals = pickSeveral(state.random, types, types.length).map((type) => ({
    type,
    golden: chance(state.random, goldenChance),
  }));
  for (const arrival of pickSeveral(state.random, arrivals, goldenLeast)) arrival.golden = true;
  // The boss is slow, so it comes early enough to reach the wall with the rush.
  if (withBoss) arrivals.splice(Math.floor(arrivals.length / 4), 0, { type: BOSS_TYPE, golden: false });
  return arrivals;
}
