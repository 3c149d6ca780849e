import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { chunks } from './src/node/build/chunks.ts';
import { cutFonts } from './src/node/build/cut-fonts.ts';
import { gameIcons } from './src/node/build/game-icons.ts';
import { leanShaders } from './src/node/build/lean-shaders.ts';
import { leanThree } from './src/node/build/lean-three.ts';
import { webManifest } from './src/node/build/web-manifest.ts';

const root = fileURLToPath(new URL('.', import.meta.url));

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
    globIgnores: ['icons/*.png', 'screenshots/*', 'assets/room-client-*.js'],
  },
});

export default defineConfig({
  // Relative addresses let the site work from any sub-path.
  base: './',
  plugins: [
    gameIcons(),
    leanThree(),
    leanShaders(),
    chunks(root),
    cutFonts(root),
    webManifest(root),
    offlineCopy,
  ],
  worker: { format: 'es' },
  // Named here, because Vite's default moves on with the years.
  build: { target: ['safari16.4', 'ios16.4', 'chrome111', 'firefox114'] },
  // A hot swap would leave a run's worker and canvas behind: reload the page to see a change.
  server: { hmr: false },
  // Only lazy chunks and the worker use these. Found late, each would reload the page under the dev server.
  optimizeDeps: {
    include: [
      'three',
      'comlink',
      'idb',
      'preact/hooks',
      'workbox-window',
      'qr',
      'qr/decode.js',
      '@colyseus/sdk',
    ],
  },
});
