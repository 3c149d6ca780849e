/** Whether a rule's condition holds. */
import { RULE_ROUNDS } from '../content/conditions.ts';
import type { SkillRule } from '../protocol.ts';
import { isAfflicted, isBuffed } from './effects.ts';
import type { Fight, Ring } from './state.ts';

export function holds({ state, tables }: Ring, fight: Fight, rule: SkillRule): boolean {
  const { body } = state;
  const { percent } = rule;
  switch (rule.when) {
    case 'announced':
      return fight.announced !== null;
    case 'hp-below':
      return body.hp * 100 < body.sheet.maxHp * percent;
    case 'strong-foe':
      return fight.foe.rank !== 'common';
    case 'mp-above':
      return body.mp * 100 > body.sheet.maxMp * percent;
    case 'always':
      return true;
    case 'hp-above':
      return body.hp * 100 > body.sheet.maxHp * percent;
    case 'foe-below':
      return fight.body.hp * 100 < fight.body.sheet.maxHp * percent;
    case 'foe-above':
      return fight.body.hp * 100 > fight.body.sheet.maxHp * percent;
    case 'magic-coming':
      return fight.announced !== null && tables.moves[fight.announced].magic;
    case 'physical-coming':
      return fight.announced !== null && !tables.moves[fight.announced].magic;
    case 'afflicted':
      return isAfflicted(body, tables);
    case 'buffed':
      return isBuffed(body, tables);
    case 'foe-afflicted':
      return isAfflicted(fight.body, tables);
    case 'foe-buffed':
      return isBuffed(fight.body, tables);
    case 'foe-unbuffed':
      return !isBuffed(fight.body, tables);
    case 'every-round':
      return fight.round % (rule.round ?? RULE_ROUNDS.usual) === 0;
    case 'from-round':
      return fight.round >= (rule.round ?? RULE_ROUNDS.usual);
  }
}

export function answersMove({ when }: SkillRule): boolean {
  return when === 'announced' || when === 'magic-coming' || when === 'physical-coming';
}
