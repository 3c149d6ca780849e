import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { cutFonts } from './src/node/build/cut-fonts.ts';
import { gameIcons } from './src/node/build/game-icons.ts';

const root = fileURLToPath(new URL('.', import.meta.url));

export default defineConfig({
  // Relative addresses let the site work from any sub-path.
  base: './',
  plugins: [gameIcons(), cutFonts(root)],
  worker: { format: 'es' },
  // A hot swap would leave a run's worker and canvas behind: reload the page to see a change.
  server: { hmr: false },
  // Only lazy chunks and the worker use these. Found late, each would reload the page under the dev server.
  optimizeDeps: { include: ['three', 'comlink', 'idb', 'preact/hooks', 'workbox-window'] },
});
