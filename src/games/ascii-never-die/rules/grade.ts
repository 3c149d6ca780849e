/** The yardsticks that grow with a level. */
import type { Tables } from '../content/tables.ts';

export function gradeOf(level: number, { growth }: Tables): number {
  return level + growth.gradeAtLevelZero;
}

/** What an ordinary foe of this level drops. Every price is counted in it. */
export function killGold(level: number, tables: Tables): number {
  return tables.combat.gold * gradeOf(level, tables);
}

export function killXp(level: number, tables: Tables): number {
  const grade = gradeOf(level, tables);
  return tables.combat.xp * grade * grade;
}

export function xpNeeded(level: number, tables: Tables): number {
  const { kills, killsPerLevel, quickUntilLevel, topLevel } = tables.growth;
  if (level >= topLevel) return 0;
  const ease = Math.min(1, gradeOf(level, tables) / gradeOf(quickUntilLevel, tables));
  return Math.ceil((kills + ease * killsPerLevel * level * Math.sqrt(level)) * killXp(level, tables));
}
