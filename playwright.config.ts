import { defineConfig } from '@playwright/test';
import { availableParallelism } from 'node:os';
import { chromiumLaunchOptions } from './tests/e2e/support/chromium.ts';
import { PHONE } from './tests/e2e/support/devices.ts';

// Workers inherit this, so each run keeps to a folder of its own and two can go side by side.
process.env.HOLDOUT_RESULTS ??= `test-results/${process.pid}`;

export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: '*.spec.ts',
  outputDir: process.env.HOLDOUT_RESULTS,
  reporter: 'list',
  forbidOnly: Boolean(process.env.CI),
  retries: 0,
  // A test spends much of its time waiting for the game's clock, so even two cores carry two.
  workers: Math.max(2, Math.floor(availableParallelism() / 2)),
  // Tests wait on conditions. The limits only catch a hang, even on a busy machine that draws in software.
  timeout: 300_000,
  expect: { timeout: 60_000 },
  use: {
    ...PHONE,
    // Filling the offline copy is slow, so only the tests that need it allow it.
    serviceWorkers: 'block',
    actionTimeout: 60_000,
    screenshot: 'only-on-failure',
    launchOptions: chromiumLaunchOptions(),
  },
});
