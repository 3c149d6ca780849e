/** How enemies come in: formations, marked spots and gates. */
import { itemAt } from '../../../sim/ids.ts';
import { distance, hypot, TAU, type Point } from '../../../sim/maths.ts';
import { chance, pick, uniform } from '../../../sim/random.ts';
import { GATE_RADIANS } from '../content/arena.ts';
import type { EnemyId } from '../content/enemies.ts';
import type { Formation } from '../content/waves.ts';
import { STATUS } from '../protocol-field.ts';
import { begin } from './actions.ts';
import { inForce } from './dangers.ts';
import { ahead, bearing, confine } from './ground.ts';
import { hpFactorOf, wavesPastTheKing } from './schedule.ts';
import { keepOnly, newId, ticks, type Arena, type Arrival, type Enemy } from './state.ts';
import type { Nature } from './traits.ts';

const CENTRE = { x: 0, y: 0 };
const RIM_INSET_METRES = 1;

/** The one place where enemies are made, so that all share a shape and the hot loops stay fast. */
export function blankEnemy(kind: EnemyId, nature: Nature): Enemy {
  return {
    id: 0,
    kind,
    nature,
    action: 'walking',
    x: 0,
    y: 0,
    facing: 0,
    radius: 0,
    hp: 0,
    maxHp: 0,
    status: 0,
    actionAt: 0,
    actionUntil: 0,
    strikesLeft: 0,
    landedAt: 0,
    readyAt: 0,
    slideX: 0,
    slideY: 0,
    flashUntil: 0,
    nettedUntil: 0,
    slowedUntil: 0,
    ralliedUntil: 0,
    bladesAt: 0,
    flamesAt: 0,
  };
}

function tourVeterans({ state, tables: { tour } }: Arena): number {
  if (!state.tour) return 0;
  const fierce = state.tour.fierce ? tour.fierce.veteranShare : 0;
  return tour.veteranShare + itemAt(tour.veteransByWave, state.wave - 1) + fierce;
}

function veteranShare(world: Arena): number {
  const { dangers, endless } = world.tables;
  const byDanger = inForce(world, 'veterans') ? dangers.veterans.share : 0;
  return byDanger + tourVeterans(world) + endless.veteransPerWave * wavesPastTheKing(world.state.wave);
}

export function spawn(world: Arena, kind: EnemyId, { x, y }: Point): Enemy {
  const { state, tables } = world;
  const breed = tables.enemies[kind];
  const { veterans } = tables.dangers;
  const veteran = breed.rank !== 'boss' && chance(state.random, veteranShare(world));
  const veteranHpFactor = veterans.hpFactor + tables.endless.veteranHpPerWave * wavesPastTheKing(state.wave);
  const enemy = blankEnemy(kind, state.natures[kind]);
  enemy.id = newId(world);
  enemy.x = x;
  enemy.y = y;
  enemy.facing = bearing(enemy, state.hero);
  enemy.radius = breed.radiusMetres * (veteran ? veterans.sizeFactor : 1);
  enemy.maxHp = breed.hp * hpFactorOf(world) * (veteran ? veteranHpFactor : 1) * state.build.dials.enemyHp;
  enemy.hp = enemy.maxHp;
  enemy.status = veteran ? STATUS.veteran : 0;
  state.enemies.push(enemy);
  return enemy;
}

/** An arrival waits for as long as the hero stands by its spot. */
export function admitArrivals(world: Arena): void {
  const { state, tables } = world;
  keepOnly(state.arrivals, (arrival) => {
    if (state.tick < arrival.endsAt || distance(arrival, state.hero) < tables.arena.clearMetres) return true;
    const enemy = spawn(world, arrival.kind, arrival);
    enemy.facing = arrival.facing;
    if (arrival.marching) enemy.action = 'marching';
    else if (arrival.marked) begin(world, enemy, 'rising', tables.arena.riseSeconds);
    for (const trait of enemy.nature.traits) trait.arrive?.(world, enemy);
    return false;
  });
  state.peakEnemies = Math.max(state.peakEnemies, state.enemies.length);
}

type Spot = Pick<Arrival, 'x' | 'y'> & Partial<Pick<Arrival, 'facing' | 'marching'>>;

function several<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** As many circles, one inside the other, as the count needs. */
function circles(world: Arena, centre: Point, metres: number, inward: number, count: number): Spot[] {
  const { rankMetres } = world.tables.arena;
  const depth = Math.ceil(count / Math.max(1, (TAU * metres) / (rankMetres * 0.7)));
  const start = uniform(world.state.random, 0, TAU);
  return several(count, (index) =>
    ahead(centre, start + (TAU * index) / count, metres - inward * rankMetres * (index % depth)),
  );
}

/** Roughly toward the open sand, so that a formation fits. */
function openSide({ state, tables }: Arena): number {
  const room = 1 - hypot(state.hero.x, state.hero.y) / tables.arena.radiusMetres;
  return bearing(state.hero, CENTRE) + uniform(state.random, -Math.PI, Math.PI) * room;
}

function line(world: Arena, count: number): Spot[] {
  const { ringMetres, rankMetres } = world.tables.arena;
  const side = openSide(world);
  const abreast = Math.min(count, Math.ceil((ringMetres * 2) / rankMetres));
  return several(count, (index) => {
    const middle = ahead(world.state.hero, side, ringMetres + Math.floor(index / abreast) * rankMetres);
    const place = ahead(middle, side + Math.PI / 2, ((index % abreast) - (abreast - 1) / 2) * rankMetres);
    return { ...place, facing: side + Math.PI, marching: true };
  });
}

/** The sunflower's angle, which packs a clump evenly. */
const GOLDEN_RADIANS = 2.399963;

function pincer(world: Arena, count: number): Spot[] {
  const { ringMetres, rankMetres } = world.tables.arena;
  const side = openSide(world) + Math.PI / 2;
  return several(count, (index) => {
    const jaw = ahead(world.state.hero, side + Math.PI * (index % 2), ringMetres);
    const place = Math.floor(index / 2);
    return ahead(jaw, place * GOLDEN_RADIANS, (Math.sqrt(place) * rankMetres) / 2);
  });
}

function markedSpots(world: Arena, formation: Formation, count: number): Spot[] {
  const { hero, random } = world.state;
  const { ringMetres, radiusMetres } = world.tables.arena;
  if (formation === 'ring') return circles(world, hero, ringMetres, -1, count);
  if (formation === 'rim') return circles(world, CENTRE, radiusMetres - RIM_INSET_METRES, 1, count);
  if (formation === 'line') return line(world, count);
  if (formation === 'pincer') return pincer(world, count);
  return several(count, () => ahead(hero, uniform(random, 0, TAU), ringMetres * uniform(random, 0.7, 1.2)));
}

function expect(world: Arena, kind: EnemyId, spot: Spot, marked: boolean, seconds: number): void {
  const { arrivals, hero, tick } = world.state;
  confine(spot, world.tables.arena.radiusMetres - RIM_INSET_METRES);
  const { x, y, facing = bearing(spot, hero), marching = false } = spot;
  arrivals.push({
    id: newId(world),
    x,
    y,
    bornAt: tick,
    endsAt: tick + ticks(seconds),
    kind,
    facing,
    marked,
    marching,
  });
}

function gatePlace({ tables }: Arena, gate: number): Point {
  return ahead(CENTRE, itemAt(GATE_RADIANS, gate), tables.arena.radiusMetres - RIM_INSET_METRES);
}

/** Nearest first, so that the action stays where the player can see it. */
function openGates(world: Arena): number[] {
  const gap = (gate: number): number => distance(gatePlace(world, gate), world.state.hero);
  const gates = [...GATE_RADIANS.keys()].sort((a, b) => gap(a) - gap(b));
  const open = gates.filter((gate) => gap(gate) >= world.tables.arena.gateClearMetres);
  return open.length > 0 ? open : gates.slice(-1);
}

function throughGate(world: Arena, enemy: EnemyId, formation: Formation, count: number, gate: number): void {
  const { gateAbreast, gateGapSeconds } = world.tables.arena;
  const abreast = Math.min(count, gateAbreast);
  const width = world.tables.enemies[enemy].radiusMetres * 2;
  for (let index = 0; index < count; index++) {
    const aside = ((index % abreast) - (abreast - 1) / 2) * width;
    const spot = ahead(gatePlace(world, gate), itemAt(GATE_RADIANS, gate) + Math.PI / 2, aside);
    expect(world, enemy, spot, false, Math.floor(index / abreast) * gateGapSeconds);
  }
  if (count > 0) world.emit({ type: 'entered', enemy, formation, count, gate });
}

export function roomOnTheSand({ state, tables }: Arena): number {
  return tables.arena.mostEnemies - state.enemies.length - state.arrivals.length;
}

export function sendIn(world: Arena, enemy: EnemyId, formation: Formation, wanted: number): void {
  const { state, tables } = world;
  const count = Math.min(Math.round(wanted), roomOnTheSand(world));
  if (count <= 0) return;
  if (formation === 'gates') {
    const gates = openGates(world);
    for (const [place, gate] of gates.entries()) {
      throughGate(world, enemy, formation, Math.ceil((count - place) / gates.length), gate);
    }
  } else if (formation === 'pack') {
    const gates = openGates(world);
    const kingly = state.natures[enemy].boss && gates.includes(0);
    throughGate(world, enemy, formation, count, kingly ? 0 : pick(state.random, gates.slice(0, 2)));
  } else {
    for (const spot of markedSpots(world, formation, count))
      expect(world, enemy, spot, true, tables.arena.markSeconds);
    world.emit({ type: 'entered', enemy, formation, count, gate: null });
  }
}
