/** Limits on tuned figures, by the name of their key, for a game's `checkTables`. */
import { Refusal } from './refusal.ts';

export interface FigureLimit {
  readonly keys: readonly string[];
  readonly least: number;
  readonly most: number;
  readonly whole?: boolean;
}

export function checkFigures(tables: object, limits: readonly FigureLimit[], prefix = ''): void {
  for (const [key, value] of Object.entries(tables)) {
    if (typeof value === 'object' && value !== null) checkFigures(value, limits, `${prefix}${key}.`);
    const limit = limits.find(({ keys }) => keys.includes(key));
    if (!limit || typeof value !== 'number') continue;
    const { least, most, whole } = limit;
    if (value >= least && value <= most && (!whole || Number.isInteger(value))) continue;
    const expected = `${whole ? 'a whole number' : 'a number'} from ${least} to ${most}`;
    throw new Refusal(`tuning: ${prefix}${key} should be ${expected}, not ${value}`);
  }
}
