import { computed, type ReadonlySignal } from '@preact/signals';

/** Keeps the last value for as long as the new one says the same, so that its readers sleep on. */
export function steady<Value>(read: () => Value): ReadonlySignal<Value> {
  let last: { value: Value; text: string } | undefined;
  return computed(() => {
    const value = read();
    const text = JSON.stringify(value);
    if (!last || last.text !== text) last = { value, text };
    return last.value;
  });
}
