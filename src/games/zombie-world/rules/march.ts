/** How a zombie gets to the wall, through a breach and to the tower, and what it does there. */
import { distance } from '../../../sim/maths.ts';
import { segmentAt, TOWER, wallY } from '../content/field.ts';
import { TICKS_PER_SECOND } from '../content/tables.ts';
import { auraHaste, haunt } from './auras.ts';
import { hurt } from './harm.ts';
import { about, begin, isAlive, keepOnField } from './horde.ts';
import { bossRowOf, moveBoss } from './siege/bosses.ts';
import { steer } from './siege/ground.ts';
import { noiseHaste } from './siege/weather.ts';
import { has, ticks, upgradeOf, type World, type Zombie } from './state.ts';
import { summon } from './summons.ts';
import { isStanding, strikeTower, strikeWall } from './wall.ts';

/** A zombie walks straight through a breach this far before it turns, so as not to cut through a neighbour. */
const PAST_THE_WALL_PIXELS = 10;
const TOUCHING_PIXELS = 0.001;

/** The way left to the wall or, once inside, to the tower. */
function pixelsToGo(zombie: Zombie): number {
  if (zombie.inside) return distance(zombie, TOWER) - TOWER.radius - zombie.radius;
  return wallY(zombie.x) - zombie.radius - zombie.y;
}

function stridePixels(world: World, zombie: Zombie): number {
  const { state, tables } = world;
  const wire = has(state, 'barbed-wire') && upgradeOf(world, 'barbed-wire');
  let speed = zombie.speed * noiseHaste(world);
  if (zombie.frozenTicks > 0) speed *= 1 - tables.items.freeze.slow;
  if (zombie.empowered) speed *= auraHaste(tables);
  if (zombie.doing === 'charging') speed *= tables.zombies[zombie.type].charge?.haste ?? 1;
  if (wire && !zombie.inside && pixelsToGo(zombie) <= wire.depthPixels) {
    speed *= 1 - wire.slow;
  }
  return speed / TICKS_PER_SECOND;
}

function walkToWall(world: World, zombie: Zombie, stride: number): void {
  const { zigzag } = world.tables.zombies[zombie.type];
  if (zigzag) {
    const wanted = zombie.x + zombie.side * zigzag.share * stride;
    zombie.x = keepOnField(wanted, zombie.radius);
    if (++zombie.habitTicks >= ticks(zigzag.turnSeconds) || zombie.x !== wanted) {
      zombie.side = -zombie.side;
      zombie.habitTicks = 0;
    }
  }
  steer(world, zombie, stride);
  const ahead = zigzag ? Math.sqrt(1 - zigzag.share * zigzag.share) : 1;
  zombie.y += Math.min(stride * ahead, pixelsToGo(zombie));
}

function walkToTower(zombie: Zombie, stride: number): void {
  if (zombie.y < wallY(zombie.x) + PAST_THE_WALL_PIXELS) {
    zombie.y += stride;
    return;
  }
  const share = Math.min(stride, pixelsToGo(zombie)) / distance(zombie, TOWER);
  zombie.x += (TOWER.x - zombie.x) * share;
  zombie.y += (TOWER.y - zombie.y) * share;
}

function strike(world: World, zombie: Zombie, damage: number, heavy: boolean): void {
  if (zombie.inside) {
    strikeTower(world, zombie, damage);
    return;
  }
  strikeWall(world, zombie, damage, heavy);
  if (has(world.state, 'wall-spikes')) hurt(world, zombie, upgradeOf(world, 'wall-spikes').damage, 'spikes');
}

function attack(world: World, zombie: Zombie): void {
  const { charge, boss } = world.tables.zombies[zombie.type];
  if (charge && zombie.doing === 'charging') strike(world, zombie, charge.damage, true);
  begin(zombie, 'striking');
  if (zombie.doingTicks < TICKS_PER_SECOND) return;
  zombie.doingTicks = 0;
  strike(world, zombie, zombie.wallDamage, boss === true);
}

/** Returns whether the zombie stands still, to wind up for its charge. */
function windUp(world: World, zombie: Zombie): boolean {
  const { charge } = world.tables.zombies[zombie.type];
  if (!charge || zombie.hasCharged) return false;
  if (zombie.doing !== 'winding-up') {
    if (pixelsToGo(zombie) > charge.fromPixels) return false;
    begin(zombie, 'winding-up');
    world.emit({ type: 'wound-up', ...about(zombie) });
  }
  if (zombie.doingTicks < ticks(charge.windUpSeconds)) return true;
  zombie.hasCharged = true;
  begin(zombie, 'charging');
  return false;
}

function advance(world: World, zombie: Zombie): void {
  if (windUp(world, zombie)) return;
  const atTheWall = !zombie.inside && pixelsToGo(zombie) <= TOUCHING_PIXELS;
  if (atTheWall && !isStanding(world.state, segmentAt(zombie.x))) zombie.inside = true;
  if (pixelsToGo(zombie) <= TOUCHING_PIXELS) {
    attack(world, zombie);
    return;
  }
  if (zombie.doing !== 'charging') begin(zombie, 'walking');
  if (zombie.inside) walkToTower(zombie, stridePixels(world, zombie));
  else walkToWall(world, zombie, stridePixels(world, zombie));
}

export function moveZombies(world: World): void {
  const { state, tables, setup } = world;
  for (const zombie of state.zombies) {
    if (!isAlive(zombie)) continue;
    const { aura, summons } = tables.zombies[zombie.type];
    zombie.doingTicks++;
    if (zombie.doing === 'rising' && zombie.doingTicks < ticks(tables.horde.riseSeconds) + zombie.slowTicks)
      continue;
    const boss = bossRowOf(world, zombie);
    if (boss && moveBoss(world, zombie, boss, stridePixels(world, zombie))) continue;
    if (setup.mode === 'range') begin(zombie, 'standing');
    else if (aura) haunt(world, zombie, aura, stridePixels(world, zombie));
    else advance(world, zombie);
    if (summons && !boss) summon(world, zombie, summons);
  }
}
