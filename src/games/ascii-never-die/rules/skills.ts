/** What a skill costs and does at its rank, and which rule fires. */
import type { Skill } from '../content/skills.ts';
import type { Tables } from '../content/tables.ts';
import type { SkillRule } from '../protocol.ts';
import { isAfflicted } from './effects.ts';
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

function holds({ state, tables }: Ring, fight: Fight, { when, percent }: SkillRule): boolean {
  const { body } = state;
  switch (when) {
    case 'always':
      return true;
    case 'hp-below':
      return body.hp * 100 < body.sheet.maxHp * percent;
    case 'announced':
      return fight.announced !== null;
    case 'strong-foe':
      return fight.foe.rank !== 'common';
    case 'mp-above':
      return body.mp * 100 > body.sheet.maxMp * percent;
    case 'foe-below':
      return fight.body.hp * 100 < fight.body.sheet.maxHp * percent;
    case 'foe-above':
      return fight.body.hp * 100 > fight.body.sheet.maxHp * percent;
    case 'afflicted':
      return isAfflicted(body, tables);
  }
}

/** `unpaid` is a skill that is wanted and ready, but costs more MP than there is. */
export function standingOf(ring: Ring, fight: Fight, rule: SkillRule): 'fires' | 'unpaid' | 'idle' {
  const { hero, body, seconds } = ring.state;
  if (body.sway.muted || !holds(ring, fight, rule)) return 'idle';
  const known = hero.skills[rule.skill];
  if (!known || known.readyAt > seconds) return 'idle';
  const skill = ring.tables.skills[rule.skill];
  if (skill.kind === 'healing' && body.hp === body.sheet.maxHp) return 'idle';
  return body.mp >= mpCost(ring, skill, known.rank) ? 'fires' : 'unpaid';
}
