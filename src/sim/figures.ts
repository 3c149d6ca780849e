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

function endsWith(path: readonly string[], pattern: readonly string[]): boolean {
  return pattern.every((key, place) => key === '*' || key === path.at(place - pattern.length));
}

function checkFigure(
  path: readonly string[],
  value: number,
  { least, most, whole = false }: FigureLimit,
): void {
  if (value >= least && value <= most && (!whole || Number.isInteger(value))) return;
  const range = { whole, least: String(least), most: String(most) };
  refuseTuning(path.join('.'), { code: 'outOfRange', ...range, found: String(value) });
}

/** Each figure is held to the first limit that names it. `within` is the path of `tables`, if they are a part. */
export function checkFigures(
  tables: object,
  limits: readonly FigureLimit[],
  within: readonly string[] = [],
): void {
  const patterns = limits.flatMap((limit) => limit.keys.map((key) => ({ pattern: key.split('.'), limit })));
  const check = (part: object, above: readonly string[]): void => {
    for (const [key, value] of Object.entries(part)) {
      const path = [...above, key];
      if (typeof value === 'object' && value !== null) check(value, path);
      const named = typeof value === 'number' && patterns.find(({ pattern }) => endsWith(path, pattern));
      if (named) checkFigure(path, value, named.limit);
    }
  };
  check(tables, within);
}

const MOST_PILED_UP = 50_000;
const LONG_RUN_SECONDS = 3600;

/** How long things may last that come at this rate, if they are not to fill the memory in a long run. */
export function longestLifeSeconds(perSecond: number): number {
  return perSecond * LONG_RUN_SECONDS <= MOST_PILED_UP
    ? LARGEST_FIGURE
    : Math.floor(MOST_PILED_UP / perSecond);
}
