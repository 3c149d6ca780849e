/** What every enemy does in a tick: march, close in, wind up, strike and rest. */
import { atan2, cos, distance, hypot, sin, type Point } from '../../../sim/maths.ts';
import type { EnemyRow, GarrisonId } from '../content/enemies.ts';
import type { Tables } from '../content/tables.ts';
import type { Action } from '../protocol-field.ts';
import { keepClear, type Site } from '../protocol-map.ts';
import { waySouth, wayTo } from '../protocol-ways.ts';
import { standingBuildings } from './buildings.ts';
import { landBlow } from './enemy-blows.ts';
import { isRecovering, postOf } from './garrisons.ts';
import { holdBack, standingBulwarks } from './ground.ts';
import { chooseQuarry } from './quarry.ts';
import { TICK_SECONDS, ticks, type Enemy, type Match } from './state.ts';
import { traitOf } from './traits.ts';

const THINK_EVERY_TICKS = 5;
/** It starts a blow at this share of its reach, so that a jostle or half a step back does not spoil it. */
const CLOSE_SHARE = 0.75;
/** The share of a shove that one tick plays out. */
const SLIDE_SHARE = 0.4;
const AT_POST_METRES = 0.3;
/** This near its goal, an enemy looks at every step, so as not to walk past it. */
const NEARLY_METRES = 2;
/** A chilled enemy's action stands still for its share of each so many ticks. */
const CHILL_TICKS = 10;
const SOUTH = Math.PI / 2;

/** 0 for an action that has no end. */
export function actionTicks(tables: Tables, { kind, action }: Enemy): number {
  if (action === 'walking' || action === 'standing') return 0;
  if (action === 'rising') return ticks(tables.horde.riseSeconds);
  const { windUpSeconds, restSeconds } = tables.enemies[kind];
  return ticks(action === 'winding-up' ? windUpSeconds : restSeconds);
}

function begin(enemy: Enemy, action: Action): void {
  enemy.action = action;
  enemy.elapsed = 0;
}

const chillOf = ({ state }: Match, enemy: Enemy): number =>
  state.tick < enemy.chilledUntil ? enemy.chill : 0;

function strideOf(match: Match, enemy: Enemy, row: EnemyRow): number {
  const pace = traitOf(match.tables, enemy.trait).paceFactor * (1 - chillOf(match, enemy));
  return row.metresPerSecond * pace * TICK_SECONDS;
}

function stepToward(match: Match, enemy: Enemy, row: EnemyRow, { x, y }: Point): void {
  if (match.state.tick < enemy.heldUntil) return begin(enemy, 'standing');
  const dx = x - enemy.x;
  const dy = y - enemy.y;
  const away = hypot(dx, dy);
  const share = away === 0 ? 0 : Math.min(1, strideOf(match, enemy, row) / away);
  enemy.x += dx * share;
  enemy.y += dy * share;
  enemy.facing = atan2(dy, dx);
  enemy.action = 'walking';
}

const thinks = ({ state }: Match, { id }: Enemy): boolean => (state.tick + id) % THINK_EVERY_TICKS === 0;

/** Finding the way was most of a valley's cost, so there an enemy walks straight on between two thoughts. */
function walksOn(match: Match, enemy: Enemy, row: EnemyRow): boolean {
  if (match.state.layout.obstacles.length === 0 || enemy.action !== 'walking' || thinks(match, enemy))
    return false;
  if (match.state.tick < enemy.heldUntil) return false;
  const metres = strideOf(match, enemy, row);
  enemy.x += cos(enemy.facing) * metres;
  enemy.y += sin(enemy.facing) * metres;
  return true;
}

function makeFor(match: Match, enemy: Enemy, row: EnemyRow, goal: Point): void {
  const nearly = Math.abs(goal.x - enemy.x) + Math.abs(goal.y - enemy.y) < NEARLY_METRES;
  if (nearly || !walksOn(match, enemy, row))
    stepToward(match, enemy, row, wayTo(match.state.layout, enemy, goal));
}

function closeIn(match: Match, enemy: Enemy, row: EnemyRow, target: Point, radius: number): void {
  const near = Math.max(row.reachMetres * CLOSE_SHARE, row.radiusMetres + AT_POST_METRES);
  if (hypot(enemy.x - target.x, enemy.y - target.y) - radius > near)
    return makeFor(match, enemy, row, target);
  enemy.facing = atan2(target.y - enemy.y, target.x - enemy.x);
  begin(enemy, 'winding-up');
}

function returnToPost(match: Match, enemy: Enemy, row: EnemyRow, garrison: GarrisonId): void {
  const post = postOf(match, garrison, enemy.kind, enemy.post);
  if (distance(enemy, post) > AT_POST_METRES) return makeFor(match, enemy, row, post);
  enemy.facing = SOUTH;
  begin(enemy, 'standing');
}

function pursue(match: Match, enemy: Enemy, row: EnemyRow): void {
  const { state, tables } = match;
  const { sites } = state.layout;
  const hero = enemy.targetSeat === null ? undefined : state.heroes[enemy.targetSeat];
  const site = enemy.targetSite && state.sites[enemy.targetSite].building ? sites[enemy.targetSite] : null;
  if (hero && hero.hp > 0) closeIn(match, enemy, row, hero, tables.hero.radiusMetres);
  else if (site) closeIn(match, enemy, row, site, site.radius);
  else if (enemy.garrison) returnToPost(match, enemy, row, enemy.garrison);
  else if (sites.core.y - enemy.y < tables.horde.closeInMetres) makeFor(match, enemy, row, sites.core);
  else if (!walksOn(match, enemy, row))
    stepToward(match, enemy, row, waySouth(state.layout, enemy, enemy.lane));
}

function slide(enemy: Enemy): void {
  if (enemy.slideX === 0 && enemy.slideY === 0) return;
  const share = hypot(enemy.slideX, enemy.slideY) < 0.05 ? 1 : SLIDE_SHARE;
  enemy.x += enemy.slideX * share;
  enemy.y += enemy.slideY * share;
  enemy.slideX -= enemy.slideX * share;
  enemy.slideY -= enemy.slideY * share;
}

function act(match: Match, enemy: Enemy, buildings: readonly Site[]): void {
  const { state, tables } = match;
  slide(enemy);
  if (state.tick < enemy.staggerUntil) return;
  const lasts = actionTicks(tables, enemy);
  if (lasts > 0 && state.tick % CHILL_TICKS < chillOf(match, enemy) * CHILL_TICKS) return;
  if (lasts > 0 && ++enemy.elapsed < lasts) return;
  if (enemy.action === 'winding-up') {
    landBlow(match, enemy);
    return begin(enemy, 'recovering');
  }
  if (lasts > 0 || thinks(match, enemy)) chooseQuarry(match, enemy, buildings);
  pursue(match, enemy, tables.enemies[enemy.kind]);
}

function mendGuard(match: Match, guard: Enemy, garrison: GarrisonId): void {
  if (guard.hp === guard.maxHp || !isRecovering(match, garrison)) return;
  const mended = guard.maxHp * match.tables.guarding.recoverShare * TICK_SECONDS;
  guard.hp = Math.min(guard.maxHp, guard.hp + mended);
}

/** Heroes are walls to the crowd and are never pushed by it, which lets a guest predict its own walk. */
function jostle(match: Match, astir: readonly Enemy[]): void {
  const { state, tables } = match;
  const walls = standingBulwarks(match);
  const { crowd, layout } = state;
  crowd.clear();
  for (const { x, y, kind, action } of astir) {
    const { radiusMetres, cost } = tables.enemies[kind];
    crowd.add(x, y, radiusMetres, action === 'walking' ? 1 : 0, 1 / cost);
  }
  for (const hero of state.heroes) if (hero.hp > 0) crowd.add(hero.x, hero.y, tables.hero.radiusMetres, 0, 0);
  crowd.separate();
  let body = 0;
  for (const enemy of astir) {
    enemy.x = crowd.x[body] ?? 0;
    enemy.y = crowd.y[body++] ?? 0;
    for (const wall of walls) holdBack(match, wall, enemy);
    keepClear(layout, enemy, tables.enemies[enemy.kind].radiusMetres);
  }
}

/** One that a snare has stopped stands too, and must walk on to its post once it is free. */
function isSettled({ state }: Match, { action, heldUntil, staggerUntil }: Enemy): boolean {
  return action === 'standing' && (heldUntil === 0 || state.tick > Math.max(heldUntil, staggerUntil));
}

function clearDead({ state }: Match): void {
  if (state.enemies.some(({ hp }) => hp <= 0)) state.enemies = state.enemies.filter(({ hp }) => hp > 0);
}

export function moveHorde(match: Match): void {
  const { state } = match;
  clearDead(match);
  const buildings = standingBuildings(state);
  const astir: Enemy[] = [];
  for (const enemy of state.enemies) {
    const { garrison } = enemy;
    if (garrison) mendGuard(match, enemy, garrison);
    const asleep = garrison !== null && !state.sites[garrison].awake;
    if (asleep && isSettled(match, enemy)) continue;
    act(match, enemy, buildings);
    // Guards on their way back pass through each other, or two could block each other's posts for good.
    if (asleep) keepClear(state.layout, enemy, match.tables.enemies[enemy.kind].radiusMetres);
    else if (enemy.hp > 0) astir.push(enemy);
  }
  // Thorns kill an enemy in its own turn.
  clearDead(match);
  if (astir.length > 0) jostle(match, astir);
}
