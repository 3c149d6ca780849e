/** What threatens the hero apart from enemies' bodies: missiles, warned circles, embers and the arena's traps. */
import { isIdOf } from '../../../sim/ids.ts';
import { distance, TAU } from '../../../sim/maths.ts';
import { fraction, uniform } from '../../../sim/random.ts';
import { plateRadians } from '../content/arena.ts';
import { launch, onTheBeat, warn } from './dangers.ts';
import { metresToPillar } from './clearings.ts';
import { advance, ahead, confine, enemiesAlong, enemiesWithin, inLane } from './ground.ts';
import { hurt } from './harm.ts';
import { deflects, holdHero, hurtHero } from './hero.ts';
import { keepOnly, newId, TICK_SECONDS, ticks, type Arena, type Missile, type Peril } from './state.ts';

const CENTRE = { x: 0, y: 0 };
/** The hero's place in a chariot's list of those that it has run over. */
const HERO_ID = 0;

export function armTraps(world: Arena): void {
  const { setup, state, tables } = world;
  if (setup.hazard === null) return;
  const trap = tables.hazards[setup.hazard];
  if (!onTheBeat(world, trap.everySeconds)) return;
  const beat = Math.round((state.tick - state.phaseAt) / ticks(trap.everySeconds));
  for (let index = 0; index < trap.count; index++) {
    const radians = uniform(state.random, 0, TAU);
    if (setup.hazard === 'spikes') {
      const plate = ahead(CENTRE, plateRadians(index, trap.count), tables.traps.plateRingMetres);
      if (index % 2 === beat % 2) warn(world, 'spikes', plate, trap);
    } else if (setup.hazard === 'geysers') {
      const vent = ahead(
        state.hero,
        radians,
        tables.traps.geyserSpreadMetres * Math.sqrt(fraction(state.random)),
      );
      confine(vent, tables.arena.radiusMetres - 1);
      warn(world, 'geysers', vent, trap);
    } else {
      const start = ahead(state.hero, radians, -metresToWall(world, state.hero, radians + Math.PI));
      warn(world, 'chariots', start, trap, radians);
    }
  }
}

export function metresToWall({ tables }: Arena, from: { x: number; y: number }, radians: number): number {
  const way = ahead(CENTRE, radians, 1);
  const along = from.x * way.x + from.y * way.y;
  const { radiusMetres } = tables.arena;
  const room = radiusMetres * radiusMetres - from.x * from.x - from.y * from.y;
  return Math.max(0, Math.sqrt(Math.max(0, along * along + room)) - along);
}

function launchChariot(world: Arena, { x, y, facing, metres, damage }: Peril): void {
  launch(world, {
    x,
    y,
    facing,
    speed: world.tables.traps.chariotMetresPerSecond,
    radius: metres,
    range: metresToWall(world, { x, y }, facing),
    kind: 'chariot',
    by: 'chariots',
    damage,
  });
}

function spring(world: Arena, peril: Peril): void {
  const { state, tables } = world;
  const { by, x, y, metres } = peril;
  world.emit({ type: 'impact', by, x, y, metres });
  if (by === 'chariots') return launchChariot(world, peril);
  const met = distance(peril, state.hero) <= metres + tables.body.radiusMetres;
  const thrown = isIdOf(tables.enemies, by) && tables.enemies[by].gait === 'keep-away';
  if (met && !(thrown && deflects(world, by, peril))) hurtHero(world, by, peril.damage, peril);
  if (isIdOf(state.natures, by)) for (const trait of state.natures[by].traits) trait.impact?.(world, peril);
  if (!isIdOf(tables.hazards, by)) return;
  for (const enemy of enemiesWithin(world, peril, metres))
    hurt(world, enemy, by, tables.hazards[by].enemyDamage, null);
  if (by !== 'geysers') return;
  const endsAt = state.tick + ticks(tables.traps.emberSeconds);
  state.embers.push({ id: newId(world), x, y, bornAt: state.tick, endsAt, radius: metres });
}

export function springPerils(world: Arena): void {
  const { state, tables } = world;
  keepOnly(state.perils, (peril) => {
    if (state.tick < peril.endsAt) return true;
    spring(world, peril);
    return false;
  });
  keepOnly(state.embers, (patch) => {
    if (distance(patch, state.hero) <= patch.radius)
      hurtHero(world, 'embers', tables.traps.emberDamage, patch);
    return state.tick < patch.endsAt;
  });
}

function trample(world: Arena, chariot: Missile, stride: number): void {
  const { enemyDamage } = world.tables.hazards.chariots;
  for (const enemy of enemiesAlong(world, chariot, ahead(chariot, chariot.facing, stride), chariot.radius)) {
    if (chariot.struck.includes(enemy.id)) continue;
    chariot.struck.push(enemy.id);
    hurt(world, enemy, 'chariots', enemyDamage, chariot.facing, chariot.radius);
  }
}

export function flyMissiles(world: Arena): void {
  const { state, tables } = world;
  keepOnly(state.missiles, (missile) => {
    const stride = missile.speed * TICK_SECONDS;
    const light = missile.kind !== 'chariot';
    if (light && metresToPillar(world, missile, 0) <= stride) {
      world.emit({ type: 'bolt-stopped', x: missile.x, y: missile.y });
      return false;
    }
    const met = inLane(missile, stride, missile.radius, state.hero, tables.body.radiusMetres);
    if (met && !missile.struck.includes(HERO_ID)) {
      if (light && deflects(world, missile.by, missile)) return false;
      missile.struck.push(HERO_ID);
      const connected = hurtHero(world, missile.by, missile.damage, missile);
      if (connected && missile.kind === 'snare') holdHero(world, 'rooted', tables.horde.rootSeconds);
      if (connected && light) return false;
    }
    if (!light) trample(world, missile, stride);
    advance(missile, missile.facing, stride);
    missile.flown += stride;
    return (
      stride > 0 &&
      missile.flown < missile.range &&
      distance(missile, CENTRE) <= tables.arena.radiusMetres + 1
    );
  });
}
