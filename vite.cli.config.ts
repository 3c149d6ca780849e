/** Bundles the command line with all that it imports, but for the package's few `dependencies`. */
import { defineConfig } from 'vite';
import manifest from './package.json' with { type: 'json' };
import { words } from './src/node/build/words.ts';

export default defineConfig({
  plugins: [words()],
  publicDir: false,
  ssr: { noExternal: true, external: Object.keys(manifest.dependencies) },
  build: {
    ssr: true,
    target: 'node20',
    // Every file lies two folders down, as in src/node, so one relative path finds the app from both.
    outDir: 'build/cli',
    license: { fileName: 'licenses.md' },
    rolldownOptions: {
      input: { holdout: 'src/node/main.ts', prover: 'src/node/prover.ts' },
      output: { entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
    },
  },
});
