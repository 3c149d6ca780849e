/** What the team's blows do to enemies. */
import { itemAt } from '../../../sim/ids.ts';
import { cos, distance, sin, type Point } from '../../../sim/maths.ts';
import { perked } from '../protocol-kit.ts';
import type { Harm } from '../protocol.ts';
import { markFighting } from './chronicle.ts';
import { slay } from './deaths.ts';
import { isBeyondLeash, wake, wardOf } from './garrisons.ts';
import { bearing } from './reach.ts';
import { isWalking, kitFor, ticks, type Enemy, type Hero, type Match } from './state.ts';
import { isVeiled, traitOf, unveil } from './traits.ts';

const FLASH_TICKS = 3;
const MOST_HITS_REPORTED = 12;

export interface Force {
  readonly by: Harm;
  /** Null for a tower's shot, and a burst. */
  readonly hero: Hero | null;
  readonly damage: number;
  readonly staggerSeconds?: number;
  readonly shoveMetres?: number;
  readonly chillShare?: number;
  readonly chillSeconds?: number;
  /** It kills an enemy that it leaves under this share of its HP. */
  readonly executeShare?: number;
}

/** The living enemies whose bodies `touches` accepts. Blows go by this list, since a death can add to the map. */
export function enemiesWhere(
  { state, tables }: Match,
  touches: (enemy: Enemy, radius: number) => boolean,
): Enemy[] {
  return state.enemies.filter(
    (enemy) => enemy.hp > 0 && touches(enemy, tables.enemies[enemy.kind].radiusMetres),
  );
}

/** Multiplies all of a hero's damage as things stand. `against` is its perk for this sort of target. */
export function mightOf(match: Match, hero: Hero, against: number): number {
  const { perks, hero: body } = kitFor(match, hero);
  const wounded = perks.woundedDamage * (1 - hero.hp / body.hp);
  return perked(body.damageFactor, against + wounded + (isWalking(hero) ? 0 : perks.stillDamage));
}

export function credit({ state }: Match, hero: Hero | null, damage: number): void {
  if (!hero) return;
  hero.tally.damage += damage;
  markFighting(state, hero);
}

function factorAgainst(match: Match, enemy: Enemy, { by, hero }: Force): number {
  const { state, tables } = match;
  const held = state.tick < enemy.heldUntil ? 1 + tables.snare.heldDamageShare : 1;
  if (!hero) return enemy.raider && by !== 'burst' ? held * tables.raids.towerShare : held;
  const { againstRaiders, againstMarchers } = kitFor(match, hero).perks;
  const raids = enemy.raider || tables.enemies[enemy.kind].raids;
  return held * mightOf(match, hero, raids ? againstRaiders : enemy.garrison ? 0 : againstMarchers);
}

/** The share of this blow that does not get through. */
function shareStopped(match: Match, enemy: Enemy, { by, hero }: Force): number {
  if (!enemy.garrison) return 0;
  const ward = by === 'special' ? 0 : wardOf(match, enemy);
  const unanswerable = hero !== null && isBeyondLeash(match, enemy.garrison, hero);
  return unanswerable ? Math.max(ward, match.tables.guarding.leashWard) : ward;
}

function stagger(match: Match, enemy: Enemy, force: Force, radians: number): void {
  const { state, tables } = match;
  const { by, staggerSeconds, shoveMetres = 0 } = force;
  const own = tables.enemies[enemy.kind].staggerResistance;
  const share = Math.max(0, 1 - own - itemAt(tables.resonance, enemy.resonance).staggerResistance);
  if (share === 0 || staggerSeconds === undefined) return;
  const shove = state.tick < enemy.heldUntil ? 0 : shoveMetres * share;
  enemy.staggerUntil = Math.max(enemy.staggerUntil, state.tick + ticks(staggerSeconds * share));
  enemy.slideX += cos(radians) * shove;
  enemy.slideY += sin(radians) * shove;
  // Lesser blows only delay a wind-up. Breaking one is a reason to spend mana on an elite.
  if (by === 'special' && enemy.action === 'winding-up') enemy.action = 'standing';
}

/** Chills do not add up: the deepest holds. */
function chill({ state }: Match, enemy: Enemy, { chillShare = 0, chillSeconds = 0 }: Force): void {
  if (chillShare <= 0 || (state.tick < enemy.chilledUntil && chillShare < enemy.chill)) return;
  enemy.chill = Math.min(1, chillShare);
  enemy.chilledUntil = state.tick + ticks(chillSeconds);
}

function provoke(match: Match, enemy: Enemy, hero: Hero | null): void {
  const { state, tables } = match;
  if (enemy.garrison) wake(match, enemy.garrison);
  if (enemy.raider && hero) enemy.angryUntil = state.tick + ticks(tables.raids.grudgeSeconds);
  const wave = state.waves[enemy.wave - 1];
  if (wave) wave.engagedAt ??= state.tick;
  unveil(match, enemy);
}

export function harmEnemy(match: Match, enemy: Enemy, force: Force, radians: number): void {
  const { state, tables } = match;
  const { id, x, y } = enemy;
  const { by, hero, executeShare = 0 } = force;
  if (enemy.hp <= 0 || (by !== 'special' && isVeiled(match, enemy))) return;
  const ward = shareStopped(match, enemy, force);
  const struck = force.damage * factorAgainst(match, enemy, force);
  const { armour } = traitOf(tables, enemy.trait);
  const wound = Math.max(struck * tables.traitRules.leastShare, struck - armour) * (1 - ward);
  const executed = ward === 0 && wound < enemy.hp && enemy.hp - wound < enemy.maxHp * executeShare;
  const dealt = executed ? enemy.hp : wound;
  const damage = Math.round(dealt);
  credit(match, hero, Math.min(dealt, enemy.hp));
  enemy.hp -= dealt;
  provoke(match, enemy, hero);
  if (enemy.hp <= 0) {
    if (executed && hero) match.emit({ type: 'deed', deed: 'executed', seat: hero.seat, x, y });
    match.emit({ type: 'killed', id, enemy: enemy.kind, by, damage, x, y, radians });
    return slay(match, enemy, force);
  }
  enemy.flashUntil = state.tick + FLASH_TICKS;
  chill(match, enemy, force);
  if (ward === 0) stagger(match, enemy, force, radians);
  if (state.hitsReported++ >= MOST_HITS_REPORTED) return;
  match.emit({ type: 'hit', id, by, damage, warded: ward > 0, x, y, radians });
}

/** Strikes outward from a place, at all within `metres` of it. */
export function harmAround(match: Match, at: Point, metres: number, force: Force): void {
  for (const enemy of enemiesWhere(match, (body, radius) => distance(body, at) <= metres + radius)) {
    harmEnemy(match, enemy, force, bearing(at, enemy));
  }
}
