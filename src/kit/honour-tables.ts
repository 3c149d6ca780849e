/** What a game's honours are built from, so that an achievement is one row of figures and one of words. */
import { kitText } from '../locales/generated/kit.ts';
import { fill, type Fillable } from '../locales/message.ts';
import type { Progress } from '../sim/game.ts';
import { idsOf } from '../sim/ids.ts';
import type { Achievement, Statistic } from './honours.ts';

export type Measure = (lifetime: Progress) => number;
export type Goal = readonly [icon: string, measure: Measure, goal: number];

interface GoalWords {
  readonly name: string;
  readonly blurb: Fillable<{ goal: number }>;
  readonly title?: string;
}

export const total =
  (counter: string): Measure =>
  ({ counts }) =>
    counts[counter] ?? 0;

export const best =
  (figure: string): Measure =>
  ({ bests }) =>
    bests[figure] ?? 0;

/** How many of the counters `prefix:id` have reached `least`. */
export const variety =
  (prefix: string, ids: readonly string[], least = 1): Measure =>
  ({ counts }) =>
    ids.filter((id) => (counts[`${prefix}:${id}`] ?? 0) >= least).length;

export function listAchievements<Id extends string>(
  goals: Record<Id, Goal>,
  words: Record<NoInfer<Id>, GoalWords>,
  lifetime: Progress,
): Achievement[] {
  return idsOf(goals).map((id) => {
    const [[icon, measure, goal], { name, blurb, title }] = [goals[id], words[id]];
    return { id, name, title, icon, goal, blurb: fill(blurb, { goal }), reached: measure(lifetime) };
  });
}

export function listStatistics<Id extends string>(
  measures: Record<Id, Measure>,
  names: Record<NoInfer<Id>, string>,
  lifetime: Progress,
): Statistic[] {
  return idsOf(measures).map((id) => ({ name: names[id], value: Math.floor(measures[id](lifetime)) }));
}

/** A codex entry is known once its counter has moved. */
export function tally(deed: 'slain' | 'taken' | 'built', count = 0): { known: boolean; note: string } {
  return { known: count > 0, note: kitText().tallies[deed]({ count }) };
}
