/** The stands on the Tour: they make demands, throw gifts when pleased, and shoot when bored. */
import { clamp, lerp, TAU } from '../../../../sim/maths.ts';
import { pick } from '../../../../sim/random.ts';
import { FULL_FAVOUR, type Gift } from '../../content/crowd.ts';
import { DEMAND_IDS } from '../../content/tables.ts';
import { STATUS } from '../../protocol-field.ts';
import { bombard } from '../dangers.ts';
import { placeNear, settle } from '../clearings.ts';
import { ahead, enemyById } from '../ground.ts';
import { ticksLeft } from '../schedule.ts';
import { drop, earn, experienceFor } from '../spoils.ts';
import { note, TICK_SECONDS, ticks, type Arena } from '../state.ts';
import type { Tour } from './state.ts';
import { TASKS } from './demands.ts';

/** In a fight with a champion or a boss they only watch. */
function isListening(world: Arena): boolean {
  return world.state.wave >= world.tables.crowd.fromWave && ticksLeft(world) !== null;
}

export function isBored(world: Arena, { favour }: Tour): boolean {
  return isListening(world) && favour < world.tables.crowd.boredBelow;
}

function sway(world: Arena, tour: Tour, by: number): void {
  const wasBored = isBored(world, tour);
  tour.favour = clamp(tour.favour + by * world.state.build.dials.favour, 0, FULL_FAVOUR);
  if (!wasBored && isBored(world, tour)) world.emit({ type: 'crowd-bored' });
}

function throwGift(world: Arena, tour: Tour): void {
  const { state, tables } = world;
  const { hero, build } = state;
  const { pieces, metres, hurtShare, breadShare, gold, levelShare } = tables.crowd.gift;
  const hurt = hero.hp < build.stats['max-hp'] * hurtShare && build.dials.healing > 0;
  const gift = hurt ? 'bread' : pick<Gift>(state.random, ['gold', 'gems']);
  const { kind, worth } = {
    bread: { kind: 'bread' as const, worth: build.stats['max-hp'] * breadShare },
    gold: { kind: 'coin' as const, worth: gold },
    gems: { kind: 'gem' as const, worth: experienceFor(state.level, tables) * levelShare },
  }[gift];
  for (let piece = 0; piece < pieces; piece++)
    drop(
      world,
      kind,
      settle(world, ahead(hero, (TAU * piece) / pieces, metres), 1),
      Math.ceil(worth / pieces),
    );
  tour.favour = tables.crowd.favour;
  note(world, 'gifts');
  world.emit({ type: 'gift', gift, x: hero.x, y: hero.y });
}

function demand(world: Arena, tour: Tour): void {
  const { state, tables } = world;
  const left = ticksLeft(world) ?? 0;
  const kinds = DEMAND_IDS.filter((id) => id !== tour.lastDemand && ticks(tables.demands[id].seconds) < left);
  if (kinds.length === 0) return;
  const kind = pick(state.random, kinds);
  const { seconds, goal, metres, awayMetres } = tables.demands[kind];
  const place = placeNear(world, state.hero, awayMetres, metres);
  tour.demand = { kind, ...place, endsAt: state.tick + ticks(seconds), reached: 0, goal, markId: 0 };
  tour.lastDemand = kind;
  TASKS[kind].set?.(world, tour.demand);
  world.emit({ type: 'demanded', demand: kind });
}

function shoot(world: Arena, tour: Tour): void {
  const { arrows, boredBelow } = world.tables.crowd;
  const seconds = lerp(arrows.fastestSeconds, arrows.slowestSeconds, tour.favour / boredBelow);
  tour.arrowsAt = world.state.tick + ticks(seconds);
  bombard(world, 'volley', arrows);
}

/** Before the enemies move, since a demand may bring one in. */
export function stirCrowd(world: Arena): void {
  const { tour, tick, phaseAt } = world.state;
  const { firstSeconds, drainPerSecond } = world.tables.crowd;
  if (!tour || !isListening(world) || tick < phaseAt + ticks(firstSeconds)) return;
  sway(world, tour, -drainPerSecond * TICK_SECONDS);
  if (!tour.demand && tick >= tour.demandAt) demand(world, tour);
  if (isBored(world, tour) && tick >= tour.arrowsAt) shoot(world, tour);
}

export function judgeDemand(world: Arena): void {
  const { tour, tick } = world.state;
  const { crowd } = world.tables;
  if (!tour?.demand) return;
  TASKS[tour.demand.kind].judge(world, tour.demand);
  const { kind, x, y, reached, goal, endsAt, markId } = tour.demand;
  if (reached < goal && tick < endsAt) return;
  tour.demand = null;
  tour.demandAt = tick + ticks(crowd.gapSeconds);
  if (reached < goal) {
    const spared = enemyById(world, markId);
    if (spared) spared.status &= ~STATUS.marked;
    note(world, 'demands-missed');
    world.emit({ type: 'demand-missed', demand: kind });
    return sway(world, tour, -crowd.missed);
  }
  note(world, 'demands');
  note(world, `demands:${kind}`);
  earn(world, crowd.gold);
  world.emit({ type: 'demand-met', demand: kind, x, y });
  sway(world, tour, crowd.met);
  if (tour.favour === FULL_FAVOUR) throwGift(world, tour);
}
