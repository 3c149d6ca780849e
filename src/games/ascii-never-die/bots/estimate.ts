/** A rough sum of how a hand would fare against a script. It is what the expert weighs a card by. */
import { itemAt } from '../../../sim/ids.ts';
import type { Line } from '../content/scripts.ts';
import type { Skill } from '../content/skills.ts';
import { skillUnder } from '../protocol-tactics.ts';
import { lineIn, trialFigures } from '../protocol-trial.ts';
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

/** The debuffs that a `collect` finds, if nothing is done about them. */
const USUAL_STACKS = 4;

function harmOf(line: Line, { bonuses }: Puzzle): number {
  if (line.op === 'reap' || !('damage' in line)) return 0;
  const shrugged = ('magic' in line && line.magic ? bonuses.resist : bonuses.soak) ?? 0;
  return line.damage * (line.op === 'collect' ? USUAL_STACKS : 1) * (1 - shrugged);
}

/** The damage that it could deal over what it must, and the damage that it could take over what it would. */
export function estimate(puzzle: Puzzle, rules: readonly SkillRule[]): { offence: number; defence: number } {
  const { script, tables, bonuses, uniques } = puzzle;
  const { maxHp, maxMp, focus } = tables.trials;
  const { rounds } = script;
  const lines = Array.from({ length: rounds }, (_, turn) => itemAt(script.lines, lineIn(script, turn + 1)));
  const skills = rules.map((rule, place) => skillUnder(rule, place, uniques, tables));
  const left = (line: Line): number =>
    needsAnswer(line) ? 1 - Math.max(0, ...skills.map((skill) => reliefOf(skill, line, tables))) : 1;
  const sum = (of: (line: Line) => number): number => lines.reduce((total, line) => total + of(line), 0);

  let mp =
    maxMp * (1 + (bonuses.maxMp ?? 0)) * (1 + (focus + (bonuses.focus ?? 0)) * rounds) -
    sum((line) => (line.op === 'drain' ? line.mp / 2 : 0));
  let dealt = damageOf(plainAttack(puzzle), puzzle) * rounds * (1 - (quirkOf(script, 'adapt')?.share ?? 0));
  let healed = 0;
  const wanted = ({ when, round = 0 }: SkillRule, skill: Skill): number => {
    if (when === 'announced' || round > 2) return sum((line) => Number(needsAnswer(line)));
    return when === 'foe-below' ? 1 : castsIn(when === 'hp-below' ? rounds / 2 : rounds - 2, skill, puzzle);
  };
  rules.forEach((rule, place) => {
    const skill = itemAt(skills, place);
    const cost = trialFigures(skill, puzzle, tables).mp;
    const casts = Math.max(0, Math.min(wanted(rule, skill), mp / Math.max(1, cost)));
    mp -= casts * cost;
    dealt += casts * gainOf(skill, puzzle);
    healed += casts * healingOf(skill, puzzle);
  });

  const harm = sum((line) => harmOf(line, puzzle) * left(line));
  dealt = dealt * (1 + (bonuses.momentum ?? 0) * 7) + harm * (bonuses.thorns ?? 0);
  const restore = quirkOf(script, 'restore');
  const gap = ((restore?.belowPercent ?? 0) / 100) * script.hp;
  const canFinish =
    !restore || skills.some((skill) => silences(skill, tables) || damageOf(skill, puzzle) > gap * 1.3);
  const offence =
    (dealt * (canFinish ? 1 : 0.6)) /
    (script.hp + sum((line) => (line.op === 'repair' ? line.hp * left(line) : 0)));
  const lasting = Math.min(1, 1 / offence);
  const life = maxHp * (1 + (bonuses.maxHp ?? 0)) + (healed + dealt * (bonuses.leech ?? 0)) * lasting;
  return { offence, defence: life / Math.max(1, harm * lasting) };
}
