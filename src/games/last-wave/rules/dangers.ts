/** The rules that danger levels add, and the warned circles and missiles that they share with the king and the traps. */
import { TAU, type Point } from '../../../sim/maths.ts';
import { chance, uniform } from '../../../sim/random.ts';
import type { DangerId } from '../content/dangers.ts';
import type { Threat } from '../protocol-field.ts';
import { ahead, confine, heroIn } from './ground.ts';
import { KINGS_WAVE, ticksLeft, waveBlow } from './schedule.ts';
import { newId, ticks, type Arena, type Enemy, type Missile } from './state.ts';

export function inForce({ setup, tables }: Arena, rule: DangerId): boolean {
  return setup.danger >= tables.dangers[rule].from;
}

interface Threatened {
  readonly warnSeconds: number;
  readonly metres: number;
  readonly damage: number;
}

export function warn(world: Arena, by: Threat, { x, y }: Point, blow: Threatened, facing = 0): void {
  const { perils, tick } = world.state;
  const { metres, warnSeconds } = blow;
  const damage = waveBlow(world, blow.damage);
  perils.push({
    id: newId(world),
    x,
    y,
    bornAt: tick,
    endsAt: tick + ticks(warnSeconds),
    by,
    facing,
    metres,
    damage,
  });
}

export function launch(world: Arena, missile: Omit<Missile, 'id' | 'flown' | 'struck'>): void {
  world.state.missiles.push({ id: newId(world), ...missile, flown: 0, struck: [] });
}

/** True once in every `seconds` of the wave. */
export function onTheBeat({ state }: Arena, seconds: number): boolean {
  return (state.tick - state.phaseAt) % ticks(seconds) === 0;
}

interface Barrage extends Threatened {
  readonly count: number;
  readonly leadSeconds: number;
  readonly spreadMetres: number;
}

/** The first circle lies where the hero is going, and the others around it. */
export function bombard(world: Arena, by: Threat, barrage: Barrage): void {
  const { random } = world.state;
  const aim = heroIn(world, barrage.leadSeconds);
  for (let index = 0; index < barrage.count; index++) {
    const spot = ahead(aim, uniform(random, 0, TAU), index === 0 ? 0 : barrage.spreadMetres);
    confine(spot, world.tables.arena.radiusMetres);
    warn(world, by, spot, barrage);
  }
}

export function looseVolleys(world: Arena): void {
  const { volleys } = world.tables.dangers;
  if (inForce(world, 'volleys') && onTheBeat(world, volleys.everySeconds)) bombard(world, 'volley', volleys);
}

export function punishStillness(world: Arena): void {
  const { hero, tick, wave, phaseAt } = world.state;
  const { boredom } = world.tables;
  const overdue = tick - Math.max(hero.movedAt, phaseAt) - ticks(boredom.afterSeconds);
  if (wave < boredom.fromWave || overdue < 0) return;
  if (overdue % ticks(boredom.everySeconds) === 0) warn(world, 'volley', hero, boredom);
}

export function leaveSpite(world: Arena, enemy: Enemy): void {
  const { spite } = world.tables.dangers;
  const { perils, random } = world.state;
  if (!inForce(world, 'spite') || perils.length >= spite.most) return;
  if (world.tables.enemies[enemy.kind].rank !== 'swarm' && chance(random, spite.chance))
    warn(world, 'spite', enemy, spite);
}

export function inFrenzy(world: Arena): boolean {
  if (!inForce(world, 'frenzy')) return false;
  const { state, tables } = world;
  const left = ticksLeft(world);
  if (left === null) return state.wave === KINGS_WAVE && state.king.phase === tables.king.phases.length;
  return left <= ticks(tables.dangers.frenzy.lastSeconds);
}
