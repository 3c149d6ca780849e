/** Lays a tuning over a game's tables. It may change any number or switch, and never the tables' shape. */
import type { Career } from '../sim/career.ts';
import { LARGEST_FIGURE, refuseTuning } from '../sim/figures.ts';
import type { Game, JsonObject, Protocol } from '../sim/game.ts';
import { quote, Refusal } from '../sim/refusal.ts';
import { isObject } from '../sim/schemas.ts';

/** Dividing by a figure nearer to 0, or by a product of a few, would overflow. */
const SMALLEST_FIGURE = 1e-30;

function layOver<Tables extends object>(tables: Tables, figures: JsonObject): Tables {
  return { ...tables, ...tuneObject(Object.fromEntries(Object.entries(tables)), figures, '') };
}

/** Feats and twists are tables too, so old figures and a tuning change them. */
export function careerUnder(career: Career, layers: readonly JsonObject[]): Career {
  return layers.reduce((under, { feats = {}, twists = {} }) => layOver(under, { feats, twists }), career);
}

/**
 * `oldFigures` are those of the rules that the run began under, and the player's tuning goes over them. The setup's
 * choices and then its twists come last, or a tuning that holds every table would undo them.
 */
export function resolveTables<P extends Protocol>(
  game: Pick<Game<P>, 'tables' | 'checkTables' | 'career' | 'figuresOf'>,
  setup: Partial<P['setup']>,
  oldFigures: readonly JsonObject[] = [],
): P['tables'] {
  const { tuning, twists = [] } = setup;
  const layers = tuning === undefined ? oldFigures : [...oldFigures, tuning];
  const tuned = layers.reduce<P['tables']>(layOver, game.tables);
  const untwisted = (game.figuresOf?.(setup, tuned) ?? []).reduce(layOver, tuned);
  const career = game.career && careerUnder(game.career, layers);
  const tables = twists.map((id) => career?.twists[id]?.figures ?? {}).reduce(layOver, untwisted);
  if (tuning !== undefined) game.checkTables(tables);
  return tables;
}

/** Under a tuning, a rule that throws is bad input. Without one it is a fault of ours, and keeps its stack. */
export function blamingTuning<Result>(tuning: unknown, play: () => Result): Result {
  try {
    return play();
  } catch (error) {
    if (tuning === undefined || error instanceof Refusal || !(error instanceof Error)) throw error;
    throw new Refusal({ code: 'tuningBreaksRules', error: error.message });
  }
}

function shown(found: unknown): string {
  return typeof found === 'number' ? String(found) : quote(JSON.stringify(found));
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
      refuseTuning(prefix + quote(key), { code: 'unknownKeyAmong', known });
    }
    tuned[key] = tune(original[key], value, prefix + key);
  }
  return tuned;
}

function tuneNumber(original: number, change: unknown, path: string): number {
  const least = original < 0 ? -LARGEST_FIGURE : 0;
  if (typeof change !== 'number' || !(change >= least && change <= LARGEST_FIGURE))
    refuseTuning(path, {
      code: 'outOfRange',
      whole: false,
      least: String(least),
      most: String(LARGEST_FIGURE),
      found: shown(change),
    });
  if (change !== 0 && Math.abs(change) < SMALLEST_FIGURE)
    refuseTuning(path, { code: 'nearZero', least: String(SMALLEST_FIGURE), found: shown(change) });
  return change;
}

function tune(original: unknown, change: unknown, path: string): unknown {
  if (typeof original === 'number') return tuneNumber(original, change, path);
  if (typeof original === 'boolean') {
    return typeof change === 'boolean'
      ? change
      : refuseTuning(path, { code: 'wrongType', expected: 'boolean', found: shown(change) });
  }
  if (Array.isArray(original)) {
    if (!Array.isArray(change) || change.length > original.length) {
      refuseTuning(path, { code: 'notShortList', most: original.length, found: shown(change) });
    }
    return original.map((item, index) =>
      index < change.length ? tune(item, change[index], `${path}.${index}`) : item,
    );
  }
  if (isObject(original)) {
    return isObject(change)
      ? tuneObject(original, change, `${path}.`)
      : refuseTuning(path, { code: 'wrongType', expected: 'object', found: shown(change) });
  }
  return change === original
    ? original
    : refuseTuning(path, { code: 'notTunable', expected: JSON.stringify(original), found: shown(change) });
}
