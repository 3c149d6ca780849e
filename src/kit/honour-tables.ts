/** What a game's honours are built from, so that an achievement is one row of figures and one of words. */
import type { Progress } from '../sim/game.ts';
import { idsOf } from '../sim/ids.ts';
import type { Painter } from './about.ts';
import { placed } from './canvas/pen.ts';
import { stamp, type Sprite } from './canvas/sprite.ts';
import type { Achievement, Statistic } from './honours.ts';
import { formatNumber, translated } from './i18n.ts';

export type Measure = (lifetime: Progress) => number;
export type Goal = readonly [icon: string, measure: Measure, goal: number];
/** In the blurb, `#` stands for the goal. */
export type GoalWords = readonly [name: string, blurb: string, title?: string];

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
  words: Record<Id, GoalWords>,
  lifetime: Progress,
): Achievement[] {
  return idsOf(goals).map((id) => {
    const [[icon, measure, goal], [name, blurb, title]] = [goals[id], words[id]];
    return {
      id,
      name,
      title,
      icon,
      goal,
      blurb: blurb.replace('#', formatNumber(goal)),
      reached: measure(lifetime),
    };
  });
}

export function listStatistics<Id extends string>(
  measures: Record<Id, Measure>,
  names: Record<Id, string>,
  lifetime: Progress,
): Statistic[] {
  return idsOf(measures).map((id) => ({ name: names[id], value: Math.floor(measures[id](lifetime)) }));
}

const tallies = translated(
  { slain: 'Slain', taken: 'Taken', built: 'Built' },
  { slain: '처치', taken: '획득', built: '건설' },
);

/** A codex entry is known once its counter has moved. */
export function tally(deed: 'slain' | 'taken' | 'built', count = 0): { known: boolean; note: string } {
  return { known: count > 0, note: `${tallies()[deed]}: ${formatNumber(count)}` };
}

/** Fits a figure to the picture. It is baked twice: small, to learn its size, and then sharp. */
export function figurePicture(bakeAt: (density: number) => Sprite): Painter {
  return (pen, side) => {
    const { left, top, width, height } = bakeAt(4);
    const scale = (side * 0.86) / Math.max(width, height);
    placed(pen, { x: side / 2, y: side / 2, scale }, () =>
      stamp(pen, bakeAt(pen.getTransform().a), -left - width / 2, -top - height / 2),
    );
  };
}

export function iconPicture(path: string, colour: string): Painter {
  return (pen, side) =>
    placed(pen, { x: side * 0.16, y: side * 0.16, scale: (side * 0.68) / 512 }, () => {
      pen.fillStyle = colour;
      pen.fill(new Path2D(path));
    });
}
