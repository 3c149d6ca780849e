/** The language in use: fetching its words, and writing numbers and dates in its way. */
import { computed, signal, type ReadonlySignal } from '@preact/signals';
import { languageFor, type Language } from '../locales/languages.ts';
import { settings } from './settings.ts';

const chosen = computed(() =>
  settings.value.language === 'auto'
    ? languageFor(globalThis.navigator?.languages ?? [])
    : settings.value.language,
);
const shown = signal(chosen.value);

/** It follows the player's choice once all the words in use have arrived, so two languages never mix. */
export const language: ReadonlySignal<Language> = shown;

/** Whether the chosen language's words could not be fetched, which leaves the earlier language in use. */
export const languageFailed = signal(false);

/** The areas whose code has been loaded. */
const areas: { has(language: Language): boolean; load(language: Language): Promise<void> }[] = [];

/** For the generated modules. Returns a getter of the area's words: a component that calls it follows a change. */
export function defineArea<Words>(
  name: string,
  loaders: Record<Language, () => Promise<Words>>,
): () => Words {
  const loaded = new Map<Language, Words>();
  areas.push({
    has: (each) => loaded.has(each),
    load: async (each) => void loaded.set(each, await loaders[each]()),
  });
  return () => {
    const words = loaded.get(shown.value);
    if (!words) throw new Error(`The words of ${name} are not loaded: import their reader through withWords`);
    return words;
  };
}

/** More code may arrive during a fetch, and the choice may change again, so it goes round until nothing lacks. */
async function show(wanted: ReadonlySignal<Language>): Promise<void> {
  const lacking = (): typeof areas => areas.filter((area) => !area.has(wanted.peek()));
  while (lacking().length > 0) await Promise.all(lacking().map((area) => area.load(wanted.peek())));
  shown.value = wanted.peek();
}

async function followChoice(): Promise<void> {
  try {
    await show(chosen);
    languageFailed.value = false;
  } catch (error) {
    console.error(error);
    languageFailed.value = chosen.peek() !== shown.peek();
  }
}

chosen.subscribe(() => void followChoice());

/** Settles once all the code loaded so far can read its words. */
export async function loadWords(): Promise<void> {
  if (chosen.peek() !== shown.peek()) await followChoice();
  await show(shown);
}

/** `withWords(import('./page.tsx'))`: the module, once it can read its words. */
export async function withWords<Module>(loading: Promise<Module>): Promise<Module> {
  const module = await loading;
  await loadWords();
  return module;
}

const numbers = computed(() => new Intl.NumberFormat(shown.value, { maximumFractionDigits: 1 }));

export function formatNumber(value: number): string {
  return numbers.value.format(value);
}

/** What parts a list's first two items. The last two may have an "and", which a label does without. */
const separator = computed(() => new Intl.ListFormat(shown.value).formatToParts(['A', 'B', 'C'])[1]?.value);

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
