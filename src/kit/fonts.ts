import { language } from './i18n.ts';

/** The family of theme.css, in weights 600 and 800: `context.font = \`800 20px ${FONT_FAMILY}\``. */
export const FONT_FAMILY = 'Holdout, sans-serif';

/** Settles once a canvas can letter in the player's language. A font that fails leaves the fallback. */
export async function loadFonts(): Promise<void> {
  const sample = language.value === 'ko' ? 'A가' : 'A';
  await Promise.allSettled(
    [600, 800].map((weight) => document.fonts.load(`${weight} 16px ${FONT_FAMILY}`, sample)),
  );
}
