import { DoomedBrowser } from '../field/kills.ts';
import { DEFAULT_RUNS } from '../field/runs.ts';
import { expect, LONG, test } from './support/fixtures.ts';

test(
  'killing the browser in each game leaves a save that opens, with at most 1 s lost',
  LONG,
  async ({ launchProfile }) => {
    const browser = new DoomedBrowser(launchProfile);
    for (const run of DEFAULT_RUNS) {
      // With less than 1 s played, even a save that held nothing would pass.
      for await (const { lostSeconds } of browser.kills(run, 1, [1.5]))
        expect(lostSeconds, run.game).toBeLessThanOrEqual(1);
    }
  },
);
