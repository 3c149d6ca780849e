/** The balance runs are bundled, as the app is, because tsx adds a cost to every closure. */
import { defineConfig } from 'vite';

export default defineConfig({
  logLevel: 'warn',
  publicDir: false,
  build: {
    ssr: 'tests/balance/main.ts',
    outDir: 'build/balance',
    rolldownOptions: { output: { codeSplitting: false } },
  },
});
