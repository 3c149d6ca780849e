/** What to do about a cause of death, given the skills and the rules that the hero has now. */
import type { ReportsText } from '../../../../locales/generated/ascii-never-die/reports.ts';
import type { Skill, SkillId } from '../../content/skills.ts';
import type { Tables } from '../../content/tables.ts';
import type { CauseId, View } from '../../protocol.ts';
import { guards } from '../rules/bench.ts';

export interface Advice {
  id: keyof ReportsText['advice'];
  skill?: SkillId;
}

type Adviser = (view: View, tables: Tables) => Advice | null;

/** Advises the latest such skill that the hero has learned, if there is one. */
function adviseSkill(
  id: Advice['id'],
  view: View,
  tables: Tables,
  fits: (skill: Skill) => boolean,
): Advice | null {
  const known = view.skills.findLast((skill) => fits(tables.skills[skill.id]));
  return known ? { id, skill: known.id } : null;
}

const answerMoves: Adviser = (view, tables) => {
  const isGuard = (skill: Skill): boolean => guards(skill, tables);
  const answers = (skill: Skill): boolean => isGuard(skill) || skill.interrupts;
  const rule = view.rules.find(({ when, skill }) => when === 'announced' && answers(tables.skills[skill]));
  if (!rule)
    return adviseSkill('addAnswer', view, tables, isGuard) ?? adviseSkill('addAnswer', view, tables, answers);
  const { skill } = rule;
  if (rule !== view.rules[0]) return { id: 'raiseAnswer', skill };
  return { id: isGuard(tables.skills[skill]) ? 'guardFailed' : 'interruptFailed', skill };
};

const shedDebuffs: Adviser = (view, tables) => {
  const hasRule = view.rules.some(({ skill }) => tables.skills[skill].cleanses);
  const cleanse = hasRule ? null : adviseSkill('addCleanse', view, tables, ({ cleanses }) => cleanses);
  return cleanse ?? { id: 'moreTenacity' };
};

const spareMp: Adviser = ({ rules }, { skills }) => {
  const attacks = rules.filter(({ skill, when }) => skills[skill].kind === 'damage' && when !== 'announced');
  const unrationed = attacks.find(({ when }) => when !== 'mp-above');
  if (unrationed) return { id: 'rationAttack', skill: unrationed.skill };
  const [hungriest] = attacks.filter(({ percent }) => percent < 100).sort((a, b) => a.percent - b.percent);
  return hungriest ? { id: 'rationMore', skill: hungriest.skill } : { id: 'moreMp' };
};

const heal: Adviser = (view, tables) =>
  view.rules.some(({ skill }) => tables.skills[skill].heals > 0)
    ? null
    : adviseSkill('addHeal', view, tables, ({ kind }) => kind === 'healing');

const ADVISERS: Record<CauseId, Adviser | null> = {
  'unanswered-move': answerMoves,
  critical: () => ({ id: 'moreCon' }),
  'failed-flee': () => ({ id: 'moreFlee' }),
  afflicted: shedDebuffs,
  stalled: ({ death }) =>
    death?.causes.some(({ cause }) => cause === 'afflicted') ? null : { id: 'moreTenacity' },
  'no-mp': spareMp,
  'no-heal-rule': heal,
  'entered-hurt': null,
  outmatched: ({ hero }, { growth }) => ({ id: hero.level < growth.topLevel ? 'grow' : 'betterGear' }),
  stance: null,
};

export function adviceOn(cause: CauseId, view: View, tables: Tables): Advice | null {
  return ADVISERS[cause]?.(view, tables) ?? null;
}
