interface LanguageRow {
  /** What the language calls itself. */
  readonly name: string;
  /** A package's font file, for letters that the Latin typefaces lack. */
  readonly font?: string;
  /** Families that devices have for its letters. They draw all of them if it has no `font`, or else those of names. */
  readonly deviceFonts?: readonly string[];
}

const rows = {
  en: { name: 'English' },
  ko: {
    name: '한국어',
    font: '@fontsource/gothic-a1/files/gothic-a1-korean-800-normal.woff2',
    deviceFonts: ['Apple SD Gothic Neo', 'Noto Sans CJK KR', 'Noto Sans KR', 'Malgun Gothic'],
  },
  ja: {
    name: '日本語',
    deviceFonts: ['Hiragino Sans', 'Noto Sans CJK JP', 'Noto Sans JP', 'Yu Gothic UI', 'Meiryo'],
  },
  'zh-Hans': {
    name: '简体中文',
    deviceFonts: ['PingFang SC', 'Noto Sans CJK SC', 'Noto Sans SC', 'Microsoft YaHei'],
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

/**
 * The languages whose letters this one's pages must draw well. One with letters of its own takes no other's
 * typeface, which would draw the letters that they share in another country's shapes.
 */
function scriptsOf(language: Language): Language[] {
  const { font, deviceFonts } = LANGUAGES[language];
  return font || deviceFonts ? [language] : LANGUAGE_IDS.filter((id) => LANGUAGES[id].font);
}

/** The families that follow the Latin typeface. */
export function languageFonts(language: Language): string[] {
  return scriptsOf(language).flatMap((id) =>
    LANGUAGES[id].font ? `Holdout-${id}` : (LANGUAGES[id].deviceFonts ?? []),
  );
}

/** The same at full size, for beside the terminal's letters. Names are shown there, so the device's come first. */
export function fullSizeFonts(language: Language): string[] {
  const scripts = scriptsOf(language);
  return [
    ...scripts.flatMap((id) => LANGUAGES[id].deviceFonts ?? []),
    ...scripts.filter((id) => LANGUAGES[id].font).map((id) => `Holdout-${id}-full`),
  ];
}
