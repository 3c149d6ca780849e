/** What `npm run test:server` gives Vitest. */
import { defineConfig } from 'vitest/config';
import usual from '../../vitest.config.ts';

export default defineConfig({
  ...usual,
  test: { ...usual.test, include: ['tests/server/**/*.test.ts', 'tests/**/*.services.test.ts'], exclude: [] },
});
