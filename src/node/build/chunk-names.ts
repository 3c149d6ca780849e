import type { Rollup } from 'vite';

const GAME_FILE = /\/src\/games\/([^/]+)\/(.+)\.tsx?$/;
const PARTS: Record<string, string> = { game: 'rules', 'screen/index': 'screen' };

/** Every game has files of the same names, so a chunk says whose it is: `last-wave-rules`, `last-wave-screen`. */
export function chunkFileNames({ facadeModuleId }: Rollup.PreRenderedChunk): string {
  const [, game, file = ''] = GAME_FILE.exec(facadeModuleId ?? '') ?? [];
  return `assets/${game ? `${game}-${PARTS[file] ?? '[name]'}` : '[name]'}-[hash].js`;
}
