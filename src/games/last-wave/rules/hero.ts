/** The hero's walk, dodge and health. */
import { atan2, hypot, type Point } from '../../../sim/maths.ts';
import type { Threat } from '../protocol-field.ts';
import { FULL_STICK } from '../protocol.ts';
import { advance, ahead, bearing, enemiesWithin } from './ground.ts';
import { blast } from './harm.ts';
import { heal } from './spoils.ts';
import { note, TICK_SECONDS, ticks, type Arena } from './state.ts';

function isHeld({ state }: Arena): boolean {
  return state.tick <= state.hero.heldUntil && state.hero.heldUntil > 0;
}

export function heldBy(world: Arena): 'rooted' | 'stunned' | null {
  return isHeld(world) ? world.state.hero.hold : null;
}

export function dodge(world: Arena): void {
  const { state, tables } = world;
  const { hero, tick } = state;
  if (tick < hero.dodgeReadyAt || isHeld(world) || state.build.dials.dodge === 0) return;
  if (hero.stickX !== 0 || hero.stickY !== 0) hero.heading = atan2(hero.stickY, hero.stickX);
  hero.dodgeUntil = tick + ticks(tables.body.dodgeSeconds);
  hero.evadeUntil = tick + ticks(tables.body.invulnerableSeconds);
  hero.dodgeReadyAt = tick + ticks(state.build.stats['dodge-cooldown']);
  for (const id of state.build.perks) state.perkTraits[id].dodged?.(world);
  note(world, 'dodges');
  world.emit({ type: 'dodged', radians: hero.heading });
}

export function moveHero(world: Arena): void {
  const { state, tables } = world;
  const { hero, build } = state;
  const lean = Math.min(1, hypot(hero.stickX, hero.stickY) / FULL_STICK);
  if (state.tick <= hero.dodgeUntil) {
    hero.speed =
      (tables.body.dodgeMetres * build.dials.dodge) / ticks(tables.body.dodgeSeconds) / TICK_SECONDS;
  } else if (lean === 0 || isHeld(world)) {
    hero.speed = 0;
  } else {
    hero.heading = atan2(hero.stickY, hero.stickX);
    hero.speed = build.stats['move-speed'] * lean * hero.wading;
  }
  advance(hero, hero.heading, hero.speed * TICK_SECONDS);
  if (hero.speed > 0 || isHeld(world)) hero.movedAt = state.tick;
  if (hero.pose && state.tick >= hero.pose.endsAt) hero.pose = null;
  heal(world, build.stats.regeneration * TICK_SECONDS);
}

/** Those in the hero's way slow the next step. Those behind do not. */
export function wade(world: Arena): void {
  const { hero } = world.state;
  const { radiusMetres, wadeShare, slowestShare } = world.tables.body;
  const inTheWay = enemiesWithin(world, ahead(hero, hero.heading, radiusMetres), radiusMetres).length;
  hero.wading = Math.max(slowestShare, 1 - inTheWay * wadeShare);
}

/** Returns false for a blow that a dodge avoided. One that follows another too closely connects, but does no harm. */
export function hurtHero(world: Arena, by: Threat, blow: number, from: Point): boolean {
  const { state, tables } = world;
  const { hero, build, tick } = state;
  if (state.phase !== 'wave') return false;
  if (tick <= hero.evadeUntil) {
    noteEvasion(world);
    return false;
  }
  if (tick < hero.graceUntil) return true;
  let through = build.dials.taken;
  for (const id of build.perks) through *= state.perkTraits[id].guard?.(world, from) ?? 1;
  hero.graceUntil = tick + ticks(tables.body.graceSeconds);
  if (through === 0) return true;
  const damage = Math.round((blow * through) / (1 + tables.body.reliefPerArmour * build.stats.armour));
  hero.hp = Math.max(0, hero.hp - damage);
  state.hurtThisWave = true;
  note(world, 'damage-taken', damage);
  world.emit({ type: 'hurt', by, damage, radians: bearing(from, hero) });
  if (hero.hp < 1 && !build.perks.some((id) => state.perkTraits[id].saves?.(world))) fall(world, by);
  return true;
}

function noteEvasion(world: Arena): void {
  const { hero } = world.state;
  if (hero.evadedAt === hero.evadeUntil) return;
  hero.evadedAt = hero.evadeUntil;
  note(world, 'evasions');
  world.emit({ type: 'evaded' });
}

function fall(world: Arena, by: Threat): void {
  const { state } = world;
  state.hero.hp = 0;
  state.phase = 'lost';
  state.cause = by;
  world.emit({ type: 'fell', by });
}

export function deflects(world: Arena, by: Threat, from: Point): boolean {
  const { build, perkTraits } = world.state;
  return build.perks.some((id) => perkTraits[id].deflects?.(world, by, from));
}

/** Sets off the hero's thorns. */
export function prick(world: Arena): void {
  const { hero, build } = world.state;
  const { thornsMetres, thornsKnockBack } = world.tables.body;
  if (build.stats.thorns === 0) return;
  blast(world, 'thorns', hero, thornsMetres, build.stats.thorns * build.stats.damage, thornsKnockBack);
}

/** Answers a blow of this tick, and lets the perks work. It comes after all blows, when the crowd is in order again. */
export function bristle(world: Arena, hpBefore: number): void {
  const { hero, build, perkTraits } = world.state;
  if (hero.hp < hpBefore) {
    prick(world);
    for (const id of build.perks) perkTraits[id].struck?.(world);
  }
  for (const id of build.perks) perkTraits[id].tick?.(world);
}

export function holdHero(world: Arena, by: 'rooted' | 'stunned', seconds: number): void {
  const { hero, tick } = world.state;
  if (tick <= hero.immuneUntil) return;
  hero.hold = by;
  hero.heldUntil = tick + ticks(seconds);
  hero.immuneUntil = hero.heldUntil + ticks(world.tables.body.immuneSeconds);
  world.emit({ type: 'held', by });
}
