/** What a careful player works out from a script and a skill's figures, without fighting. */
import type { Line, Quirk, Script } from '../content/scripts.ts';
import type { Skill, SkillId } from '../content/skills.ts';
import type { Tables } from '../content/tables.ts';
import { trialFigures } from '../protocol-trial.ts';
import type { Challenger } from '../protocol.ts';

/** A script, and what the hero has to meet it with. */
export interface Puzzle extends Omit<Challenger, 'rules'> {
  script: Script;
  skills: readonly SkillId[];
  tables: Tables;
}

/** A hit of this much is worth a rule of its own. */
const HEAVY_DAMAGE = 400;

export function quirkOf<Id extends Quirk['quirk']>(
  { quirks }: Script,
  id: Id,
): (Quirk & { quirk: Id }) | undefined {
  return quirks.find((row): row is Quirk & { quirk: Id } => row.quirk === id);
}

export function needsAnswer(line: Line): boolean {
  return line.op === 'hit' ? line.damage >= HEAVY_DAMAGE : ['blast', 'repair', 'collect'].includes(line.op);
}

export function silences({ inflicts }: Skill, { effects }: Tables): boolean {
  return inflicts !== null && (effects[inflicts].mutes || effects[inflicts].stall === 1);
}

/** The share of a line that a skill takes away, if it is cast just before. */
export function reliefOf(skill: Skill, line: Line, tables: Tables): number {
  const put = skill.inflicts && tables.effects[skill.inflicts];
  const got = skill.grants && tables.effects[skill.grants];
  const stops =
    line.op === 'hit'
      ? put?.stall === 1
      : silences(skill, tables) || (line.op === 'blast' && skill.interrupts);
  if ((stops && !line.root) || (line.op === 'collect' && skill.cleanses)) return 1;
  if (line.op === 'repair') return 0;
  const guarded = got && 'pierces' in line && !line.pierces ? got.dodge - got.taken : 0;
  return Math.max(guarded, put ? put.miss - put.dealt + (put.stall % 1) : 0);
}

export function plainAttack({ tables, class: heroClass }: Puzzle): Skill {
  return { ...tables.skills.backslash, power: 1, magic: tables.classes[heroClass].magic };
}

/** What one cast takes off the foe, with what its effects add later. */
export function damageOf(skill: Skill, puzzle: Puzzle): number {
  const { script, tables, bonuses } = puzzle;
  const { damage, magic } = trialFigures(skill, puzzle, tables);
  const shrugged = (quirkOf(script, magic ? 'resist' : 'soak')?.share ?? 0) * (1 - (bonuses.pierce ?? 0));
  const cap = quirkOf(script, 'cap')?.damage ?? Infinity;
  const put = skill.inflicts && tables.effects[skill.inflicts];
  const got = skill.grants && tables.effects[skill.grants];
  const headroom = Math.min(1, Math.max(0, cap / tables.trials.blow - 1));
  const boost = (put ? put.taken * put.rounds : 0) + (got ? got.dealt * got.rounds : 0);
  const later = (put ? put.hurts * put.rounds : 0) + boost * headroom * (1 - shrugged) * 1.25;
  return Math.min(cap, damage * (1 - shrugged)) * skill.hits + later * tables.trials.blow;
}

/** What a cast gains on a plain attack. */
export function gainOf(skill: Skill, puzzle: Puzzle): number {
  const plain = plainAttack(puzzle);
  const adapt = quirkOf(puzzle.script, 'adapt')?.share ?? 0;
  const lost = damageOf(plain, puzzle) * (1 - adapt);
  const isAlike = trialFigures(skill, puzzle, puzzle.tables).magic === plain.magic;
  // A change of type also frees the plain attack that follows it.
  const dealt = isAlike
    ? damageOf(skill, puzzle) * (1 - adapt)
    : damageOf(skill, puzzle) + damageOf(plain, puzzle) * adapt;
  return dealt - (skill.quick ? 0 : lost) - (quirkOf(puzzle.script, 'toll')?.hp ?? 0);
}

export function castsIn(rounds: number, skill: Skill, puzzle: Puzzle): number {
  return Math.ceil(rounds / Math.max(1, trialFigures(skill, puzzle, puzzle.tables).cooldownRounds));
}

export function healingOf(skill: Skill, puzzle: Puzzle): number {
  const { tables } = puzzle;
  const got = skill.grants && tables.effects[skill.grants];
  return trialFigures(skill, puzzle, tables).heals + (got ? got.heals * got.rounds * tables.trials.maxHp : 0);
}
