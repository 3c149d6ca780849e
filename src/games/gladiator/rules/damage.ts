/** What a blow is worth, and losing and gaining HP. */
import { TICKS_PER_SECOND } from '../content/tables.ts';
import { factorOf, ticksOf, type KitMove } from '../protocol-kit.ts';
import type { Wound } from '../protocol-report.ts';
import type { Blow } from '../protocol.ts';
import { foeOf, isNearTheEnd, kitFor } from './fighters.ts';
import { scoreDamage } from './score.ts';
import type { Fighter, Match } from './state.ts';

/** What perks would add to a blow that the fighter began now. */
export function bonusOf(match: Match, fighter: Fighter): number {
  const { blows } = match.tables;
  const { traits } = kitFor(match, fighter);
  return (
    traits.streakShare * Math.min(fighter.streak, blows.mostStreak) +
    (fighter.waitedTicks >= ticksOf(blows.patientSeconds) ? traits.patientShare : 0) +
    (fighter.timers.feinted > 0 ? traits.feintShare : 0) +
    (isNearTheEnd(match, fighter) ? traits.desperateShare : 0)
  );
}

/** What the blow takes from a victim with no guard. */
export function cleanDamage(match: Match, attacker: Fighter, move: KitMove, read: Blow['read']): number {
  const victim = foeOf(match, attacker);
  const { traits } = kitFor(match, attacker);
  const share =
    attacker.bonusShare +
    (read === 'counter' ? match.tables.blows.counterShare + traits.counterShare : 0) +
    (read === 'punish' ? traits.punishShare : 0) +
    (isNearTheEnd(match, victim) ? traits.finishShare : 0);
  return move.damage * factorOf(share) * kitFor(match, victim).takenFactor;
}

/** Less HP than this would be drawn as none, so it is none. */
const LEAST_HP = 0.01;

export function wound(match: Match, victim: Fighter, damage: number, cause: Wound | null): void {
  const { tallies, drill } = match.state;
  const foe = foeOf(match, victim);
  const lost = Math.min(victim.hp, damage);
  victim.hp = victim.hp - lost < LEAST_HP ? 0 : victim.hp - lost;
  victim.lostHp += lost;
  tallies[foe.side].damage += lost;
  if (cause) tallies[victim.side].wounds[cause] += lost;
  scoreDamage(match, foe, lost);
  const { mostHp, traits } = kitFor(match, victim);
  if (victim.hp > 0) return;
  // Nobody falls in the Drill.
  if (drill) victim.hp = mostHp;
  else if (traits.reprieveShare > 0 && !victim.reprieved) {
    victim.reprieved = true;
    victim.hp = mostHp * Math.min(1, traits.reprieveShare);
    victim.bleedHp = 0;
    match.emit({ type: 'effect', side: victim.side, effect: 'reprieve', hp: victim.hp });
  }
}

export function leech(match: Match, attacker: Fighter, damage: number): void {
  const { mostHp, traits } = kitFor(match, attacker);
  const hp = Math.min(mostHp - attacker.hp, damage * traits.leechShare);
  if (hp <= 0 || attacker.hp === 0) return;
  attacker.hp += hp;
  match.emit({ type: 'effect', side: attacker.side, effect: 'leech', hp });
}

/** Bleeding never takes the last point: a round ends on a blow. */
export function bleed(match: Match, fighter: Fighter): void {
  if (fighter.bleedHp === 0) return;
  const hp = Math.min(fighter.bleedHp, match.tables.blows.bleedPerSecond / TICKS_PER_SECOND);
  fighter.bleedHp -= hp;
  if (fighter.hp - hp >= 1) wound(match, fighter, hp, null);
}
