/** What the rule editor works on: the hero's own rules, those for one Daemon, or a Draft's. */
import { formatNumber } from '../../../../kit/i18n.ts';
import { contentText } from '../../../../locales/generated/ascii-never-die/content.ts';
import { trialsText } from '../../../../locales/generated/ascii-never-die/trials.ts';
import { idsOf, itemAt } from '../../../../sim/ids.ts';
import type { Skill, SkillId } from '../../content/skills.ts';
import type { Tables } from '../../content/tables.ts';
import { skillUnder } from '../../protocol-tactics.ts';
import { trialFigures } from '../../protocol-trial.ts';
import { type Challenger, type Loadout, type SkillRule, type SkillView, type View } from '../../protocol.ts';
import { duration } from '../../text/duration.ts';
import { conditionOf } from '../../text/names.ts';

/** A skill as it would be cast. `damage` is for each of its `hits`. */
export interface Casting {
  id: SkillId;
  skill: Skill;
  damage: number;
  hits: number;
  magic: boolean;
  heals: number;
  mp: number;
  cooldown: string;
}

export interface Bench extends Loadout {
  skills: readonly SkillId[];
  /** `place` counts from 0. */
  casting(rule: SkillRule, place: number): Casting;
  write(rules: SkillRule[]): void;
}

/** At the hero's level and the skill's rank. */
export function castingInLife(
  { id, damage, heals, mp, cooldownSeconds }: SkillView,
  tables: Tables,
): Casting {
  const skill = tables.skills[id];
  return { id, skill, damage, hits: 1, magic: skill.magic, heals, mp, cooldown: duration(cooldownSeconds) };
}

export function castingInTrial(challenger: Challenger, tables: Tables): Bench['casting'] {
  return (rule, place) => {
    const skill = skillUnder(rule, place, challenger.uniques, tables);
    const { cooldownRounds, ...figures } = trialFigures(skill, challenger, tables);
    const cooldown = trialsText().rounds({ n: cooldownRounds });
    return { ...figures, id: rule.skill, skill, hits: skill.hits, cooldown };
  };
}

/** The skills that later levels bring, the nearest first. */
export function comingSkills({ hero }: View, { skills, life }: Tables): { id: SkillId; level: number }[] {
  return idsOf(skills)
    .map((id) => ({ id, level: skills[id].level - life.earlyLevels }))
    .filter(({ level }) => level > hero.level);
}

export function damageOf({ damage, hits }: Casting): string {
  const each = formatNumber(Math.round(damage));
  return hits > 1 ? trialsText().casting.hits({ each, hits }) : each;
}

export function guards({ grants }: Skill, { effects }: Tables): boolean {
  return grants !== null && effects[grants].taken < 0;
}

/** What it does and costs, as short facts. */
export function gistOf(casting: Casting, tables: Tables): (string | false | null)[] {
  const { skill, damage, magic, heals, mp } = casting;
  const { effects, amounts } = contentText();
  const words = trialsText().casting;
  return [
    damage > 0 && words.damage({ amount: damageOf(casting), magic }),
    heals > 0 && words.heals({ n: Math.round(heals) }),
    skill.interrupts && words.interrupts,
    skill.cleanses && words.cleanses,
    skill.inflicts && effects[skill.inflicts].name,
    skill.grants && (guards(skill, tables) ? words.guards : effects[skill.grants].name),
    amounts.mp({ n: mp }),
  ];
}

export function sameRule(one: SkillRule, other: SkillRule): boolean {
  return one.skill === other.skill && conditionOf(one) === conditionOf(other);
}

export function sameLoadout(one: Loadout, other: Loadout): boolean {
  return (
    one.uniques.join() === other.uniques.join() &&
    one.rules.length === other.rules.length &&
    one.rules.every((rule, place) => sameRule(rule, itemAt(other.rules, place)))
  );
}
