import type { Tables } from '../content/tables.ts';

/**
 * Works something out from a run's tables once, since they never change. It is for what a catch-up, with its
 * millions of turns, would otherwise look up by id again and again.
 */
export function derived<Value extends object>(derive: (tables: Tables) => Value): (tables: Tables) => Value {
  let last: { tables: Tables; value: Value } | undefined;
  return (tables) => {
    if (last?.tables !== tables) last = { tables, value: derive(tables) };
    return last.value;
  };
}
