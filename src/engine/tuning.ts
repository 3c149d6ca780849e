/** Lays a tuning over a game's tables. It may change any number or switch, and never the tables' shape. */
import type { BaseSetup, Game, JsonObject, Protocol } from '../sim/game.ts';
import { quote, Refusal } from '../sim/refusal.ts';
import { isObject } from '../sim/schemas.ts';

const LARGEST_FIGURE = 1e9;

/** `oldFigures` are those of the rules that the run began under. The player's tuning goes over them. */
export function resolveTables<P extends Protocol>(
  game: Pick<Game<P>, 'tables' | 'checkTables'>,
  { tuning }: Pick<BaseSetup, 'tuning'>,
  oldFigures: readonly JsonObject[] = [],
): P['tables'] {
  const lay = (tables: P['tables'], figures: JsonObject): P['tables'] => ({
    ...tables,
    ...tuneObject(Object.fromEntries(Object.entries(tables)), figures, ''),
  });
  const untuned = oldFigures.reduce(lay, game.tables);
  if (tuning === undefined) return untuned;
  const tables = lay(untuned, tuning);
  game.checkTables(tables);
  return tables;
}

function refuse(path: string, expected: string, found: unknown): never {
  const shown = typeof found === 'number' ? String(found) : quote(JSON.stringify(found));
  throw new Refusal(`tuning: ${path} should be ${expected}, not ${shown}`);
}

function tuneObject(
  original: Record<string, unknown>,
  change: Record<string, unknown>,
  prefix: string,
): object {
  const tuned = { ...original };
  for (const [key, value] of Object.entries(change)) {
    if (!Object.hasOwn(original, key)) {
      const known = Object.keys(original).join(', ');
      throw new Refusal(`tuning: ${prefix}${quote(key)} is not a known key; expected one of: ${known}`);
    }
    tuned[key] = tune(original[key], value, prefix + key);
  }
  return tuned;
}

function tuneNumber(original: number, change: unknown, path: string): number {
  const least = original < 0 ? -LARGEST_FIGURE : 0;
  if (typeof change === 'number' && change >= least && change <= LARGEST_FIGURE) return change;
  return refuse(path, `a number from ${least} to ${LARGEST_FIGURE}`, change);
}

function tune(original: unknown, change: unknown, path: string): unknown {
  if (typeof original === 'number') return tuneNumber(original, change, path);
  if (typeof original === 'boolean') {
    return typeof change === 'boolean' ? change : refuse(path, 'true or false', change);
  }
  if (Array.isArray(original)) {
    if (!Array.isArray(change) || change.length > original.length) {
      refuse(path, `a list of at most ${original.length}`, change);
    }
    return original.map((item, index) =>
      index < change.length ? tune(item, change[index], `${path}.${index}`) : item,
    );
  }
  if (isObject(original)) {
    return isObject(change) ? tuneObject(original, change, `${path}.`) : refuse(path, 'an object', change);
  }
  return change === original
    ? original
    : refuse(path, `${JSON.stringify(original)} (names cannot be tuned)`, change);
}
