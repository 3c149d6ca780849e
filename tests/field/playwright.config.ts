/** The long checks: `npm run kills`, `npm run leaks` and `npm run engines`. */
import { defineConfig } from '@playwright/test';
import base from '../../playwright.config.ts';

export default defineConfig(base, {
  testDir: '.',
  outputDir: `../../${base.outputDir}`,
  workers: 1,
  timeout: 3_600_000,
});
