/** Zombies come onto the field, are found on it, and leave it. */
import { clamp, distance, type Point } from '../../../sim/maths.ts';
import { chance, integer, uniform } from '../../../sim/random.ts';
import { FIELD } from '../content/field.ts';
import type { ZombieId, ZombieRow } from '../content/zombies.ts';
import type { Doing } from '../protocol-field.ts';
import { newId, ticks, type State, type World, type Zombie } from './state.ts';

type Body = Pick<ZombieRow, 'hp' | 'speed' | 'wallDamage' | 'radius'>;

export function keepOnField(x: number, radius: number): number {
  return clamp(x, radius, FIELD.width - radius);
}

export function spawnPlace({ state }: World): Point {
  return {
    x: uniform(state.random, 0, FIELD.width),
    y: uniform(state.random, FIELD.top, FIELD.spawnBottom),
  };
}

/** What the day multiplies a zombie's figures by. */
function growthOf({ state, setup, tables }: World): { hp: number; speed: number; blow: number } {
  const { hpPerDay, speedPerDay } = state.siege ? tables.siege.growth : tables.horde;
  const pressedDays = setup.mode === 'fortify' ? state.day - 1 : 0;
  const night = state.siege ? tables.nights[state.day - 1] : undefined;
  return {
    hp: 1 + hpPerDay * state.day + tables.fortify.hpPerDaySquared * pressedDays * pressedDays,
    speed: 1 + speedPerDay * state.day + tables.fortify.speedPerDay * pressedDays,
    blow: (night?.blowTimes ?? 1) + tables.fortify.blowPerDay * pressedDays,
  };
}

/** Adds a zombie as strong as the day makes it. `body` stands in for the type's own figures. */
export function addZombie(
  world: World,
  type: ZombieId,
  place: Point,
  body: Body = world.tables.zombies[type],
): Zombie {
  const { state, tables } = world;
  const growth = growthOf(world);
  const fullHp = Math.max(1, Math.round(body.hp * growth.hp));
  const turnSeconds = tables.zombies[type].zigzag?.turnSeconds ?? 0;
  const zombie: Zombie = {
    id: newId(state),
    type,
    x: keepOnField(place.x, body.radius),
    y: place.y,
    hp: fullHp,
    fullHp,
    speed: body.speed * tables.horde.pacePixels * growth.speed,
    radius: body.radius,
    wallDamage: body.wallDamage * growth.blow,
    ...{ golden: false, mini: false, summoner: 0, inside: false, empowered: false, hasCharged: false },
    doing: 'rising',
    doingTicks: 0,
    side: chance(state.random, 0.5) ? 1 : -1,
    habitTicks: integer(state.random, 0, ticks(turnSeconds)),
    ...{ frozenTicks: 0, poisonTicks: 0, burnTicks: 0 },
    ...{ goalX: null, slowTicks: 0, door: false, revived: false, shakenHp: 0 },
  };
  state.zombies.push(zombie);
  return zombie;
}

/** The part of an event that says which zombie it is about. */
export function about({ id, type, x, y }: Zombie): { id: number; zombie: ZombieId; x: number; y: number } {
  return { id, zombie: type, x, y };
}

export function raiseZombie(world: World, type: ZombieId, place: Point): Zombie {
  const zombie = addZombie(world, type, place);
  world.emit({ type: 'rose', ...about(zombie) });
  return zombie;
}

export function begin(zombie: Zombie, doing: Doing): void {
  if (zombie.doing === doing) return;
  zombie.doing = doing;
  zombie.doingTicks = 0;
}

export function isAlive(zombie: Zombie): boolean {
  return zombie.hp > 0;
}

/** Whether anything can hurt it. */
export function isInReach(zombie: Zombie): boolean {
  return isAlive(zombie) && zombie.doing !== 'burrowed';
}

/** The living zombies whose bodies reach into a circle, nearest first. */
export function zombiesNear(state: State, centre: Point, radius: number): Zombie[] {
  return state.zombies
    .filter((zombie) => isInReach(zombie) && distance(zombie, centre) <= radius + zombie.radius)
    .sort((a, b) => distance(a, centre) - distance(b, centre));
}

export function clearTheDead(state: State): void {
  if (!state.zombies.every(isAlive)) state.zombies = state.zombies.filter(isAlive);
}
