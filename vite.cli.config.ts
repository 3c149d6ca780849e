/** Bundles the command line with all that it imports, so that an installed Holdout needs no other package. */
import { defineConfig } from 'vite';
import { words } from './src/node/build/words.ts';

export default defineConfig({
  plugins: [words()],
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: 'src/node/main.ts',
    target: 'node20',
    // Every file lies two folders down, as in src/node, so one relative path finds the app from both.
    outDir: 'build/cli',
    license: { fileName: 'licenses.md' },
    rolldownOptions: { output: { entryFileNames: 'holdout.js', chunkFileNames: '[name]-[hash].js' } },
  },
});
