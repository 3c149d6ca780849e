/** A foe's figures, from its family, behaviour, rank, level and region. */
import { byId, isIdOf } from '../../../sim/ids.ts';
import type { Phase } from '../content/bosses.ts';
import type { EffectId } from '../content/effects.ts';
import type { Behaviour, FamilyId } from '../content/monsters.ts';
import { BOSS_IDS, MONSTER_IDS, RANK_IDS, type Tables } from '../content/tables.ts';
import type { FoeId } from '../protocol.ts';
import { derived } from './derived.ts';
import { gradeOf } from './grade.ts';
import { blankSheet } from './sheet.ts';
import type { Foe, Sheet } from './state.ts';

const NO_PHASES: readonly Phase[] = [];

/** What is true of every foe of one id, be it a monster or a boss. */
interface Kind {
  family: FamilyId;
  /** Null for a boss, whose phases take its place. */
  behaviour: Behaviour | null;
  inflicts: EffectId | null;
}

const kinds = derived(({ monsters, bosses, behaviours }) =>
  byId([...MONSTER_IDS, ...BOSS_IDS], (id): Kind => {
    if (!isIdOf(monsters, id)) return { family: bosses[id].family, behaviour: null, inflicts: null };
    const { family, behaviour, inflicts } = monsters[id];
    return { family, behaviour: behaviours[behaviour], inflicts };
  }),
);

export function kindOf(id: FoeId, tables: Tables): Kind {
  return kinds(tables)[id];
}

/** Empty for all but a boss or a keeper. */
export function phasesOf({ id, rank, region }: Foe, { bosses, dungeons }: Tables): readonly Phase[] {
  if (rank === 'common') return NO_PHASES;
  if (isIdOf(bosses, id)) return bosses[id].phases;
  const dungeon =
    rank === 'keeper' ? Object.values(dungeons).find((row) => row.region === region) : undefined;
  return dungeon?.phases ?? NO_PHASES;
}

function workOutSheet(foe: Foe, tables: Tables): Sheet {
  const { combat } = tables;
  const { family: familyId, behaviour } = kindOf(foe.id, tables);
  const family = tables.families[familyId];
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

/** For each rank, the last foe of each id that was asked about. */
const lastSheets = derived(() => byId(RANK_IDS, () => new Map<FoeId, { foe: Foe; sheet: Sheet }>()));

/** A hero meets the same foes for hours on end, and those that are alike share one sheet. */
export function foeSheet(foe: Foe, tables: Tables): Readonly<Sheet> {
  const ofRank = lastSheets(tables)[foe.rank];
  const last = ofRank.get(foe.id);
  if (last?.foe.level === foe.level && last.foe.region === foe.region) return last.sheet;
  const sheet = workOutSheet(foe, tables);
  ofRank.set(foe.id, { foe: { ...foe }, sheet });
  return sheet;
}
