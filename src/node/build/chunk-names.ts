import type { Rollup } from 'vite';
import { LANGUAGE_IDS } from '../../locales/languages.ts';

const GAME_FILE = /\/src\/games\/([^/]+)\/(.+)\.tsx?$/;
const WORDS_FILE = new RegExp(`/src/locales/generated/([^/.]+).*\\.(${LANGUAGE_IDS.join('|')})\\.js$`);
const PARTS: Record<string, string> = { game: 'rules', 'screen/index': 'screen' };

/** Every game has files of the same names, so a chunk says whose it is: `last-wave-rules`, `last-wave-screen`. */
export function chunkFileNames({ facadeModuleId }: Rollup.PreRenderedChunk): string {
  const [, game, file = ''] = GAME_FILE.exec(facadeModuleId ?? '') ?? [];
  return `assets/${game ? `${game}-${PARTS[file] ?? '[name]'}` : '[name]'}-[hash].js`;
}

interface Graph {
  getModuleInfo(id: string): Rollup.ModuleInfo | null;
}

function isLoadedFirst(ids: readonly string[], graph: Graph): boolean {
  const reached = new Set(ids);
  for (const id of reached) {
    const module = graph.getModuleInfo(id);
    if (module?.isEntry) return true;
    module?.importers.forEach((importer) => reached.add(importer));
  }
  return false;
}

/**
 * The chunk of a compiled catalogue. Small files compress badly, so a language has one for the home page, and one
 * for each game: `home.ja`, `last-wave.ja`. The other pages' words come each with its page.
 */
export function wordsChunk(id: string, graph: Graph): string | null {
  const [, folder, language] = WORDS_FILE.exec(id) ?? [];
  if (!folder) return null;
  const areas = graph.getModuleInfo(id)?.dynamicImporters ?? [];
  if (isLoadedFirst(areas, graph)) return `home.${language}`;
  return folder === 'shell' || folder === 'kit' ? null : `${folder}.${language}`;
}
