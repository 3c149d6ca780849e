import { analyzeEvents } from '@paulirish/trace_engine/analyze-trace.mjs';
import { GAME_IDS } from '../../src/games/rules.ts';
import { expect, LONG, test } from './support/fixtures.ts';
import { dialog, downloadedText, giveUp, pause, press } from './support/menus.ts';
import { skipPixels } from './support/webgl.ts';

test.use({ viewport: { width: 360, height: 480 }, deviceScaleFactor: 1 });
test.beforeEach(({ page }) => skipPixels(page));

for (const game of GAME_IDS) {
  test(`the profiler shows and exports where the time of ${game} goes`, async ({ page }) => {
    await page.goto(`#/${game}/play?bot=expert&seed=1&from=12&profile`);
    const profiler = page.getByRole('region', { name: 'Profiler' });
    await profiler.getByRole('button', { name: /fps/ }).click();
    await expect(profiler.getByRole('row', { name: /^Tick/ })).toBeVisible();

    const profile = JSON.parse(await downloadedText(page, 'JSON'));
    const names = profile.figures.map(({ name }) => name);
    expect(profile).toMatchObject({
      kind: 'holdout-profile',
      game,
      limit: expect.stringMatching(/none|worker|page|gpu/),
    });
    expect(names).toEqual(expect.arrayContaining(['frame', 'draw', 'tick', 'roundTrip', 'bytes']));
    expect(names.join()).toMatch(/system:.*count:/);
    for (const { p50, p95, worst } of profile.figures)
      expect(p50 >= 0 && p50 <= p95 && p95 <= worst + 1e-9).toBe(true);

    await pause(page);
    await dialog(page, 'Paused')
      .getByText(/^Profiler/)
      .click();
    await expect(dialog(page, 'Paused').getByRole('row', { name: /^Tick/ })).toBeVisible();
    const { traceEvents } = JSON.parse(await downloadedText(page, 'Trace'));
    // The parser of Chrome DevTools' Performance panel.
    const [{ threads }] = (await analyzeEvents(traceEvents)).parsedTrace.data.Renderer.processes.values();
    const slicesOn = (thread) => [...threads.values()].find(({ name }) => name === thread).entries;
    for (const [thread, name] of Object.entries({ Page: 'draw', Comlink: 'round trip', Worker: 'frame' })) {
      const written = traceEvents.filter((event) => event.name === name);
      expect(written.length).toBeGreaterThan(0);
      expect(slicesOn(thread).filter((slice) => slice.name === name)).toHaveLength(written.length);
    }
    for (const { ts, dur = 0 } of traceEvents) expect(ts >= 0 && dur >= 0).toBe(true);
  });
}

test(
  'on a small phone it covers none of the game, open or shut, and is still there after the run',
  LONG,
  async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await page.goto('#/zombie-world/play?seed=1&profile');
    const profiler = page.getByRole('region', { name: 'Profiler' });
    for (const isOpen of ['true', 'false']) {
      await profiler.getByRole('button', { name: /fps/ }).tap();
      await expect(profiler.getByRole('button', { name: /fps/ })).toHaveAttribute('aria-expanded', isOpen);
      const [stage, panel] = [await page.locator('.stage').boundingBox(), await profiler.boundingBox()];
      expect(stage.y + stage.height).toBeLessThanOrEqual(panel.y + 0.5);
    }
    await giveUp(page);
    await page
      .locator('.results')
      .getByText(/^Profiler/)
      .click();
    expect(JSON.parse(await downloadedText(page, 'JSON')).figures.length).toBeGreaterThan(5);
  },
);

test(
  'switched on in the settings, it times saves and keys; the stress test gives a count, and Back then starts no run',
  LONG,
  async ({ page }) => {
    await page.goto('#/settings');
    await page.getByRole('switch', { name: 'Profiler' }).check();
    await page.goto('#/zombie-world/play');
    await page.getByRole('button', { name: /fps/ }).click();
    await expect(async () => {
      await page.keyboard.press('KeyR');
      await expect(page.getByRole('row', { name: /^(Save|Touch to snapshot)/ })).toHaveCount(2, {
        timeout: 700,
      });
    }).toPass();

    await page.goto('#/hall');
    await page.goto('#/settings');
    await press(page, 'Stress test');
    await expect(page.getByRole('dialog', { name: 'Stress test' })).toContainText(/holds [\d,]+ enemies/, {
      timeout: 200_000,
    });
    await press(page, 'Done');
    await expect(page).toHaveURL(/#\/settings$/);
    await page.goBack();
    await expect(page).toHaveURL(/#\/hall/);
  },
);
