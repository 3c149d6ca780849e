import { fileURLToPath } from 'node:url';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { chunkFileNames, wordsChunk } from './src/node/build/chunk-names.ts';
import { cutFonts } from './src/node/build/cut-fonts.ts';
import { gameIcons } from './src/node/build/game-icons.ts';
import { withChecks } from './src/node/build/offline-checks.ts';
import { webManifest } from './src/node/build/web-manifest.ts';
import { words } from './src/node/build/words.ts';

const root = fileURLToPath(new URL('.', import.meta.url));

/** Where the build is written, which the command line may change. */
let built = '';
const noteFolder: Plugin = { name: 'holdout:note-folder', writeBundle: ({ dir = '' }) => void (built = dir) };

const offlineCopy = VitePWA({
  strategies: 'injectManifest',
  srcDir: 'workers',
  filename: 'sw.ts',
  injectRegister: false,
  manifest: false,
  injectManifest: {
    rollupFormat: 'iife',
    // Everything but what the system fetches to install the app, and what is of use only online.
    globPatterns: ['**/*'],
    globIgnores: ['icons/*.png', 'screenshots/*', '404.html'],
    manifestTransforms: [(files) => ({ manifest: withChecks(files, built) })],
  },
});

export default defineConfig({
  // Relative addresses let the site work from any sub-path.
  base: './',
  plugins: [words(), gameIcons(), cutFonts(root), webManifest(root), noteFolder, offlineCopy],
  worker: {
    format: 'es',
    rolldownOptions: {
      output: {
        chunkFileNames,
        // Safari runs a worker's first script again if a lazy chunk imports it, so what they share lies apart.
        codeSplitting: {
          groups: [{ name: 'worker-shared', tags: ['$initial'], test: (id) => !id.endsWith('.worker.ts') }],
        },
      },
    },
  },
  build: {
    // Named here, because Vite's default moves on with the years.
    target: ['safari16.4', 'ios16.4', 'chrome111', 'firefox114'],
    // three.js is one chunk of nearly 600 kB, which only the 3D games load.
    chunkSizeWarningLimit: 700,
    rolldownOptions: {
      output: {
        chunkFileNames,
        codeSplitting: {
          includeDependenciesRecursively: false,
          groups: [
            { name: 'app', tags: ['$initial'] },
            { name: wordsChunk, debugName: 'words' },
          ],
        },
      },
    },
  },
  // A hot swap would leave a run's worker and canvas behind: reload the page to see a change.
  server: { hmr: false },
  // Only lazy chunks and the worker use these. Found late, each would reload the page under the dev server.
  optimizeDeps: {
    include: ['three', 'comlink', 'idb', 'preact/hooks', 'qr', 'qr/decode.js', '@colyseus/sdk'],
  },
});
