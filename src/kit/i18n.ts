/** The language in use, and writing numbers, lists and dates in its way. */
import { computed, signal } from '@preact/signals';
import { languageFor } from '../locales/languages.ts';
import { settings } from './settings.ts';

export const chosenLanguage = computed(() =>
  settings.value.language === 'auto'
    ? languageFor(globalThis.navigator?.languages ?? [])
    : settings.value.language,
);

/** Only `load-words.ts` sets it, once all the chosen language's words have arrived, so two languages never mix. */
export const language = signal(chosenLanguage.value);

const numbers = computed(() => new Intl.NumberFormat(language.value, { maximumFractionDigits: 1 }));

export function formatNumber(value: number): string {
  return numbers.value.format(value);
}

/** What parts a list's first two items. The last two may have an "and", which a label does without. */
const separator = computed(
  () => new Intl.ListFormat(language.value).formatToParts(['A', 'B', 'C'])[1]?.value,
);

/** "A, B, C", or "A、B、C". */
export function formatList(items: readonly string[]): string {
  return items.join(separator.value);
}

/** Whole sentences as one text, without those that are absent. Full-width punctuation brings its own space. */
export function joinSentences(sentences: readonly (string | false | null | undefined)[]): string {
  return sentences
    .filter(Boolean)
    .join(' ')
    .replace(/(?<=[。！？」）]) /g, '');
}

/** A share from 0 to 1, to the nearest whole percent. */
export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

/** "4:07", or "1:04:07" from an hour up. */
export function formatClock(seconds: number): string {
  const whole = Math.floor(seconds);
  const pad = (part: number): string => String(part).padStart(2, '0');
  const minutes = Math.floor(whole / 60);
  const head = minutes < 60 ? String(minutes) : `${Math.floor(minutes / 60)}:${pad(minutes % 60)}`;
  return `${head}:${pad(whole % 60)}`;
}

export function formatDate(ms: number, timeStyle?: 'short' | 'medium'): string {
  return new Date(ms).toLocaleString(language.value, { dateStyle: 'medium', timeStyle });
}
