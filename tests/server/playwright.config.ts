/** Browsers beside a real server, from the last build. `npm run test:server` runs these on PostgreSQL. */
import { defineConfig } from '@playwright/test';
import usual from '../../playwright.config.ts';

export default defineConfig({ ...usual, testDir: '.', outputDir: `../../${usual.outputDir}` });
