import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    maxWorkers: '100%',
    // Tests play whole runs and start child processes. The limits only catch a hang, even on a busy machine.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
