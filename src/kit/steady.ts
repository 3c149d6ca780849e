import { computed, type ReadonlySignal } from '@preact/signals';

const hasFields = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

/** For plain data. It is asked of every reading at every tick, so it allocates nothing. */
function isSame(one: unknown, other: unknown): boolean {
  if (!hasFields(one) || !hasFields(other)) return Object.is(one, other);
  if (Array.isArray(one) && Array.isArray(other))
    return one.length === other.length && one.every((item, index) => isSame(item, other[index]));
  for (const key in one) if (!isSame(one[key], other[key])) return false;
  for (const key in other) if (!(key in one)) return false;
  return true;
}

/**
 * Keeps the last value for as long as the new one says the same, so that its readers sleep on.
 * A value must not be changed once it has been read.
 */
export function steady<Value>(read: () => Value): ReadonlySignal<Value> {
  let last: { value: Value } | undefined;
  return computed(() => {
    const value = read();
    if (!last || !isSame(last.value, value)) last = { value };
    return last.value;
  });
}
