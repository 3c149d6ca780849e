/** Reads a lost trial for what went wrong. */
import { itemAt } from '../../../sim/ids.ts';
import type { EffectId } from '../content/effects.ts';
import type { Line } from '../content/scripts.ts';
import type { Skill } from '../content/skills.ts';
import type { Tables } from '../content/tables.ts';
import { skillUnder } from '../protocol-tactics.ts';
import type { Finding, Remark, Standing, Trial, TrialTurn } from '../protocol.ts';

type Fought = Omit<Trial, 'findings'>;
type BlowFault = Extract<Finding, { line: number }>['code'];

/** A blow of less than this share of the hero's HP needs no answer of its own. */
const HEAVY_SHARE = 0.3;
/** In a shorter fight, a rule has had no fair chance to fire. */
const FAIR_ROUNDS = 5;
const MOST_FINDINGS = 4;
const HARMS = ['trapped', 'flagged'] as const;
const SETBACKS = ['restored', 'tolled', 'capped', 'adapted'] as const;

function total(
  turns: readonly TrialTurn[],
  amountOf: (entry: TrialTurn['entries'][number]) => number,
): number {
  return turns.flatMap(({ entries }) => entries).reduce((sum, entry) => sum + amountOf(entry), 0);
}

const damageIn = (...turns: TrialTurn[]): number =>
  total(turns, (entry) => (entry.type === 'hurt' ? entry.damage : 0));

function remarked<Code extends Remark['remark']>(
  { turns }: Fought,
  code: Code,
): { code: Code; amount: number } {
  return {
    code,
    amount: total(turns, (entry) => (entry.type === 'remark' && entry.remark === code ? entry.amount : 0)),
  };
}

function byWeight<Cost extends { amount: number }>(costs: Cost[]): Cost[] {
  return costs.filter(({ amount }) => amount > 0).sort((a, b) => b.amount - a.amount);
}

function guards(effect: EffectId | null, { effects }: Tables): boolean {
  return effect !== null && effects[effect].taken < effects[effect].dodge;
}

/** Null for a blow that was guarded. `before` is the hero's turn in that round. */
function faultOf(line: Line, before: TrialTurn, tables: Tables): BlowFault | null {
  if (line.op === 'reap') return 'reaped';
  if (line.op === 'collect') return 'collected';
  if (before.entries.some((entry) => entry.type === 'remark' && entry.remark === 'denied'))
    return 'unstoppable';
  if (!before.hero.effects.some(({ id }) => guards(id, tables))) return 'unanswered';
  return 'pierces' in line && line.pierces ? 'pierced' : null;
}

function wouldHelp(skill: Skill, line: Line, tables: Tables): boolean {
  if (line.op === 'collect') return skill.cleanses;
  const stops = line.op === 'blast' && !line.root && skill.interrupts;
  return stops || ('pierces' in line && !line.pierces && guards(skill.grants, tables));
}

/** The worst blow that the rules could have met, and why those that would have met it did not. */
function worstBlow({ turns, script, rules, uniques, start }: Fought, tables: Tables): Finding[] {
  const blows = turns.flatMap((turn, place) => {
    const amount = damageIn(turn);
    if (turn.line < script.loopsTo || amount < start.hero.maxHp * HEAVY_SHARE) return [];
    const before = itemAt(turns, place - 1);
    const code = faultOf(itemAt(script.lines, turn.line), before, tables);
    return code ? [{ code, amount, before }] : [];
  });
  const [worst] = byWeight(blows);
  if (!worst) return [];
  const { line, round, standings } = worst.before;
  const missed = standings.flatMap((code, rule): Finding[] => {
    const skill = skillUnder(itemAt(rules, rule), rule, uniques, tables);
    const wasWanted = code !== 'fired' && code !== 'idle';
    return wasWanted && wouldHelp(skill, itemAt(script.lines, line), tables) ? [{ code, rule, round }] : [];
  });
  return [{ code: worst.code, line, round, amount: worst.amount }, ...missed];
}

function setbacks(trial: Fought): Finding[] {
  const amount = total(trial.turns, (entry) =>
    entry.type === 'heal' && entry.who === 'foe' ? entry.amount : 0,
  );
  return byWeight([...SETBACKS.map((code) => remarked(trial, code)), { code: 'repaired' as const, amount }]);
}

function idleRules({ turns, rules }: Fought, rounds: number): Finding[] {
  return rules.flatMap((_, rule): Finding[] => {
    const times = (standing: Standing): number =>
      turns.filter(({ standings }) => standings[rule] === standing).length;
    if (times('unpaid') > 1) return [{ code: 'starved', rule, amount: times('unpaid') }];
    return times('fired') === 0 && rounds >= FAIR_ROUNDS ? [{ code: 'unused', rule }] : [];
  });
}

export function findingsOf(trial: Fought, tables: Tables): Finding[] {
  const { hero, foe, round } = itemAt(trial.turns, trial.turns.length - 1);
  const wounds =
    hero.hp > 0 ? [] : [...byWeight(HARMS.map((code) => remarked(trial, code))), ...worstBlow(trial, tables)];
  const end: Finding =
    hero.hp > 0 ? { code: 'expired', amount: foe.hp } : { code: 'worn', amount: damageIn(...trial.turns) };
  return [
    ...wounds,
    ...setbacks(trial),
    ...(wounds.length > 0 ? [] : [end]),
    ...idleRules(trial, round),
  ].slice(0, MOST_FINDINGS);
}
