/** Limits on tuned figures, for a game's `checkTables`. */
import type { Coded, ValueFaults } from './reasons.ts';
import { Refusal } from './refusal.ts';

export const LARGEST_FIGURE = 1e9;

export interface FigureLimit {
  /** Each is a key's name, wherever it stands, or the end of a path, in which `*` stands for any key. */
  readonly keys: readonly string[];
  readonly least: number;
  readonly most: number;
  readonly whole?: boolean;
}

export function refuseTuning(path: string, fault: Coded<ValueFaults>): never {
  throw new Refusal({ ...fault, subject: 'tuning', path });
}

function endsWith(path: readonly string[], pattern: string): boolean {
  if (!pattern.includes('.')) return pattern === path.at(-1);
  return pattern.split('.').every((key, place, all) => key === '*' || key === path.at(place - all.length));
}

/** Each figure is held to the first limit that names it. `within` is the path of `tables`, if they are a part. */
export function checkFigures(
  tables: object,
  limits: readonly FigureLimit[],
  within: readonly string[] = [],
): void {
  for (const [key, value] of Object.entries(tables)) {
    const path = [...within, key];
    if (typeof value === 'object' && value !== null) checkFigures(value, limits, path);
    if (typeof value !== 'number') continue;
    const limit = limits.find(({ keys }) => keys.some((pattern) => endsWith(path, pattern)));
    if (!limit) continue;
    const { least, most, whole = false } = limit;
    if (value >= least && value <= most && (!whole || Number.isInteger(value))) continue;
    const range = { whole, least: String(least), most: String(most) };
    refuseTuning(path.join('.'), { code: 'outOfRange', ...range, found: String(value) });
  }
}

const MOST_PILED_UP = 50_000;
const LONG_RUN_SECONDS = 3600;

/** How long things may last that come at this rate, if they are not to fill the memory in a long run. */
export function longestLifeSeconds(perSecond: number): number {
  return perSecond * LONG_RUN_SECONDS <= MOST_PILED_UP
    ? LARGEST_FIGURE
    : Math.floor(MOST_PILED_UP / perSecond);
}
