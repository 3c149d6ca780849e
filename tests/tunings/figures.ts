/** The figures of a game's tables, and the hardest values that a tuning may give them. */
import fc from 'fast-check';
import { resolveTables } from '../../src/engine/tuning.ts';
import { inEnglish } from '../../src/node/faults.ts';
import { Refusal } from '../../src/sim/refusal.ts';

export interface Figure {
  path: string[];
  value: number | boolean;
}

export function figuresOf(table, path: string[] = []): Figure[] {
  return Object.entries(table).flatMap(([key, value]) => {
    if (typeof value === 'number' || typeof value === 'boolean') return { path: [...path, key], value };
    return typeof value === 'object' && value !== null ? figuresOf(value, [...path, key]) : [];
  });
}

/** The same figure of every row of a table is one column. */
export function columnsOf(tables) {
  const columns = new Map<string, Figure[]>();
  for (const figure of figuresOf(tables)) {
    const [table, row, ...rest] = figure.path;
    const rows = Object.values(tables[table]);
    const isRow = rows.every((other) => typeof other === 'object');
    const name = [table, isRow ? '*' : row, ...rest].join('.').replace(/\.\d+/g, '.*');
    columns.set(name, [...(columns.get(name) ?? []), figure]);
  }
  return columns;
}

/** A tuning gives a list's first items, so those before a changed one are given as they are. */
export function tuningOf(table, changes: Figure[]) {
  const changed = (key: string) => {
    const inner = changes.filter(({ path }) => path[0] === key);
    if (inner.length === 0) return table[key];
    if (inner[0].path.length === 1) return inner[0].value;
    return tuningOf(
      table[key],
      inner.map(({ path, value }) => ({ path: path.slice(1), value })),
    );
  };
  if (Array.isArray(table)) return table.map((_, index) => changed(String(index)));
  return Object.fromEntries(changes.map(({ path: [key] }) => [key, changed(key)]));
}

/** Why the game refuses the changes, or null. */
function refusalOf(game, changes: Figure[]) {
  try {
    resolveTables(game, { tuning: tuningOf(game.tables, changes) });
    return null;
  } catch (error) {
    if (error instanceof Refusal) return inEnglish(error.reason);
    throw error;
  }
}

export const EXTREMES = {
  least: (value) => (typeof value === 'boolean' ? false : value < 0 ? -1e9 : 0),
  most: (value) => (typeof value === 'boolean' ? true : 1e9),
  tiny: (value) => (typeof value === 'boolean' ? value : 1e-30),
  fraction: (value) => (Number.isInteger(value) ? value + 0.5 : value),
};

/** The figures at an extreme. One that is refused moves to the nearest value that the refusal allows, or is left out. */
export function accepted(game, figures: Figure[], extreme: keyof typeof EXTREMES): Figure[] {
  let changes = figures
    .map(({ path, value }) => ({ path, value: EXTREMES[extreme](value), was: value }))
    .filter(({ value, was }) => value !== was);
  for (let refusal = refusalOf(game, changes); refusal !== null; refusal = refusalOf(game, changes)) {
    const [, named, least, most] = /^tuning: (\S+) (?:.* from (\S+) to (\S+),)?/.exec(refusal) ?? [];
    const blamed = changes.find(({ path }) => path.join('.') === named) ?? changes[0];
    const edge = extreme === 'least' || extreme === 'most';
    const nearest = Math.min(Number(most), Math.max(Number(least), blamed.value));
    if (edge && !Number.isNaN(nearest) && nearest !== blamed.value) blamed.value = nearest;
    else changes = changes.filter((change) => change !== blamed);
  }
  return changes;
}

/** Accepted tunings that put several columns at an extreme each. */
export function tuningsOf(game, mostColumns: number) {
  const columns = fc.constantFrom(...columnsOf(game.tables).values());
  const extremes = fc.constantFrom(...Object.keys(EXTREMES));
  return fc
    .uniqueArray(fc.tuple(columns, extremes), {
      selector: ([column]) => column,
      minLength: 1,
      maxLength: mostColumns,
      size: 'max',
    })
    .map((chosen) => chosen.flatMap(([column, extreme]) => accepted(game, column, extreme)))
    .filter((changes) => refusalOf(game, changes) === null)
    .map((changes) => tuningOf(game.tables, changes));
}
