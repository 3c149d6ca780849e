/** Writes the view's rows. `protocol-field.ts` says what they mean. */
import type { Point } from '../../../sim/maths.ts';
import type { Attack } from '../content/enemies.ts';
import { ENEMY_IDS } from '../content/tables.ts';
import {
  ACTIONS,
  LIST,
  PICKUP_KINDS,
  ROW_LENGTH,
  SHAPES,
  SHOT_KINDS,
  STATUS,
  THREATS,
  ZONE_KINDS,
  type Shape,
  type Threat,
} from '../protocol-field.ts';
import { isAttacking, shareOf } from './actions.ts';
import { metresToPillar } from './clearings.ts';
import { laneLeft } from './enemy-attacks.ts';
import { metresToWall } from './perils.ts';
import type { Arena, Enemy, Weapon } from './state.ts';

/** Of the blades and circles that go with the hero. */
const FIRST_CARRIED_ID = 1;
/** An attack's warning takes its enemy's id plus this, which a 32-bit float still holds exactly. */
const WARNING_ID_OFFSET = 0x800000;

class Rows {
  private start = 0;

  constructor(private readonly cells: Float32Array) {}

  /** Begins a row. `figures` ends it. */
  head(id: number, { x, y }: Point, list: number, kind: number, facing: number): this {
    const { cells, start } = this;
    cells[start] = id;
    cells[start + 1] = x;
    cells[start + 2] = y;
    cells[start + 3] = list;
    cells[start + 4] = kind;
    cells[start + 5] = facing;
    return this;
  }

  figures(first: number, second: number, third = 0, fourth = 0): void {
    const { cells, start } = this;
    cells[start + 6] = first;
    cells[start + 7] = second;
    cells[start + 8] = third;
    cells[start + 9] = fourth;
    this.start = start + ROW_LENGTH;
  }
}

function statusOf(enemy: Enemy, tick: number): number {
  return (
    enemy.status |
    (tick < enemy.flashUntil ? STATUS.flashing : 0) |
    (tick < enemy.nettedUntil ? STATUS.netted : 0) |
    (tick < enemy.slowedUntil ? STATUS.slowed : 0) |
    (tick < enemy.ralliedUntil ? STATUS.rallied : 0)
  );
}

/** A measured hot loop: it writes its cells itself, and looks a name up only when it differs from the last. */
function writeEnemies({ state: { enemies, tick } }: Arena, cells: Float32Array): void {
  let start = 0;
  let kind = 0;
  let action = 0;
  for (const enemy of enemies) {
    if (ENEMY_IDS[kind] !== enemy.kind) kind = ENEMY_IDS.indexOf(enemy.kind);
    if (ACTIONS[action] !== enemy.action) action = ACTIONS.indexOf(enemy.action);
    cells[start] = enemy.id;
    cells[start + 1] = enemy.x;
    cells[start + 2] = enemy.y;
    cells[start + 3] = LIST.enemy;
    cells[start + 4] = kind;
    cells[start + 5] = enemy.facing;
    cells[start + 6] = action;
    cells[start + 7] = tick >= enemy.actionUntil ? 0 : shareOf(tick, enemy.actionAt, enemy.actionUntil);
    cells[start + 8] = enemy.hp / enemy.maxHp;
    cells[start + 9] = statusOf(enemy, tick);
    start += ROW_LENGTH;
  }
}

/** Not `filter`, which would make a call for each of the horde. A stone has a warning of its own. */
function attackersOf({ state: { enemies }, tables }: Arena): Enemy[] {
  const attackers: Enemy[] = [];
  for (const enemy of enemies)
    if (isAttacking(enemy) && tables.enemies[enemy.kind].attack.kind !== 'lob') attackers.push(enemy);
  return attackers;
}

function flownShare({ flown, range }: { flown: number; range: number }): number {
  return flown >= range ? 1 : flown / range;
}

function writeThings({ state }: Arena, rows: Rows): void {
  const { tick } = state;
  for (const shot of state.shots) {
    rows.head(shot.id, shot, LIST.shot, SHOT_KINDS.indexOf(shot.arm), shot.facing);
    rows.figures(shot.radius, flownShare(shot), shot.speed);
  }
  for (const missile of state.missiles) {
    rows.head(missile.id, missile, LIST.shot, SHOT_KINDS.indexOf(missile.kind), missile.facing);
    rows.figures(missile.radius, flownShare(missile), missile.speed);
  }
  for (const pickup of state.pickups) {
    rows.head(pickup.id, pickup, LIST.pickup, PICKUP_KINDS.indexOf(pickup.kind), 0);
    rows.figures(pickup.worth, pickup.flying ? 1 : 0);
  }
  for (const zone of state.zones) {
    rows.head(zone.id, zone, LIST.zone, ZONE_KINDS.indexOf(zone.arm), zone.facing);
    rows.figures(zone.radius, shareOf(tick, zone.bornAt, zone.endsAt), zone.halfArc);
  }
  for (const patch of [...state.embers, ...state.fires]) {
    rows.head(patch.id, patch, LIST.zone, ZONE_KINDS.indexOf('by' in patch ? 'fire' : 'embers'), 0);
    rows.figures(patch.radius, shareOf(tick, patch.bornAt, patch.endsAt), Math.PI);
  }
}

/** A pillar ends a charge or a bolt, but not a thrust. */
function laneOf(world: Arena, enemy: Enemy, attack: Attack): number {
  const open = Math.min(laneLeft(world, enemy, attack), metresToWall(world, enemy, enemy.facing));
  if (attack.kind === 'thrust') return open;
  const radius = attack.kind === 'pounce' ? enemy.radius : 0;
  return Math.min(open, metresToPillar(world, enemy, radius) + radius);
}

function writeWarnings(world: Arena, rows: Rows, attackers: readonly Enemy[]): void {
  const { state, tables } = world;
  const { tick } = state;
  const head = (id: number, thing: Point & { facing: number }, by: Threat): Rows =>
    rows.head(id, thing, LIST.warning, THREATS.indexOf(by), thing.facing);
  const shape = (name: Shape): number => SHAPES.indexOf(name);
  for (const enemy of attackers) {
    const { attack } = tables.enemies[enemy.kind];
    const progress = enemy.action === 'striking' ? 1 : shareOf(tick, enemy.actionAt, enemy.actionUntil);
    const metres = laneOf(world, enemy, attack);
    const cone = attack.kind === 'cut';
    head(enemy.id + WARNING_ID_OFFSET, enemy, enemy.kind);
    rows.figures(shape(cone ? 'cone' : 'lane'), progress, cone ? attack.reachMetres : metres, attack.spread);
  }
  for (const peril of state.perils) {
    const progress = shareOf(tick, peril.bornAt, peril.endsAt);
    head(peril.id, peril, peril.by);
    if (peril.by !== 'chariots') rows.figures(shape('circle'), progress, peril.metres, Math.PI);
    else rows.figures(shape('lane'), progress, metresToWall(world, peril, peril.facing), peril.metres);
  }
  for (const arrival of state.arrivals) {
    if (!arrival.marked) continue;
    const progress = shareOf(Math.min(tick, arrival.endsAt), arrival.bornAt, arrival.endsAt);
    head(arrival.id, arrival, arrival.kind);
    rows.figures(shape('mark'), progress, tables.enemies[arrival.kind].radiusMetres, Math.PI);
  }
}

export function chargeOf({ state }: Arena, { id, arm, waitSeconds, loosed }: Weapon): number {
  const figures = state.build.figures[id];
  const whole = state.armTraits[arm].waitSeconds?.(figures) ?? figures.cooldownSeconds;
  return waitSeconds <= 0 ? 1 : loosed > 0 || waitSeconds >= whole ? 0 : 1 - waitSeconds / whole;
}

export function writeField(world: Arena, lend: (length: number) => Float32Array): Float32Array {
  const { state } = world;
  const { enemies, shots, missiles, pickups, zones, embers, perils, hero, build, weapons, armTraits } = state;
  const rings = weapons.map((weapon) => ({
    arm: weapon.arm,
    blades: armTraits[weapon.arm].blades?.(world, weapon) ?? [],
  }));
  const circles = weapons.filter(({ arm }) => armTraits[arm].surrounds);
  const attackers = attackersOf(world);
  const marks = state.arrivals.filter(({ marked }) => marked);
  const lists = [
    enemies,
    shots,
    missiles,
    pickups,
    zones,
    embers,
    state.fires,
    perils,
    circles,
    attackers,
    marks,
    ...rings.map(({ blades }) => blades),
  ];
  const cells = lend(lists.reduce((total, list) => total + list.length, 0) * ROW_LENGTH);
  const rows = new Rows(cells.subarray(enemies.length * ROW_LENGTH));
  writeEnemies(world, cells);
  writeThings(world, rows);
  writeWarnings(world, rows, attackers);
  let id = FIRST_CARRIED_ID;
  for (const { arm, blades } of rings) {
    for (const blade of blades) {
      rows.head(id++, blade, LIST.shot, SHOT_KINDS.indexOf(arm), blade.facing);
      rows.figures(blade.radius, 0, blade.metresPerSecond);
    }
  }
  for (const weapon of circles) {
    rows.head(id++, hero, LIST.zone, ZONE_KINDS.indexOf(weapon.arm), 0);
    rows.figures(build.figures[weapon.id].areaMetres, chargeOf(world, weapon), Math.PI);
  }
  return cells;
}
