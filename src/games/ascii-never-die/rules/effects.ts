/** Buffs and debuffs: putting them on, bearing them for a turn, and wearing them off. */
import { chance } from '../../../sim/random.ts';
import type { EffectId } from '../content/effects.ts';
import type { Tables } from '../content/tables.ts';
import type { Side } from '../protocol.ts';
import { note } from './log.ts';
import type { Fight, Fighter, Ring, SavedFighter, Sway } from './state.ts';
import { heal, wound } from './vitals.ts';

export const CALM: Sway = { dealt: 1, taken: 1, miss: 0, dodge: 0, muted: false };

function sideOf(fight: Fight, fighter: Fighter): Side {
  return fighter === fight.body ? 'foe' : 'hero';
}

export function swayOf({ effects }: SavedFighter, tables: Tables): Sway {
  if (effects.length === 0) return CALM;
  const sway = { dealt: 1, taken: 1, miss: 0, dodge: 0, muted: false };
  for (const { id, stacks } of effects) {
    const effect = tables.effects[id];
    sway.dealt += effect.dealt * stacks;
    sway.taken += effect.taken * stacks;
    sway.miss += effect.miss * stacks;
    sway.dodge += effect.dodge * stacks;
    sway.muted ||= effect.mutes;
  }
  return sway;
}

export function powerOf({ sheet }: Fighter): number {
  return Math.max(sheet.attack, sheet.spell);
}

function putOn(ring: Ring, fight: Fight, bearer: Fighter, id: EffectId, rounds: number, power: number): void {
  let borne = bearer.effects.find((effect) => effect.id === id);
  if (!borne) {
    borne = { id, stacks: 0, rounds, power };
    bearer.effects.push(borne);
  }
  borne.stacks = Math.min(ring.tables.effects[id].mostStacks, borne.stacks + 1);
  borne.rounds = rounds;
  bearer.sway = swayOf(bearer, ring.tables);
  note(ring, {
    type: 'effect',
    foe: fight.foe.id,
    who: sideOf(fight, bearer),
    effect: id,
    stacks: borne.stacks,
  });
}

export function grant(ring: Ring, fight: Fight, bearer: Fighter, id: EffectId): void {
  // The turn that is now ending does not count.
  putOn(ring, fight, bearer, id, ring.tables.effects[id].rounds + 1, powerOf(bearer));
}

export function inflict(ring: Ring, fight: Fight, from: Fighter, bearer: Fighter, id: EffectId): void {
  if (bearer.hp === 0) return;
  const who = sideOf(fight, bearer);
  if ((who === 'foe' && fight.immune === id) || chance(ring.state.random, bearer.sheet.tenacity)) {
    note(ring, { type: 'effect', foe: fight.foe.id, who, effect: id, stacks: 0 });
  } else {
    putOn(ring, fight, bearer, id, ring.tables.effects[id].rounds, powerOf(from));
  }
}

export function isAfflicted({ effects }: Fighter, tables: Tables): boolean {
  return effects.some(({ id }) => !tables.effects[id].good);
}

export function isBuffed({ effects }: Fighter, tables: Tables): boolean {
  return effects.some(({ id }) => tables.effects[id].good);
}

export function cleanse(bearer: Fighter, tables: Tables): void {
  bearer.effects = bearer.effects.filter(({ id }) => tables.effects[id].good);
  bearer.sway = swayOf(bearer, tables);
}

/** Starts a turn. Returns whether the bearer lives, and may act. */
export function bearEffects(ring: Ring, fight: Fight, bearer: Fighter): boolean {
  const foe = fight.foe.id;
  const who = sideOf(fight, bearer);
  let stalledBy: EffectId | null = null;
  for (const { id, stacks, power } of bearer.effects) {
    const { hurts, heals, drains, stall } = ring.tables.effects[id];
    if (hurts > 0) {
      const damage = Math.ceil(hurts * stacks * power);
      note(ring, { type: 'suffer', foe, who, effect: id, damage });
      if (who === 'hero') fight.troubles.effectDamage += damage;
      wound(ring, fight, bearer, damage);
      if (bearer.hp === 0) return false;
    }
    if (heals > 0)
      note(ring, { type: 'heal', foe, who, amount: heal(bearer, heals * stacks * bearer.sheet.maxHp) });
    bearer.mp = Math.max(0, bearer.mp - drains * stacks * bearer.sheet.maxMp);
    if (stall > 0 && chance(ring.state.random, stall * stacks)) stalledBy = id;
  }
  if (stalledBy === null) return true;
  note(ring, { type: 'stall', foe, who, effect: stalledBy });
  if (who === 'hero') fight.troubles.stalls++;
  return false;
}

/** Ends a turn. */
export function wearOff(bearer: Fighter, tables: Tables): void {
  let anyEnded = false;
  for (const effect of bearer.effects) {
    if (--effect.rounds <= 0) anyEnded = true;
  }
  if (!anyEnded) return;
  bearer.effects = bearer.effects.filter(({ rounds }) => rounds > 0);
  bearer.sway = swayOf(bearer, tables);
}
