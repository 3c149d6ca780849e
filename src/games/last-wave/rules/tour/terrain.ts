/** What each arena does in a tick, once the bodies have been parted. */
import { atan2, distance, hypot } from '../../../../sim/maths.ts';
import { isWater, type ArenaId } from '../../content/arenas.ts';
import { STATUS } from '../../protocol-field.ts';
import { crash } from '../actions.ts';
import { kindle } from '../fires.ts';
import { keepOffPillars, metresToPillar } from '../clearings.ts';
import { advance, ahead } from '../ground.ts';
import { note, TICK_SECONDS, ticks, type Arena } from '../state.ts';

/** A charger this near a pillar's face has hit it. */
const CRASH_METRES = 0.3;

function temple(world: Arena): void {
  const { state, tables } = world;
  keepOffPillars(world, state.hero, tables.body.radiusMetres);
  for (const enemy of state.enemies) {
    const charging = enemy.action === 'striking' && tables.enemies[enemy.kind].attack.kind === 'pounce';
    // A boss's weakness is its own affair.
    if (charging && !enemy.nature.boss && metresToPillar(world, enemy, enemy.radius) <= CRASH_METRES)
      crash(world, enemy, tables.arenas.temple.stunSeconds);
    keepOffPillars(world, enemy, enemy.radius);
  }
}

export function currentOf({ state }: Arena): 1 | -1 {
  return state.wave % 2 === 0 ? -1 : 1;
}

/** Returns whether the body is in the water. */
function carry(world: Arena, body: { x: number; y: number }, give: number): boolean {
  const { arena, arenas } = world.tables;
  const radians = atan2(body.y, body.x);
  if (!isWater(arenas.flood, arena.radiusMetres, radians, hypot(body.x, body.y))) return false;
  const metres = arenas.flood.currentMetresPerSecond * TICK_SECONDS * give;
  advance(body, radians + (currentOf(world) * Math.PI) / 2, metres);
  return true;
}

function flood(world: Arena): void {
  const { hero, enemies, tick } = world.state;
  if (carry(world, hero, 1)) hero.wading *= world.tables.arenas.flood.heroSpeedFactor;
  for (const enemy of enemies) {
    enemy.status &= ~STATUS.soaked;
    if (!carry(world, enemy, enemy.nature.boss ? 0 : 1)) continue;
    enemy.status |= STATUS.soaked;
    enemy.slowedUntil = Math.max(enemy.slowedUntil, tick + 2);
  }
}

function pit(world: Arena): void {
  const { hero, fixtures, phase } = world.state;
  const { spill, downSeconds } = world.tables.arenas.pit;
  for (const brazier of fixtures) {
    if (brazier.kind !== 'brazier') continue;
    brazier.progress = Math.min(1, brazier.progress + 1 / ticks(downSeconds));
    const kicked = hero.speed > 0 && distance(hero, brazier) <= brazier.metres;
    if (brazier.progress < 1 || !kicked || phase !== 'wave') continue;
    brazier.progress = 0;
    brazier.facing = hero.heading;
    for (let patch = 0; patch < spill.count; patch++)
      kindle(world, 'brazier', ahead(brazier, hero.heading, spill.metres * (0.5 + patch * 1.4)), spill);
    note(world, 'kicks');
    world.emit({ type: 'brazier-kicked', x: brazier.x, y: brazier.y, radians: hero.heading });
  }
}

const TERRAINS: Record<ArenaId, (world: Arena) => void> = { temple, flood, pit };

export function workTerrain(world: Arena): void {
  if (world.state.tour) TERRAINS[world.state.tour.arena](world);
}
