/** Writes rules for a script by reading it. It never plays the fight out beforehand. */
import type { Line } from '../content/scripts.ts';
import type { Skill, SkillId } from '../content/skills.ts';
import { skillUnder } from '../protocol-tactics.ts';
import { trialFigures } from '../protocol-trial.ts';
import type { SkillRule } from '../protocol.ts';
import {
  castsIn,
  damageOf,
  gainOf,
  healingOf,
  needsAnswer,
  plainAttack,
  quirkOf,
  reliefOf,
  silences,
  type Puzzle,
} from './reading.ts';

type Trigger = Omit<SkillRule, 'skill'>;

/** What a player changes from one try to the next. */
export interface Temper {
  /** Heals below this percent of HP, or with 0 spends no rule on it. */
  healBelow: number;
  /** Attacks only above this percent of MP, if another rule will need some. */
  spareMp: number;
  /** How far above a foe's restoring mark the last push begins. */
  pushMargin: number;
}

export const TEMPERS: readonly Temper[] = [
  { healBelow: 35, spareMp: 20, pushMargin: 5 },
  { healBelow: 0, spareMp: 10, pushMargin: 10 },
  { healBelow: 60, spareMp: 30, pushMargin: 5 },
  { healBelow: 20, spareMp: 15, pushMargin: 5 },
  { healBelow: 0, spareMp: 30, pushMargin: 5 },
];

const PERCENT_STEP = 5;
const when = (condition: Trigger['when'], percent = 0): Trigger => ({ when: condition, percent });
const every = (round: number): Trigger => ({ ...when('every-round'), round });

function isRewarded(condition: Trigger['when'], { uniques, tables }: Puzzle): boolean {
  return uniques
    .map((id) => tables.uniques[id].scope)
    .some((scope) => scope.by === 'when' && scope.when === condition);
}

/** A list of rules as it is written, from the top. */
class Page {
  readonly rules: SkillRule[] = [];

  constructor(readonly puzzle: Puzzle) {}

  /** Adds the unused skill that is worth the most, if any is worth something. */
  add(trigger: Trigger, worth: (skill: Skill) => number): boolean {
    const { skills, uniques, tables } = this.puzzle;
    const worthOf = (skill: SkillId): number =>
      worth(skillUnder({ skill, ...trigger }, this.rules.length, uniques, tables));
    const [best] = skills
      .filter((skill) => !this.rules.some((rule) => rule.skill === skill))
      .map((skill) => ({ skill, worth: worthOf(skill) }))
      .sort((a, b) => b.worth - a.worth);
    if (!best || best.worth <= 0 || this.rules.length >= tables.practice.mostRules) return false;
    this.rules.push({ skill: best.skill, ...trigger });
    return true;
  }
}

function answerLine(page: Page, line: Line): void {
  const { puzzle } = page;
  const { script, tables } = puzzle;
  const period = script.lines.length - script.loopsTo;
  const isOnlyBlast = script.lines.filter(({ op }) => op === 'blast').length === 1;
  const trigger =
    line.op === 'blast'
      ? when(isOnlyBlast ? 'announced' : line.magic ? 'magic-coming' : 'physical-coming')
      : every(period);
  const isInTime = (skill: Skill): boolean => trialFigures(skill, puzzle, tables).cooldownRounds <= period;
  const worth = (skill: Skill): number =>
    reliefOf(skill, line, tables) *
    (isInTime(skill) ? 1 : 0.55) *
    (1 + (damageOf(skill, puzzle) + healingOf(skill, puzzle)) / 2000);
  if (!page.add(trigger, worth)) return;
  const last = page.rules.at(-1);
  const first = last && skillUnder(last, page.rules.length - 1, puzzle.uniques, tables);
  if (first && !isInTime(first)) page.add(trigger, worth);
}

function heal(page: Page, { healBelow }: Temper): void {
  const { puzzle } = page;
  const { script, tables, bonuses } = puzzle;
  const worth = (skill: Skill): number =>
    skill.kind === 'healing' || skill.kind === 'buff'
      ? healingOf(skill, puzzle) * castsIn(script.rounds / 2, skill, puzzle)
      : 0;
  const reap = script.lines.find((line) => line.op === 'reap');
  if (!reap) return void (healBelow > 0 && page.add(when('hp-below', healBelow), worth));
  const onePercent = (tables.trials.maxHp * (1 + (bonuses.maxHp ?? 0))) / 100;
  const below = healBelow > 0 ? 25 : 20;
  const fits = (skill: Skill): boolean => below + healingOf(skill, puzzle) / onePercent <= reap.abovePercent;
  for (let heals = 0; heals < 2; heals++)
    page.add(when('hp-below', below), (skill) => (fits(skill) ? worth(skill) : 0));
}

/** Against a foe that restores itself. Returns the trigger for the attacks that come before the push. */
function pushThrough(page: Page, belowPercent: number, { pushMargin }: Temper): Trigger {
  const { puzzle } = page;
  const mark = belowPercent + pushMargin;
  const trigger = when('foe-below', mark);
  const silenced = page.add(trigger, (skill) =>
    silences(skill, puzzle.tables) && skill.inflicts ? puzzle.tables.effects[skill.inflicts].rounds : 0,
  );
  page.add(
    silenced ? trigger : when('foe-below', belowPercent + PERCENT_STEP),
    (skill) => trialFigures(skill, puzzle, puzzle.tables).damage * skill.hits - puzzle.tables.trials.blow,
  );
  return when('foe-above', mark + 2 * PERCENT_STEP);
}

export function answerScript(puzzle: Puzzle, temper: Temper): SkillRule[] {
  const { script, tables } = puzzle;
  const page = new Page(puzzle);
  for (const line of script.lines.slice(script.loopsTo).filter(needsAnswer)) answerLine(page, line);
  heal(page, temper);

  const restore = quirkOf(script, 'restore');
  const adapts = quirkOf(script, 'adapt')?.share === 1;
  let trigger = page.rules.length > 0 ? when('mp-above', temper.spareMp) : when('always');
  if (isRewarded('every-round', puzzle)) trigger = every(2);
  if (restore) trigger = pushThrough(page, restore.belowPercent, temper);
  if (quirkOf(script, 'trap')) trigger = when('foe-unbuffed');
  if (adapts) trigger = every(2);
  const worth = (skill: Skill): number => {
    const isWasted = adapts && trialFigures(skill, puzzle, tables).magic === plainAttack(puzzle).magic;
    return isWasted ? 0 : gainOf(skill, puzzle) * castsIn(script.rounds - 2, skill, puzzle);
  };
  const isFree = trigger.when === 'mp-above' || trigger.when === 'always';
  if (
    isFree &&
    isRewarded('foe-afflicted', puzzle) &&
    page.add(trigger, (skill) => (skill.inflicts ? worth(skill) : 0))
  )
    trigger = when('foe-afflicted');
  while (page.add(trigger, worth));
  return page.rules;
}
