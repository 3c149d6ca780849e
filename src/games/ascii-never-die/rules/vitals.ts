/** The only code that moves HP and MP in a fight. */
import { note } from './log.ts';
import type { Fight, Fighter, Ring } from './state.ts';

/** Returns the HP that it gave. */
export function heal(fighter: Fighter, amount: number): number {
  const given = Math.min(fighter.sheet.maxHp - fighter.hp, Math.round(amount));
  fighter.hp += given;
  return given;
}

export function restoreMp(fighter: Fighter, share: number): void {
  const { maxMp } = fighter.sheet;
  fighter.mp = Math.min(maxMp, fighter.mp + share * maxMp);
}

export function restoreAll(fighter: Fighter): void {
  fighter.hp = fighter.sheet.maxHp;
  fighter.mp = fighter.sheet.maxMp;
}

export function wound(ring: Ring, fight: Fight, fighter: Fighter, damage: number): void {
  const { seconds } = ring.state;
  fighter.hp = Math.max(0, fighter.hp - damage);
  if (fighter !== fight.body) fight.troubles.lowestHp = Math.min(fight.troubles.lowestHp, fighter.hp);
  if (fighter.hp > 0 || fighter.sheet.lastStand === 0 || seconds < fighter.lastStandAt) return;
  fighter.lastStandAt = seconds + Math.round(ring.tables.mortality.lastStandSeconds);
  fighter.hp = Math.ceil(fighter.sheet.lastStand * fighter.sheet.maxHp);
  note(ring, { type: 'trait', foe: fight.foe.id, figure: 'lastStand', amount: fighter.hp });
}
