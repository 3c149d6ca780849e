/** The player's say in how a hero fights: rules, uniques and saved builds. */
import type { ConditionId } from '../content/conditions.ts';
import { CONDITION_IDS } from '../content/tables.ts';
import type { UniqueId } from '../content/uniques.ts';
import type { Build, Loadout, SkillRule } from '../protocol.ts';
import { copy } from './copy.ts';
import { notify } from './log.ts';
import type { World } from './state.ts';
import { hasOpened } from './systems.ts';

export function openConditions({ state, tables }: World): ConditionId[] {
  return CONDITION_IDS.filter((id) => state.draft !== null || tables.conditions[id] <= state.hero.level);
}

function canFollow({ state: { hero }, tables }: World, rules: readonly SkillRule[]): boolean {
  return (
    rules.length <= tables.practice.mostRules &&
    rules.every(({ skill, when }) => hero.skills[skill] && tables.conditions[when] <= hero.level)
  );
}

function canFit({ state, tables }: World, uniques: readonly UniqueId[]): boolean {
  return (
    uniques.length <= tables.tactics.sockets &&
    uniques.every((id, place) => state.tactics.found.includes(id) && uniques.indexOf(id) === place)
  );
}

export function canUse(world: World, { rules, uniques }: Loadout): boolean {
  return canFollow(world, rules) && canFit(world, uniques);
}

export function writeRules(world: World, rules: SkillRule[]): void {
  if (!canFollow(world, rules)) return;
  world.state.hero.rules = copy(rules);
  world.state.habits.rules = false;
}

export function fit(world: World, uniques: readonly UniqueId[]): void {
  if (canFit(world, uniques)) world.state.hero.uniques = [...uniques];
}

/** It is never fitted unasked, since most have a price. */
export function grantUnique(world: World, unique: UniqueId): void {
  const { tactics, tally } = world.state;
  if (tactics.found.includes(unique)) return;
  tactics.found.push(unique);
  tally.uniques++;
  notify(world, { type: 'unique', unique });
}

export function saveBuild(world: World, { name, rules, uniques }: Build): void {
  const { builds } = world.state.tactics;
  const named = builds.findIndex((build) => build.name === name);
  const place = named < 0 ? builds.length : named;
  if (!hasOpened(world, 'daemons') || place >= world.tables.tactics.mostBuilds) return;
  if (canUse(world, { rules, uniques })) builds[place] = copy({ name, rules, uniques });
}

export function loadBuild(world: World, name: string): void {
  const build = world.state.tactics.builds.find((saved) => saved.name === name);
  if (!build || !canUse(world, build)) return;
  writeRules(world, build.rules);
  fit(world, build.uniques);
}

export function deleteBuild({ state: { tactics } }: World, name: string): void {
  tactics.builds = tactics.builds.filter((build) => build.name !== name);
}
