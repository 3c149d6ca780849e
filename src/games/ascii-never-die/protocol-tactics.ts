/** The commands of Daemons, uniques, builds and Draft, and what uniques make of a skill. */
import * as v from 'valibot';
import { count } from '../../sim/schemas.ts';
import type { Skill } from './content/skills.ts';
import { UNIQUE_IDS, type Tables } from './content/tables.ts';
import type { Change, Scope, UniqueId } from './content/uniques.ts';
import { id, nameSchema, rulesSchema, tagged, type SkillRule } from './protocol-things.ts';

export const uniquesSchema = v.pipe(v.array(id.unique), v.maxLength(UNIQUE_IDS.length));

/** Rules, and the uniques that are fitted with them. */
export const loadoutSchema = v.object({ rules: rulesSchema, uniques: uniquesSchema });
export type Loadout = v.InferOutput<typeof loadoutSchema>;

export const savedBuildSchema = v.object({ name: nameSchema, ...loadoutSchema.entries });
export type Build = v.InferOutput<typeof savedBuildSchema>;

export const tacticsCommands = [
  /** Replaces the hero's fitted uniques. */
  tagged('fit', { uniques: uniquesSchema }),
  /** Replaces the build of that name, or adds one if there is room. */
  tagged('save-build', savedBuildSchema.entries),
  tagged('load-build', { name: nameSchema }),
  tagged('delete-build', { name: nameSchema }),
  /** Fights at once, with a loadout that is kept for this Daemon alone. The hero goes on as before. */
  tagged('face', { daemon: id.daemon, ...loadoutSchema.entries }),
  tagged('close-trial', {}),
] as const;

/** In a Draft these are the only commands, with `rules` and `rename`. */
export const draftCommands = [
  /** Takes the offer's card at this place, counted from 0. */
  tagged('pick', { card: count }),
  tagged('fight', {}),
  /** Hurries the fight that is being watched. Its turns still take their ticks, so a run's time and its replay are whole. */
  tagged('skip', {}),
] as const;

function covers(scope: Scope, rule: SkillRule, place: number, tables: Tables): boolean {
  switch (scope.by) {
    case 'skill':
      return rule.skill === scope.skill;
    case 'kind':
      return tables.skills[rule.skill].kind === scope.kind;
    case 'place':
      return place + 1 === scope.place;
    case 'when':
      return rule.when === scope.when;
    case 'all':
      return true;
  }
}

function changed(skill: Skill, change: Change): Skill {
  return {
    ...skill,
    power: (skill.power + change.addsPower) * change.powerFactor,
    hits: Math.round(skill.hits * change.hitsFactor),
    heals: (skill.heals + change.addsHeals) * change.healsFactor,
    mp: skill.mp * change.mpFactor,
    cooldownSeconds: skill.cooldownSeconds * change.cooldownFactor,
    magic: skill.magic !== change.flips,
    inflicts: change.inflicts ?? skill.inflicts,
    grants: change.grants ?? skill.grants,
    cleanses: skill.cleanses || change.cleanses,
    interrupts: skill.interrupts || change.interrupts,
    quick: skill.quick || change.quick,
  };
}

/** Those of the fitted uniques that change the rule at this place, counted from 0. */
export function uniquesOn(
  rule: SkillRule,
  place: number,
  fitted: readonly UniqueId[],
  tables: Tables,
): UniqueId[] {
  return UNIQUE_IDS.filter(
    (id) => fitted.includes(id) && covers(tables.uniques[id].scope, rule, place, tables),
  );
}

/** The skill as the rule at this place casts it. */
export function skillUnder(
  rule: SkillRule,
  place: number,
  fitted: readonly UniqueId[],
  tables: Tables,
): Skill {
  return uniquesOn(rule, place, fitted, tables).reduce(
    (skill, unique) => changed(skill, tables.uniques[unique]),
    tables.skills[rule.skill],
  );
}
