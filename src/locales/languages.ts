interface LanguageRow {
  /** What the language calls itself. */
  readonly name: string;
  /** A package's font file, for letters that the Latin typefaces lack. */
  readonly font?: string;
  /** Families that devices have for the same letters. Ours is cut to our texts, and may lack a letter of a name. */
  readonly deviceFonts?: readonly string[];
}

const rows = {
  en: { name: 'English' },
  ko: {
    name: '한국어',
    font: '@fontsource/gothic-a1/files/gothic-a1-korean-800-normal.woff2',
    deviceFonts: ['Apple SD Gothic Neo', 'Noto Sans CJK KR', 'Noto Sans KR', 'Malgun Gothic'],
  },
};

/** A BCP 47 tag, which also names the language's folder of catalogues. */
export type Language = keyof typeof rows;

export const LANGUAGES: Record<Language, LanguageRow> = rows;
export const LANGUAGE_IDS = Object.keys(rows).filter((id): id is Language => id in rows);

/** The language that the others are translated from, and that a browser gets if it asks for none of ours. */
export const SOURCE_LANGUAGE = 'en';

/** The first of a browser's preferred tags that we speak, whatever its region. */
export function languageFor(preferred: readonly string[]): Language {
  const base = (tag: string): string => tag.toLowerCase().replace(/[^a-z].*/, '');
  const spoken = preferred.flatMap((tag) => LANGUAGE_IDS.filter((id) => base(id) === base(tag)));
  return spoken[0] ?? SOURCE_LANGUAGE;
}

/** The families of the languages' own typefaces. Its own is first, since languages draw a shared letter differently. */
export function languageFonts(language: Language): string[] {
  return [...new Set([language, ...LANGUAGE_IDS])]
    .filter((id) => LANGUAGES[id].font)
    .map((id) => `Holdout-${id}`);
}

/** A language with a typeface of its own takes no other's, which would draw their shared letters first. */
export function deviceFonts(language: Language): string[] {
  return (LANGUAGES[language].font ? [language] : LANGUAGE_IDS).flatMap(
    (id) => LANGUAGES[id].deviceFonts ?? [],
  );
}
