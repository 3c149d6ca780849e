/** The mustered horde rises as its clock runs. */
import { isIdOf } from '../../../../sim/ids.ts';
import { chance } from '../../../../sim/random.ts';
import { isBoss } from '../../content/zombies.ts';
import { dropSupply } from '../drops.ts';
import { about, addZombie } from '../horde.ts';
import { ticks, type World } from '../state.ts';
import { keepOnGround, risingPlace } from './ground.ts';
import { tonight } from './muster.ts';
import type { Arrival, Siege } from './state.ts';
import { weather } from './weather.ts';

function raise(world: World, siege: Siege, arrival: Arrival): void {
  const { state, tables } = world;
  const { type, small, goalX } = arrival;
  const row = tables.zombies[type];
  const body = isIdOf(tables.bosses, type) ? { ...row, hp: tables.bosses[type].hp } : row;
  const { slowTicks, ...place } = risingPlace(world, arrival);
  const zombie = addZombie(world, type, place, (small && weather(world, 'swarm')) || body);
  zombie.x = keepOnGround(world, zombie, zombie.radius);
  zombie.speed *= weather(world, 'speedTimes') ?? 1;
  zombie.speed *= 1 + tables.siege.hastePerCall * (state.tally.calls - siege.atDusk.calls);
  Object.assign(zombie, { goalX, slowTicks, mini: small });
  if (!small && !isBoss(type)) {
    zombie.golden = chance(state.random, weather(world, 'moon')?.goldenChance ?? tables.siege.goldenChance);
    zombie.door = !row.zigzag && chance(state.random, weather(world, 'doors')?.share ?? 0);
  }
  world.emit({ type: 'rose', ...about(zombie) });
}

export function admitArrivals(world: World, siege: Siege): void {
  const { state, tables } = world;
  const { lullZombies, lullHaste, warningSeconds } = tables.siege;
  const [surge] = siege.surges;
  // A warning always lasts its full time.
  siege.hordeTicks += state.zombies.length <= lullZombies && !surge?.announced ? lullHaste : 1;
  if (surge && !surge.announced && siege.hordeTicks >= surge.dueTicks - ticks(warningSeconds)) {
    surge.announced = true;
    world.emit({ type: 'surge', segment: surge.segment });
  }
  if (surge && siege.hordeTicks >= surge.dueTicks) {
    siege.surges.shift();
    for (let supply = 0; supply < tonight(world).supplies; supply++) dropSupply(world);
  }
  for (let [next] = siege.arrivals; next && next.dueTicks <= siege.hordeTicks; [next] = siege.arrivals) {
    siege.arrivals.shift();
    raise(world, siege, next);
  }
}
