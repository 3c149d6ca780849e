import { defineConfig } from 'vitest/config';
import { gameIcons } from './src/node/build/game-icons.ts';
import { words } from './src/node/build/words.ts';

export default defineConfig({
  plugins: [words(), gameIcons()],
  test: {
    setupFiles: ['tests/load-words.ts'],
    include: ['tests/**/*.test.ts'],
    // These need Redis, PostgreSQL or nginx: `npm run test:server` runs them.
    exclude: ['**/*.services.test.ts'],
    maxWorkers: '100%',
    // Tests play whole runs and start child processes. The limits only catch a hang, even on a busy machine.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
