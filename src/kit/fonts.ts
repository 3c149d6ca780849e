import { computed } from '@preact/signals';
import { LANGUAGES, languageFonts } from '../locales/languages.ts';
import { language } from './i18n.ts';

/** The families of theme.css, in weights 600 and 800: `context.font = \`800 20px ${fontFamily.value}\``. */
export const fontFamily = computed(() =>
  ['Holdout', ...languageFonts(language.value), 'sans-serif'].join(', '),
);

/** Settles once a canvas can letter in the player's language. A font that fails leaves the fallback. */
export async function loadFonts(): Promise<void> {
  const sample = `A${LANGUAGES[language.value].name}`;
  await Promise.allSettled(
    [600, 800].map((weight) => document.fonts.load(`${weight} 16px ${fontFamily.value}`, sample)),
  );
}

/** Calls `redraw` after each change of language, once a canvas can letter in it, until `signal` aborts. */
export function onLanguageChange(redraw: () => void, signal: AbortSignal): void {
  let lettered = language.peek();
  const stop = language.subscribe((now) => {
    if (now !== lettered) void loadFonts().then(redraw);
    lettered = now;
  });
  signal.addEventListener('abort', stop);
}
