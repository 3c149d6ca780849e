/** Reads the catalogues, and checks each language against the English. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { visit } from 'jsonc-parser';
import * as v from 'valibot';
import { SOURCE_LANGUAGE } from '../../locales/languages.ts';
import { placeholderFaults, placeholdersOf, type Placeholders } from './placeholders.ts';

/** Messages by their dotted keys. */
export type Catalogue = ReadonlyMap<string, { text: string; placeholders: Placeholders }>;

export interface Area {
  /** The catalogue's path in a language's folder, without `.json`. */
  name: string;
  source: Catalogue;
  byLanguage: ReadonlyMap<string, Catalogue>;
}

export const GENERATED = 'generated';

export function filesIn(folder: string, ending: string): string[] {
  const paths = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : [];
  return paths
    .filter((path) => path.endsWith(ending))
    .map((path) => path.replaceAll(sep, '/'))
    .sort();
}

export const reasonOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

function keyFaults(keys: readonly string[]): string[] {
  const all = new Set(keys);
  const groupsOf = (key: string): string[] =>
    [...key.matchAll(/\./g)].map(({ index }) => key.slice(0, index));
  const groups = new Set(keys.flatMap(groupsOf));
  return keys.flatMap((key, index) => {
    if (keys.indexOf(key) < index) return `"${key}" stands twice`;
    if (!/^[\w-]+(\.[\w-]+)*$/.test(key)) return `"${key}" is not words with dots between them`;
    if (groups.has(key)) return `"${key}" is both a message and a group of messages`;
    const [, list, place] = /^(.+)\.([1-9]\d*)$/.exec(key) ?? [];
    const before = `${list}.${Number(place) - 1}`;
    return all.has(`${list}.0`) && !all.has(before) ? `"${key}" follows no "${before}"` : [];
  });
}

function readCatalogue(file: string): { catalogue: Catalogue; faults: string[] } {
  const catalogue = new Map<string, { text: string; placeholders: Placeholders }>();
  const keys: string[] = [];
  let messages: Record<string, unknown>;
  try {
    const json = readFileSync(file, 'utf8');
    messages = v.parse(v.record(v.string(), v.unknown()), JSON.parse(json));
    // JSON.parse keeps the last of two equal keys without a word.
    visit(json, { onObjectProperty: (key) => void keys.push(key) });
  } catch (error) {
    return { catalogue, faults: [existsSync(file) ? reasonOf(error) : 'the file is missing'] };
  }
  const faults = keyFaults(keys);
  for (const [key, text] of Object.entries(messages)) {
    try {
      if (typeof text !== 'string' || text === '') throw new Error('is not text');
      catalogue.set(key, { text, placeholders: placeholdersOf(text) });
    } catch (error) {
      faults.push(`"${key}": ${reasonOf(error)}`);
    }
  }
  return { catalogue, faults };
}

function translationFaults(source: Catalogue, translation: Catalogue): string[] {
  return [...new Set([...source.keys(), ...translation.keys()])].flatMap((key) => {
    const [english, translated] = [source.get(key), translation.get(key)];
    if (!english) return `"${key}" is not in the English`;
    if (!translated) return `"${key}" is missing`;
    return placeholderFaults(english.placeholders, translated.placeholders).map(
      (fault) => `"${key}" ${fault}`,
    );
  });
}

/** Throws with every fault, a line for each. */
export function readAreas(locales: string, languages: readonly string[]): Area[] {
  const faults = readdirSync(locales, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && ![GENERATED, ...languages].includes(entry.name))
    .map(({ name }) => `${name}: the language has no line in languages.ts`);
  const files = new Set(languages.flatMap((language) => filesIn(join(locales, language), '.json')));
  const areas = [...files].map((file) => {
    const english = readCatalogue(join(locales, SOURCE_LANGUAGE, file));
    const byLanguage = new Map<string, Catalogue>();
    for (const language of languages) {
      const read = language === SOURCE_LANGUAGE ? english : readCatalogue(join(locales, language, file));
      // A file that could not be read whole would only report its faults again as missing keys.
      const isWhole = read.faults.length + english.faults.length === 0;
      const found = isWhole ? translationFaults(english.catalogue, read.catalogue) : read.faults;
      faults.push(...found.map((fault) => `${language}/${file}: ${fault}`));
      byLanguage.set(language, read.catalogue);
    }
    return { name: file.replace(/\.json$/, ''), source: english.catalogue, byLanguage };
  });
  if (faults.length > 0) throw new Error(['The catalogues have faults:', ...faults].join('\n'));
  return areas;
}
