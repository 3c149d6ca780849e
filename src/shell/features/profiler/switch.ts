import { signal } from '@preact/signals';

const isAskedFor = (): boolean => /[?&]profile\b/.test(location.search + location.hash);

/** On from the settings or with `?profile`, until the app is next opened. */
export const profiling = signal(isAskedFor());

addEventListener('hashchange', () => {
  profiling.value ||= isAskedFor();
});
