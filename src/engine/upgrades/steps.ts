/** Brings stored data up to today's format, one version at a time. A step is never changed once it is released. */
import { isObject } from '../../sim/schemas.ts';

export type Row = Record<string, unknown>;

/** The first turns format 1 into format 2. It must not throw on a damaged row, which the schema then refuses. */
export type Steps = readonly ((row: Row) => Row)[];

/** A row that is no object, or has a format that no step starts from, is left as it is. */
export function upgrade(row: unknown, steps: Steps): unknown {
  if (!isObject(row) || typeof row.format !== 'number') return row;
  const step = steps[row.format - 1];
  return step ? upgrade({ ...step(row), format: row.format + 1 }, steps) : row;
}
