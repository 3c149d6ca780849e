/** Ancient Relics on one device. The window is small, because WebGL here is drawn in software. */
import { Run } from '../../src/engine/run.ts';
import { game } from '../../src/games/ancient-relics/game.ts';
import { dailyRun, dayOf } from '../../src/sim/daily.ts';
import {
  announced,
  byClicks,
  byKeys,
  byTouch,
  cellNames,
  cells,
  GAME,
  playOut,
  quickWin,
  rehearse,
  results,
  settled,
} from './support/ancient-relics.ts';
import { accessFaults } from './support/axe.ts';
import { expect } from './support/fixtures.ts';
import { dialog, press } from './support/menus.ts';
import { test } from './support/party.ts';
import { waitForStatus } from './support/status.ts';
import { skipPixels } from './support/webgl.ts';

const NOW = Date.parse('2027-03-14T12:00:00Z');

test.use({ viewport: { width: 360, height: 640 }, reducedMotion: 'reduce' });
test.beforeEach(({ page }) => skipPixels(page));

test('a chamber is cleared by dragging, and leads on to the next', async ({ page, fingers }) => {
  const { run, moves, route } = quickWin(1);
  await page.goto(`#/${route}`);
  await expect(page.getByText('Drag a relic onto its neighbour')).toBeVisible();
  await playOut(page, moves, (move) => byTouch(page, fingers, move));
  await expect(dialog(page, 'Chamber cleared')).toContainText(run.summary().score.toLocaleString('en'));
  await expect(
    results(page).getByRole('img', { name: `${run.summary().marks.stars} of 3 stars` }),
  ).toBeVisible();

  await press(page, 'Next chamber');
  await expect(page.locator('.relic-prospect')).toContainText('Chamber 2');
  await page.goto(`#/${GAME}`);
  await expect(page.getByRole('button', { name: /^Chamber 1, \d star/ })).toBeEnabled();
  await expect(page.getByRole('button', { name: 'Chamber 2, 0 stars', pressed: true })).toBeEnabled();
  await expect(page.getByRole('button', { name: /^Chamber 3, locked/ })).toBeDisabled();
});

test('another is cleared by keys, through the grid that a screen reader is given', async ({ page }) => {
  const { run, moves, route } = quickWin(2);
  await page.goto(`#/${route}`);
  await settled(page, 0);
  await expect(page.getByRole('grid', { name: 'Board of relics' }).getByRole('row')).toHaveCount(8);
  await expect(announced(page)).toContainText(`${game.tables.chambers[2].moves} moves left`);
  expect(await accessFaults(page, { withGame: true })).toEqual([]);
  await page.keyboard.press('KeyN');
  await expect(cells(page).and(page.locator(':focus'))).toHaveAccessibleName(
    /Row \d, column \d\. .*Swap (right|down) for \w+ ×\d/,
  );

  await playOut(page, moves.slice(0, 1), (move) => byKeys(page, move));
  await expect(announced(page)).toContainText(/^Cleared \w+ ×\d.* points\./);
  await playOut(page, moves.slice(1), (move) => byKeys(page, move), 1);
  await expect(dialog(page, 'Chamber cleared')).toContainText(run.summary().score.toLocaleString('en'));
});

test.describe('with all its motion', () => {
  test.use({ reducedMotion: 'no-preference' });

  test('a reload in mid-cascade resumes with that move played out', async ({ page, fingers }) => {
    const opensWithCascade = (seed: number) => {
      const { moves } = rehearse({ mode: 'daily' }, seed, 'greedy');
      const run = Run.start(game, { mode: 'daily' }, seed);
      run.submit(0, moves[0]);
      run.step();
      return Number(run.summary().stats.longestCascade) >= 3 ? [{ seed, moves, run }] : [];
    };
    const [{ seed, moves, run }] = Array.from({ length: 60 }, (_, seed) => seed).flatMap(opensWithCascade);
    await page.goto(`#/${GAME}/play?mode=daily&seed=${seed}`);
    await settled(page, 0);
    const before = await cellNames(page);
    // The page's frames stop for good as soon as the cascade's first points show.
    await page.evaluate(() => {
      const score = document.querySelector('.relic-hunt');
      const stop = () => (window.requestAnimationFrame = () => 0);
      new MutationObserver(stop).observe(score, { subtree: true, characterData: true, childList: true });
    });
    await byTouch(page, fingers, moves[0]);
    await expect(page.locator('.relic-hunt b')).not.toHaveText('0');
    await expect(page.getByRole('grid')).toHaveAttribute('aria-busy', 'true');
    await expect(page.locator('.relic-hunt b')).not.toHaveText(run.summary().score.toLocaleString('en'));

    await page.reload();
    await press(page, 'Resume');
    await settled(page, 1);
    await expect(page.locator('.relic-hunt b')).toHaveText(run.summary().score.toLocaleString('en'));
    const after = await cellNames(page);
    expect(after).not.toEqual(before);
    expect(after.map((name) => /^\w+/.exec(name)[0].toLowerCase())).toEqual(
      run.view(0).cells.map(({ piece }) => piece.kind),
    );
    await byTouch(page, fingers, moves[1]);
    run.submit(0, moves[1]);
    run.step();
    expect((await waitForStatus(page, ({ tick }) => tick === 2)).score).toBe(run.summary().score);
  });
});

test('two devices score the same on the daily board for the same moves', async ({ page, fingers, phone }) => {
  const { seed, setup } = dailyRun(GAME, game.career, dayOf(NOW));
  const { run, moves } = rehearse(setup, seed, 'random');
  const other = await phone();
  const hands = [(move) => byTouch(page, fingers, move), (move) => byClicks(other, move)];
  await Promise.all(
    [page, other].map(async (device, place) => {
      await device.addInitScript(`Date.now = () => ${NOW}`);
      await device.goto(`#/${GAME}/daily`);
      await playOut(device, moves, hands[place]);
      await expect(results(device).locator('.results-score b')).toHaveText(
        run.summary().score.toLocaleString('en'),
      );
    }),
  );
  expect(moves).toHaveLength(30);
});
