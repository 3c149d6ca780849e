/** Fetches the words of the code that has been loaded, and changes language once they have all arrived. */
import { signal, type ReadonlySignal } from '@preact/signals';
import type { Language } from '../locales/languages.ts';
import { chosenLanguage, language } from './i18n.ts';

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
    const words = loaded.get(language.value);
    if (!words) throw new Error(`The words of ${name} are not loaded: import their reader through withWords`);
    return words;
  };
}

/** More code may arrive during a fetch, and the choice may change again, so it goes round until nothing lacks. */
async function show(wanted: ReadonlySignal<Language>): Promise<void> {
  const lacking = (): typeof areas => areas.filter((area) => !area.has(wanted.peek()));
  while (lacking().length > 0) await Promise.all(lacking().map((area) => area.load(wanted.peek())));
  language.value = wanted.peek();
}

async function followChoice(): Promise<void> {
  try {
    await show(chosenLanguage);
    languageFailed.value = false;
  } catch (error) {
    console.error(error);
    languageFailed.value = chosenLanguage.peek() !== language.peek();
  }
}

chosenLanguage.subscribe(() => void followChoice());

/** Settles once all the code loaded so far can read its words. */
export async function loadWords(): Promise<void> {
  if (chosenLanguage.peek() !== language.peek()) await followChoice();
  await show(language);
}

/** `withWords(import('./page.tsx'))`: the module, once it can read its words. */
export async function withWords<Module>(loading: Promise<Module>): Promise<Module> {
  const module = await loading;
  await loadWords();
  return module;
}
