/** Reads a lost trial for what went wrong. */
import { itemAt } from '../../../sim/ids.ts';
import type { Line } from '../content/scripts.ts';
import type { Tables } from '../content/tables.ts';
import type { Finding, Remark, Trial, TrialTurn } from '../protocol.ts';

type Fought = Omit<Trial, 'findings'>;

/** A blow of less than this share of the hero's HP needs no answer of its own. */
const HEAVY_SHARE = 0.3;
const QUIRK_REMARKS = ['trapped', 'restored', 'tolled', 'capped', 'adapted'] as const;

function total({ turns }: Fought, amountOf: (entry: TrialTurn['entries'][number]) => number): number {
  return turns.flatMap(({ entries }) => entries).reduce((sum, entry) => sum + amountOf(entry), 0);
}

function remarked(trial: Fought, what: Remark['remark']): number {
  return total(trial, (entry) => (entry.type === 'remark' && entry.remark === what ? entry.amount : 0));
}

function damageIn({ entries }: TrialTurn): number {
  return entries.reduce((sum, entry) => sum + (entry.type === 'hurt' ? entry.damage : 0), 0);
}

function faultOf(line: Line, before: TrialTurn, tables: Tables): Extract<Finding, { line: number }>['code'] {
  if (line.op === 'reap') return 'reaped';
  if (line.op === 'collect') return 'collected';
  if (before.entries.some((entry) => entry.type === 'remark' && entry.remark === 'denied'))
    return 'unstoppable';
  const guarded = before.hero.effects.some(
    ({ id }) => tables.effects[id].taken - tables.effects[id].dodge < 0,
  );
  return guarded && 'pierces' in line && line.pierces ? 'pierced' : 'unanswered';
}

/** The worst blow, and the rules that should have met it. A blow that no rule could have met is passed over. */
function worstBlow(trial: Fought, tables: Tables): Finding[] {
  const { turns, script, rules, start } = trial;
  const [worst] = turns
    .filter((turn) => turn.line >= script.loopsTo && damageIn(turn) >= start.hero.maxHp * HEAVY_SHARE)
    .sort((a, b) => damageIn(b) - damageIn(a));
  if (!worst) return [];
  const { line, round } = worst;
  const before = itemAt(turns, turns.indexOf(worst) - 1);
  const code = faultOf(itemAt(script.lines, line), before, tables);
  const missed = before.standings.flatMap((standing, rule): Finding[] => {
    const skill = tables.skills[itemAt(rules, rule).skill];
    const defends =
      skill.interrupts ||
      skill.cleanses ||
      skill.kind === 'control' ||
      (skill.kind === 'buff' && skill.grants !== 'overclocked');
    return defends && code !== 'reaped' && standing !== 'fired' && standing !== 'idle'
      ? [{ code: standing, rule, round }]
      : [];
  });
  return [{ code, line, round, amount: damageIn(worst) }, ...missed];
}

function quirksMet(trial: Fought): Finding[] {
  const repaired = total(trial, (entry) => (entry.type === 'heal' && entry.who === 'foe' ? entry.amount : 0));
  const costs = QUIRK_REMARKS.map((code) => ({ code, amount: remarked(trial, code) }));
  return [...costs, { code: 'repaired' as const, amount: repaired }]
    .filter(({ amount }) => amount > 0)
    .sort((a, b) => b.amount - a.amount);
}

function idleRules({ turns, rules }: Fought): Finding[] {
  return rules.flatMap((_, rule): Finding[] => {
    const times = (standing: string): number =>
      turns.filter(({ standings }) => standings[rule] === standing).length;
    if (times('unpaid') > 1) return [{ code: 'starved', rule, amount: times('unpaid') }];
    return times('fired') === 0 ? [{ code: 'unused', rule }] : [];
  });
}

export function findingsOf(trial: Fought, tables: Tables): Finding[] {
  const last = itemAt(trial.turns, trial.turns.length - 1);
  const quirks = quirksMet(trial);
  if (last.hero.hp > 0) return [...quirks, { code: 'expired', amount: last.foe.hp }, ...idleRules(trial)];
  const traps = quirks.filter(({ code }) => code === 'trapped');
  const wounds = [...traps, ...worstBlow(trial, tables)];
  const others = quirks.filter((finding) => !traps.includes(finding));
  const hurt = total(trial, (entry) => (entry.type === 'hurt' ? entry.damage : 0));
  const worn: Finding[] = wounds.length > 0 ? [] : [{ code: 'worn', amount: hurt }];
  return [...wounds, ...others, ...worn, ...idleRules(trial)];
}
