/** A foe's figures, from its family, behaviour, rank, level and region. */
import { isIdOf } from '../../../sim/ids.ts';
import type { Phase } from '../content/bosses.ts';
import type { Behaviour, FamilyId } from '../content/monsters.ts';
import type { Tables } from '../content/tables.ts';
import type { FoeId } from '../protocol.ts';
import { gradeOf } from './grade.ts';
import { blankSheet } from './sheet.ts';
import type { Foe, Sheet } from './state.ts';

const NO_PHASES: readonly Phase[] = [];

export function familyOf(id: FoeId, { monsters, bosses }: Tables): FamilyId {
  return isIdOf(monsters, id) ? monsters[id].family : bosses[id].family;
}

/** Null for a boss, whose phases take its place. */
export function behaviourOf(id: FoeId, { monsters, behaviours }: Tables): Behaviour | null {
  return isIdOf(monsters, id) ? behaviours[monsters[id].behaviour] : null;
}

/** Empty for all but a boss or a keeper. */
export function phasesOf({ id, rank, region }: Foe, { bosses, dungeons }: Tables): readonly Phase[] {
  if (rank === 'common') return NO_PHASES;
  if (isIdOf(bosses, id)) return bosses[id].phases;
  const dungeon =
    rank === 'keeper' ? Object.values(dungeons).find((row) => row.region === region) : undefined;
  return dungeon?.phases ?? NO_PHASES;
}

export function foeSheet(foe: Foe, tables: Tables): Sheet {
  const { combat } = tables;
  const family = tables.families[familyOf(foe.id, tables)];
  const behaviour = behaviourOf(foe.id, tables);
  const rank = tables.ranks[foe.rank];
  const grade = gradeOf(foe.level, tables);
  const might = grade * grade * tables.regions[foe.region].toughness;

  const sheet = blankSheet();
  sheet.maxHp = Math.max(1, Math.round(might * combat.hp * rank.hp * (behaviour?.hp ?? 1)));
  sheet.attack = Math.max(1, Math.round(might * combat.damage * rank.damage * (behaviour?.damage ?? 1)));
  sheet.spell = sheet.attack;
  sheet.hit = combat.foeHit;
  sheet.crit = combat.foeCrit;
  sheet.critDamage = combat.foeCritDamage;
  sheet.soak = family.soak;
  sheet.resist = family.resist;
  sheet.evasion = family.evasion;
  sheet.tenacity = rank.tenacity;
  return sheet;
}
