/** What a skill costs and does at its rank, and which rule fires. */
import { itemAt } from '../../../sim/ids.ts';
import type { Skill } from '../content/skills.ts';
import type { Tables } from '../content/tables.ts';
import type { UniqueId } from '../content/uniques.ts';
import { skillUnder } from '../protocol-tactics.ts';
import type { SkillRule } from '../protocol.ts';
import { holds } from './conditions.ts';
import { gradeOf } from './grade.ts';
import type { Fight, Ring, Sheet } from './state.ts';

export function rankPower(rank: number, { practice }: Tables): number {
  return 1 + (rank - 1) * practice.powerPerRank;
}

export function mpCost({ state, tables }: Ring, skill: Skill, rank: number): number {
  const grown = gradeOf(state.hero.level, tables) / gradeOf(1, tables);
  const thrift = state.body.sheet.thrift + (rank - 1) * tables.practice.thriftPerRank;
  return Math.max(0, Math.ceil(skill.mp * grown * (1 - thrift)));
}

export function cooldownSeconds(skill: Skill, sheet: Sheet): number {
  return Math.round(skill.cooldownSeconds * (1 - sheet.haste));
}

/** Only a damage skill is tied to attack or spell. The others strike as the hero's plain attack does. */
export function isMagic({ state, tables }: Ring, skill: Skill): boolean {
  return skill.kind === 'damage' ? skill.magic : tables.classes[state.hero.class].magic;
}

export function healingOf({ state, tables }: Ring, skill: Skill, rank: number): number {
  const { sheet } = state.body;
  return Math.round(skill.heals * sheet.spell * rankPower(rank, tables) * (1 + sheet.healing));
}

let fitted: { rules: SkillRule[]; uniques: UniqueId[]; tables: Tables; skills: Skill[] } | undefined;

/** The skill as the hero's uniques leave it. The last answer is kept, since a catch-up asks on every turn. */
export function skillAt({ state, tables }: Ring, rule: SkillRule, place: number): Skill {
  const { rules, uniques } = state.hero;
  if (uniques.length === 0) return tables.skills[rule.skill];
  if (fitted?.rules !== rules || fitted.uniques !== uniques || fitted.tables !== tables)
    fitted = {
      rules,
      uniques,
      tables,
      skills: rules.map((each, at) => skillUnder(each, at, uniques, tables)),
    };
  return itemAt(fitted.skills, place);
}

/** `unpaid` is a skill that is wanted and ready, but costs more MP than there is. */
export function standingOf(
  ring: Ring,
  fight: Fight,
  rule: SkillRule,
  place: number,
): 'fires' | 'unpaid' | 'idle' {
  const { hero, body, seconds } = ring.state;
  if (body.sway.muted || !holds(ring, fight, rule)) return 'idle';
  const known = hero.skills[rule.skill];
  if (!known || known.readyAt > seconds) return 'idle';
  const skill = skillAt(ring, rule, place);
  if (skill.kind === 'healing' && body.hp === body.sheet.maxHp) return 'idle';
  return body.mp >= mpCost(ring, skill, known.rank) ? 'fires' : 'unpaid';
}
