/** A Draft from its first pick to its last boss. Time passes only while a fight is watched. */
import type { SeatCommand } from '../../../sim/game.ts';
import { idsOf, itemAt } from '../../../sim/ids.ts';
import type { Bonuses } from '../content/figures.ts';
import type { SkillId } from '../content/skills.ts';
import { SKILL_IDS, type Tables } from '../content/tables.ts';
import type { Challenger, Command, DraftView, SkillRule, Trial } from '../protocol.ts';
import { copy } from './copy.ts';
import { dealBosses, dealOffer } from './draft-deal.ts';
import type { Draft, Hand } from './state-tactics.ts';
import type { Hero, World } from './state.ts';
import { fightTrial } from './trial.ts';

/** A new skill comes with the rule that most players would write for it. */
function usualRule(skill: SkillId, { skills, practice }: Tables): SkillRule {
  const { kind, interrupts, grants } = skills[skill];
  if (kind === 'healing')
    return { skill, when: 'hp-below', percent: Math.min(100, Math.round(practice.healBelowPercent)) };
  const answers = kind !== 'damage' && (interrupts || grants === 'firewalled');
  return { skill, when: answers ? 'announced' : 'always', percent: 0 };
}

function addSkill(hand: Hand, skill: SkillId, tables: Tables): void {
  hand.skills.push(skill);
  if (hand.rules.length >= tables.practice.mostRules) return;
  const rule = usualRule(skill, tables);
  hand.rules = rule.when === 'always' ? [...hand.rules, rule] : [rule, ...hand.rules];
}

export function freshDraft(hero: Hero, seed: number, tables: Tables): Draft {
  const hand: Hand = { skills: [], gear: [], uniques: [], rules: [] };
  for (const skill of SKILL_IDS.filter((id) => tables.skills[id].owner === hero.class))
    addSkill(hand, skill, tables);
  return {
    seed,
    hand,
    picked: 0,
    picks: tables.drafting.openingPicks,
    stage: 0,
    losses: 0,
    points: [],
    bout: null,
  };
}

export function phaseOf({ bout, stage, losses, picks }: Draft, { drafting }: Tables): DraftView['phase'] {
  if (bout && bout.shown < bout.turns) return 'fight';
  if (stage >= drafting.stages.length) return 'won';
  if (losses > drafting.retries) return 'lost';
  return picks > 0 ? 'pick' : 'plan';
}

export function challengerOf({ state, tables }: World, { gear, rules, uniques }: Hand): Challenger {
  const bonuses: Bonuses = {};
  for (const piece of gear) {
    const given: Bonuses = tables.draftGear[piece];
    for (const figure of idsOf(given)) bonuses[figure] = (bonuses[figure] ?? 0) + (given[figure] ?? 0);
  }
  return { class: state.hero.class, bonuses, rules, uniques };
}

export function boutTrial(world: World, { seed }: Draft, stage: number, hand: Hand): Trial {
  const { script } = itemAt(dealBosses(seed, world.tables), stage);
  return fightTrial(challengerOf(world, hand), script, world.tables);
}

function pointsFor({ won, turns, script }: Trial, stage: number, { drafting }: Tables): number {
  const { hero, foe, round } = itemAt(turns, turns.length - 1);
  const share = won
    ? 1 + (drafting.healthBonus * hero.hp) / hero.maxHp + drafting.roundBonus * (script.rounds - round)
    : drafting.consolation * (1 - foe.hp / foe.maxHp);
  return Math.round(itemAt(drafting.stages, stage).points * share);
}

function settle(world: World, draft: Draft): void {
  const { tables } = world;
  const trial = boutTrial(world, draft, draft.stage, draft.hand);
  if (!trial.won) draft.losses++;
  if (trial.won || draft.losses > tables.drafting.retries)
    draft.points.push(pointsFor(trial, draft.stage, tables));
  if (!trial.won) return;
  draft.stage++;
  draft.picks = tables.drafting.picksAfterWin;
}

function showTurn(world: World, draft: Draft): void {
  const { bout } = draft;
  if (!bout || bout.shown >= bout.turns) return;
  if (++bout.shown === bout.turns) settle(world, draft);
}

export function stepDraft(world: World, draft: Draft): void {
  world.state.seconds++;
  world.lap?.('tasks');
  showTurn(world, draft);
  world.lap?.('combat');
}

function pickCard({ tables }: World, draft: Draft, place: number): void {
  const card = dealOffer(draft, tables)[place];
  if (!card) return;
  if (card.kind === 'skill') addSkill(draft.hand, card.id, tables);
  else if (card.kind === 'gear') draft.hand.gear.push(card.id);
  else draft.hand.uniques.push(card.id);
  if (card.kind === 'unique' && card.brings) addSkill(draft.hand, card.brings, tables);
  draft.picked++;
  draft.picks--;
}

function beginBout(world: World, draft: Draft): void {
  const { stage, hand } = draft;
  draft.bout = {
    stage,
    hand: copy(hand),
    shown: 0,
    turns: boutTrial(world, draft, stage, hand).turns.length,
  };
}

function rewrite({ tables }: World, { hand }: Draft, rules: SkillRule[]): void {
  if (rules.length <= tables.practice.mostRules && rules.every(({ skill }) => hand.skills.includes(skill)))
    hand.rules = copy(rules);
}

export function applyToDraft(world: World, draft: Draft, command: Command | SeatCommand): void {
  const phase = phaseOf(draft, world.tables);
  if (command.type === 'rename') world.state.hero.name = command.name;
  if (command.type === 'pick' && phase === 'pick') pickCard(world, draft, command.card);
  if (command.type === 'rules' && (phase === 'pick' || phase === 'plan'))
    rewrite(world, draft, command.rules);
  if (command.type === 'fight' && phase === 'plan') beginBout(world, draft);
  if (command.type === 'skip' && phase === 'fight' && draft.bout) draft.bout.skipped = true;
}
