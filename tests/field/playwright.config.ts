/** The long checks, each behind a script of its name: kills, leaks, engines, access, screenshots, strips and pictures. */
import { defineConfig } from '@playwright/test';
import base from '../../playwright.config.ts';

export default defineConfig(base, {
  testDir: '.',
  outputDir: `../../${base.outputDir}`,
  workers: 1,
  timeout: 3_600_000,
});
