/** Scripts, uniques and a trial's findings, put into words from the figures that the rules use. */
import { formatList } from '../../../kit/i18n.ts';
import { contentText } from '../../../locales/generated/ascii-never-die/content.ts';
import { daemonsText } from '../../../locales/generated/ascii-never-die/daemons.ts';
import { fill } from '../../../locales/message.ts';
import type { ClassId } from '../content/heroes.ts';
import type { Line, Quirk, Script } from '../content/scripts.ts';
import type { SkillId } from '../content/skills.ts';
import type { Tables } from '../content/tables.ts';
import { NO_CHANGE, type Scope, type UniqueId } from '../content/uniques.ts';
import type { Finding, SkillRule } from '../protocol.ts';

const FIGURES = [
  'addsPower',
  'addsHeals',
  'hitsFactor',
  'powerFactor',
  'healsFactor',
  'cooldownFactor',
  'mpFactor',
] as const;
const EFFECTS = ['inflicts', 'grants'] as const;
const SWITCHES = ['cleanses', 'interrupts', 'quick', 'flips'] as const;

/** What every trial has in common. */
export function describeTrials(heroClass: ClassId, { trials, classes }: Tables): string {
  const { maxHp, maxMp, blow, focus } = trials;
  const { magic } = classes[heroClass];
  return daemonsText().terms({ hp: maxHp, mp: maxMp, blow, magic, focus: maxMp * focus });
}

function deedOf(line: Line, { effects }: Tables): string {
  const { script } = daemonsText();
  if (line.op === 'raise')
    return script.raise({
      effect: contentText().effects[line.effect].name,
      rounds: effects[line.effect].rounds,
    });
  return fill(script[line.op], { damage: 0, magic: false, hp: 0, mp: 0, abovePercent: 0, ...line });
}

function marksOf(line: Line): string[] {
  const { marks } = daemonsText();
  if (line.op === 'warn') return [];
  const stopping = line.op === 'hit' ? null : line.op === 'blast' ? marks.interruptible : marks.mutable;
  return [
    line.op === 'hit' &&
      line.inflicts &&
      marks.inflicts({ effect: contentText().effects[line.inflicts].name }),
    ('pierces' in line ? line.pierces : 'damage' in line) && marks.pierces,
    line.root ? marks.root : stopping,
  ].filter((mark) => typeof mark === 'string');
}

function describeQuirk(row: Quirk): string {
  return fill(daemonsText().quirks[row.quirk], {
    share: 0,
    damage: 0,
    belowPercent: 0,
    evenDead: false,
    cost: 0,
    hp: 0,
    ...row,
  });
}

export interface ScriptText {
  lines: { deed: string; marks: string[] }[];
  loop: string;
  quirks: string[];
  limit: string;
}

export function describeScript({ lines, loopsTo, quirks, rounds }: Script, tables: Tables): ScriptText {
  const { script } = daemonsText();
  return {
    lines: lines.map((line) => ({ deed: deedOf(line, tables), marks: marksOf(line) })),
    loop: script.loop({ line: loopsTo + 1 }),
    quirks: quirks.map(describeQuirk),
    limit: script.limit({ rounds }),
  };
}

/** `rules` are those of the trial. */
export function describeFinding(finding: Finding, rules: readonly SkillRule[]): string {
  const { line, rule, round, amount } = { line: 0, rule: 0, round: 0, amount: 0, ...finding };
  const cast = rules[rule]?.skill;
  const skill = cast ? contentText().skills[cast].name : '';
  return fill(daemonsText().findings[finding.code], { line: line + 1, rule: rule + 1, round, amount, skill });
}

function describeScope(scope: Scope): string {
  const { scopes } = daemonsText();
  const { skills, skillKinds, conditions } = contentText();
  switch (scope.by) {
    case 'skill':
      return skills[scope.skill].name;
    case 'kind':
      return scopes.kind({ kind: skillKinds[scope.kind] });
    case 'place':
      return scopes.place({ n: scope.place });
    case 'when':
      return scopes.when({ when: conditions[scope.when] });
    case 'all':
      return scopes.all;
  }
}

/** `brings` is the skill that comes with it in a Draft's offer. */
export function describeUnique(id: UniqueId, tables: Tables, brings: SkillId | null = null): string {
  const { changes } = daemonsText();
  const unique = tables.uniques[id];
  const parts = [
    ...SWITCHES.filter((key) => unique[key]).map((key) => changes[key]),
    ...EFFECTS.flatMap((key) =>
      unique[key] ? changes[key]({ effect: contentText().effects[unique[key]].name }) : [],
    ),
    ...FIGURES.filter((key) => unique[key] !== NO_CHANGE[key]).map((key) => changes[key]({ n: unique[key] })),
  ];
  const effect = changes.line({ scope: describeScope(unique.scope), changes: formatList(parts) });
  return brings ? changes.bundled({ effect, skill: contentText().skills[brings].name }) : effect;
}
