/** Learning skills, ranking them up, and the rules that a hero writes unasked. */
import type { ClassId } from '../content/heroes.ts';
import { SKILL_IDS, type Tables } from '../content/tables.ts';
import type { Skill, SkillId } from '../content/skills.ts';
import type { SkillRule } from '../protocol.ts';
import { note } from './log.ts';
import { pay, priceOf } from './purse.ts';
import type { Hero, KnownSkill, World } from './state.ts';

export function canKnow(hero: Pick<Hero, 'level' | 'class'>, { level, owner }: Skill): boolean {
  return level <= hero.level && (owner === null || owner === hero.class);
}

/** Heal when hurt, guard against an announced move, and otherwise strike with the best there is. */
export function defaultRules(heroClass: ClassId, known: readonly SkillId[], tables: Tables): SkillRule[] {
  const { magic } = tables.classes[heroClass];
  const { healBelowPercent, spareMpPercent } = tables.practice;
  const best = (worth: (skill: Skill) => number): SkillId[] =>
    known
      .filter((id) => worth(tables.skills[id]) > 0)
      .sort((a, b) => worth(tables.skills[b]) - worth(tables.skills[a]));
  const [cure] = best((skill) => (skill.kind === 'healing' ? skill.heals : 0));
  const [guard] = best((skill) => (skill.grants === 'firewalled' ? skill.level : 0));
  const [boost] = best((skill) => (skill.grants === 'overclocked' ? skill.level : 0));
  const [first, second] = best((skill) =>
    skill.kind === 'damage' && skill.magic === magic ? skill.power * skill.hits : 0,
  );
  const wanted: [SkillId | undefined, SkillRule['when'], number][] = [
    [guard, 'announced', 0],
    [cure, 'hp-below', healBelowPercent],
    [boost, 'strong-foe', 0],
    [first, 'mp-above', spareMpPercent],
    [second, 'mp-above', spareMpPercent * 2],
  ];
  return wanted
    .flatMap(([skill, when, percent]) =>
      skill ? [{ skill, when, percent: Math.min(100, Math.round(percent)) }] : [],
    )
    .slice(0, tables.practice.mostRules);
}

export function learnSkills(world: World): void {
  const { state, tables } = world;
  const { hero } = state;
  const level = hero.level + tables.life.earlyLevels;
  const classes = hero.boot?.minor ? [hero.class, hero.boot.minor] : [hero.class];
  for (const skill of SKILL_IDS) {
    const row = tables.skills[skill];
    if (hero.skills[skill] || !classes.some((id) => canKnow({ level, class: id }, row))) continue;
    hero.skills[skill] = { rank: tables.life.firstRank, casts: 0, readyAt: 0 };
    state.digest.skills.push(skill);
    note(world, { type: 'skill', skill, rank: 1 });
  }
  keepRules(world);
}

export function keepRules({ state: { hero, habits }, tables }: World): void {
  if (habits.rules)
    hero.rules = defaultRules(
      hero.class,
      SKILL_IDS.filter((id) => hero.skills[id]),
      tables,
    );
}

export function castsNeeded({ rank }: KnownSkill, { practice }: Tables): number | null {
  return rank < practice.rankByUse ? practice.casts * rank * rank : null;
}

export function trainPrice(world: World, { rank }: KnownSkill): number | null {
  const { topRank, priceInKills } = world.tables.practice;
  return rank < topRank ? priceOf(world, priceInKills * rank * rank) : null;
}

function rankUp(world: World, skill: SkillId, known: KnownSkill): void {
  known.rank++;
  known.casts = 0;
  note(world, { type: 'skill', skill, rank: known.rank });
}

/** After a fight, use may have earned a rank. */
export function practise(world: World): void {
  const { rules, skills } = world.state.hero;
  for (const { skill } of rules) {
    const known = skills[skill];
    if (known && known.casts >= (castsNeeded(known, world.tables) ?? Infinity)) rankUp(world, skill, known);
  }
}

/** Buys a rank, if `reserve` times its price would be left. */
export function train(world: World, skill: SkillId, reserve = 0): void {
  const { state } = world;
  const known = state.hero.skills[skill];
  const price = known ? trainPrice(world, known) : null;
  if (known && price !== null && pay(state, price, reserve)) rankUp(world, skill, known);
}
