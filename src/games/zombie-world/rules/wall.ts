/** The wall's four segments and the tower: blows, breaches, rebuilding and repair. */
import { itemAt } from '../../../sim/ids.ts';
import type { Point } from '../../../sim/maths.ts';
import { segmentAt, wallY } from '../content/field.ts';
import { isAlive } from './horde.ts';
import { ticks, type State, type World, type Zombie } from './state.ts';

export function isStanding(state: State, segment: number): boolean {
  return itemAt(state.walls, segment).hp > 0;
}

export function hasIntruder(state: State): boolean {
  return state.zombies.some((zombie) => zombie.inside && isAlive(zombie));
}

export function strikeWall({ state, emit }: World, { x }: Point, blow: number, heavy: boolean): void {
  const segment = segmentAt(x);
  const wall = itemAt(state.walls, segment);
  const damage = state.shieldTicks > 0 ? 0 : blow;
  wall.hp = Math.max(0, wall.hp - damage);
  state.tally.firstBlowTick ??= state.tally.fightTicks;
  emit({ type: 'wall-hit', segment, damage, heavy, x, y: wallY(x) });
  if (wall.hp > 0) return;
  state.tally.breaches++;
  emit({ type: 'breached', segment });
}

export function strikeTower({ state, emit }: World, { type, x, y }: Zombie, damage: number): void {
  if (state.phase === 'over') return;
  state.towerHp = Math.max(0, state.towerHp - damage);
  emit({ type: 'tower-hit', damage, x, y });
  if (state.towerHp > 0) return;
  state.phase = 'over';
  state.felledBy = type;
  emit({ type: 'tower-fell' });
}

export function wallHpLeft({ walls }: State): number {
  return walls.reduce((total, { hp }) => total + hp, 0);
}

export function rebuiltHp({ state, tables }: World): number {
  return Math.min(tables.defences.wallHp, (state.siege ? tables.siege : tables.defences).rebuiltHp);
}

export function rebuildWalls(world: World): void {
  const { state, tables, emit } = world;
  if (hasIntruder(state)) return;
  for (const [segment, wall] of state.walls.entries()) {
    if (wall.hp > 0 || segment === state.siege?.forecast.gap) continue;
    if (++wall.rebuildTicks < ticks(tables.defences.rebuildSeconds)) continue;
    wall.hp = rebuiltHp(world);
    wall.rebuildTicks = 0;
    state.tally.rebuilds++;
    emit({ type: 'rebuilt', segment });
  }
}

/** The standing segments that have lost HP, weakest first. */
export function damagedSegments({ state, tables }: World): number[] {
  const hpOf = (segment: number): number => itemAt(state.walls, segment).hp;
  return [...state.walls.keys()]
    .filter((segment) => hpOf(segment) > 0 && hpOf(segment) < tables.defences.wallHp)
    .sort((a, b) => hpOf(a) - hpOf(b));
}

export function mend({ state, tables, emit }: World, segment: number, hp: number): void {
  const wall = itemAt(state.walls, segment);
  wall.hp = Math.min(tables.defences.wallHp, wall.hp + hp);
  emit({ type: 'mended', segment });
}
