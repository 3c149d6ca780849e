/** The Last Wave, played in the built app. The windows are small, because WebGL here is drawn in software. */
import type { Page } from '@playwright/test';
import { playLog } from '../../src/engine/drivers.ts';
import { playHeadless } from '../../src/engine/headless.ts';
import { Run } from '../../src/engine/run.ts';
import { game } from '../../src/games/last-wave/game.ts';
import { readReplayFile } from '../../src/storage/formats/replay-file.ts';
import { NO_WEBGL } from './support/faults.ts';
import { spotOf } from './support/fingers.ts';
import { expect, LONG, test } from './support/fixtures.ts';
import { dialog, downloadedText, pause, press } from './support/menus.ts';
import { setPace } from './support/pace.ts';
import { command, waitForStatus, waitTicks } from './support/status.ts';
import { tuneRuns } from './support/tuning.ts';
import { skipPixels } from './support/webgl.ts';

test.use({ viewport: { width: 320, height: 568 } });

const dodgeButton = (page: Page) => page.getByRole('img', { name: 'Dodge' });
const offer = (page: Page) => dialog(page, 'Choose a card');
const cardNames = (page: Page) => page.locator('.wave-card-name').allTextContents();
const dealt = (page: Page) => expect(offer(page)).toHaveAttribute('aria-busy', 'false');

/** Opens a run, stops its clock, and waits until the player has joined and the stick is centred. */
async function start(page: Page, settings = {}) {
  await page.addInitScript((chosen) => {
    localStorage['holdout.settings'] ??= JSON.stringify(chosen);
  }, settings);
  await page.goto('#/last-wave/play?seed=1');
  await setPace(page, 0);
  await waitForStatus(page, (now) => !now.paused && now.commands >= 2);
}

async function letPass(page: Page, ticks: number) {
  await setPace(page, 1);
  await waitTicks(page, ticks);
  await setPace(page, 0);
}

/** From the pause menu: what the run has been told, and what the rules make of that. */
async function story(page: Page) {
  const { segments, result } = readReplayFile(await downloadedText(page, 'Save replay'));
  const entries = segments.flatMap((segment) => segment.entries);
  const run = Run.start(game, {}, 1);
  playLog(run, entries, result.tick);
  expect(run.hash()).toBe(result.hash);
  const told = entries.map(([, , sent]) => Object.values(sent as object).join(' '));
  return { view: run.view(0), told: told.filter((words) => !/^(speed|join)/.test(words)) };
}

async function reloadPaused(page: Page) {
  const before = await pause(page);
  const hud = await page.locator('.wave-top').innerText();
  await page.reload();
  await dialog(page, 'Paused').waitFor();
  expect(await waitForStatus(page)).toMatchObject({ tick: before.tick, score: before.score, paused: true });
  expect(await page.locator('.wave-top').innerText()).toBe(hud);
}

test(
  'a thumb steers, a second finger dodges, cards are picked, and a reload loses nothing',
  LONG,
  async ({ page, fingers }) => {
    await start(page);

    await test.step('a thumb that is held still keeps steering, through a dodge', async () => {
      await expect(page.getByText('Drag anywhere to move.')).toBeVisible();
      const thumb = await fingers.press({ x: 90, y: 380 });
      await command(page, () => thumb.moveBy(0, -70, 1));
      await letPass(page, 15);
      await command(page, () => fingers.tap(dodgeButton(page)));
      await expect(dodgeButton(page)).toHaveClass(/charging/);
      await letPass(page, 15);
      await expect(page.getByText('Drag anywhere to move.')).toBeHidden();
      await command(page, () => fingers.cancel());
      await pause(page);
      const { view, told } = await story(page);
      expect(told).toEqual(['steer 0 0', 'steer 0 -10', 'dodge', 'steer 0 0']);
      expect(view.hero.y).toBeLessThan(-7);
      expect(await page.evaluate(() => [scrollY, visualViewport?.scale])).toEqual([0, 1]);
      await press(page, 'Resume');
      await waitForStatus(page, (now) => !now.paused);
    });

    await test.step('mid-wave', async () => {
      await skipPixels(page);
      await reloadPaused(page);
      await setPace(page, 20);
      await press(page, 'Resume');
    });

    await test.step('mid-pick', async () => {
      await offer(page).waitFor({ timeout: 200_000 });
      await setPace(page, 0);
      await dealt(page);
      await fingers.tap(page.getByRole('button', { name: /^Lock/ }));
      await command(page, () => fingers.tap(page.locator('.wave-card').nth(1)));
      await expect(page.locator('.wave-card').nth(1)).toHaveClass(/locked/);
      const names = await cardNames(page);
      await reloadPaused(page);
      await setPace(page, 0);
      await press(page, 'Resume');
      await waitForStatus(page, (now) => !now.paused);
      expect(await cardNames(page)).toEqual(names);
      await expect(page.locator('.wave-card').nth(1)).toHaveClass(/locked/);
    });

    await test.step('the picks lead to wave 2, and show in the build', async () => {
      const picked: string[] = [];
      for (let left = Number.parseInt(await offer(page).getByRole('status').innerText()); left > 0; left--) {
        await expect(offer(page).getByRole('status')).toContainText(`${left} pick`);
        await dealt(page);
        picked.push((await cardNames(page))[0]);
        await command(page, () => fingers.tap(page.locator('.wave-card').first()));
      }
      await expect(page.getByText('Wave 2/8')).toBeVisible();
      await pause(page);
      expect(picked.length).toBeGreaterThan(0);
      for (const name of picked) await expect(dialog(page, 'Paused')).toContainText(name);
    });
  },
);

test(
  'gold buys a reroll, a banish, healing and a lock, and keys reroll and pick',
  LONG,
  async ({ page, fingers }) => {
    await skipPixels(page);
    await tuneRuns(page, {
      waves: { roar: { seconds: 8 } },
      enemies: { sandrunner: { hp: 900 } },
      spoils: { waveGold: 100 },
      offers: { restShare: 0 },
    });
    await start(page);
    await setPace(page, 20);
    const service = (name: RegExp) => offer(page).getByRole('button', { name });
    const spend = async (goldLeft: number, act: () => Promise<void>) => {
      await dealt(page);
      await setPace(page, 0);
      await act();
      await expect(page.locator('.wave-purse b').first()).toHaveText(String(goldLeft));
      return cardNames(page);
    };
    const withTool = (name: RegExp) => async () => {
      await fingers.tap(service(name));
      await expect(service(/^Cancel/)).toBeVisible();
      await fingers.tap(page.locator('.wave-card').first());
    };

    const first = await spend(100, async () => {});
    const rerolled = await spend(85, () => fingers.tap(service(/^Reroll/)));
    expect(rerolled.filter((name) => first.includes(name))).toEqual([]);
    const left = await spend(70, withTool(/^Banish/));
    expect(left).not.toContain(rerolled[0]);
    const health = async () => Number.parseInt(await page.locator('.wave-vitals .health').innerText());
    const hurt = await health();
    await spend(40, () => fingers.tap(service(/^Heal/)));
    expect(await health()).toBeGreaterThan(hurt);
    await spend(35, withTool(/^Lock/));

    await dealt(page);
    await fingers.tap(service(/^Banish/));
    await expect(service(/^Cancel/)).toBeVisible();
    const last = await spend(10, () => page.keyboard.press('KeyR'));
    expect(last[0], 'the locked card').toBe(left[0]);
    await expect(service(/^Banish/), 'too dear now, and put down').toBeDisabled();
    await dealt(page);
    await page.keyboard.press('Digit2');
    await expect(page.getByText('Wave 2/8')).toBeVisible();
    await pause(page);
    await expect(dialog(page, 'Paused')).toContainText(last[1]);
  },
);

test(
  'left-handed, the button changes sides; and a flick dodges once that is turned on',
  LONG,
  async ({ page }) => {
    await skipPixels(page);
    await start(page, { leftHanded: true, options: { 'last-wave/flick-dodge': true } });
    expect((await spotOf(dodgeButton(page))).x).toBeLessThan(160);
    // A flick must be brief, which touches sent one at a time from outside cannot promise.
    await command(page, () =>
      page.locator('.wave-surface').evaluate((surface) => {
        const touch = { pointerId: 9, pointerType: 'touch', clientY: 300 };
        surface.dispatchEvent(new PointerEvent('pointerdown', { ...touch, clientX: 200 }));
        surface.dispatchEvent(new PointerEvent('pointermove', { ...touch, clientX: 260, button: -1 }));
        surface.dispatchEvent(new PointerEvent('pointerup', { ...touch, clientX: 260 }));
      }),
    );
    await pause(page);
    expect((await story(page)).told).toEqual(['steer 0 0', 'steer 10 0', 'dodge', 'steer 0 0']);
  },
);

test.describe('on a desktop', () => {
  test.use({ viewport: { width: 560, height: 360 }, hasTouch: false, isMobile: false });

  test('keys, the mouse and a pad each steer and dodge', LONG, async ({ page }) => {
    await skipPixels(page);
    await start(page);
    await command(page, () => page.keyboard.down('KeyA'));
    await command(page, () => page.keyboard.press('Space'));
    await command(page, () => page.keyboard.up('KeyA'));
    await page.mouse.move(550, 200);
    await command(page, () => page.mouse.down());
    await command(page, () => page.mouse.down({ button: 'right' }));
    await page.mouse.up({ button: 'right' });
    await command(page, () => page.mouse.up());
    await command(page, () =>
      page.evaluate(() => {
        navigator.getGamepads = () => [{ axes: [0, 1], buttons: [] }] as never;
      }),
    );
    await command(page, () =>
      page.evaluate(() => {
        navigator.getGamepads = () => [{ axes: [0, 1], buttons: [{ pressed: true }] }] as never;
      }),
    );
    await pause(page);
    expect((await story(page)).told.join(', ')).toMatch(
      /^steer 0 0, steer -10 0, dodge, steer 0 0, (steer 10 -?\d, )+dodge, (steer 10 -?\d, )*steer 0 0, steer 0 10, dodge, steer 0 0$/,
    );
  });
});

test('a watched bot fells the king, and reaches the victory screen', LONG, async ({ page }) => {
  let win = playHeadless(game, { bot: 'expert', seed: 1 });
  while (win.outcome !== 'won' && win.seed < 10)
    win = playHeadless(game, { bot: 'expert', seed: win.seed + 1 });
  await skipPixels(page);
  await page.goto(`#/last-wave/play?bot=expert&seed=${win.seed}&from=${Math.floor(win.seconds) - 3}`);
  const results = dialog(page, 'The Horn King has fallen');
  await results.waitFor({ timeout: 200_000 });
  const { damageByWeapon } = win.summary().stats as { damageByWeapon: Record<string, number> };
  for (const damage of Object.values(damageByWeapon)) {
    await expect(results).toContainText(Math.round(damage).toLocaleString('en'));
  }
});

test('a lost WebGL context pauses the run, and the picture is drawn again when it is back', async ({
  page,
}) => {
  await start(page);
  const canvas = page.locator('canvas.diorama');
  // A flat picture makes a small file.
  const detail = async () =>
    (await page.screenshot({ style: 'dialog, .wave-hud, .diorama-notice { display: none !important }' }))
      .length;
  const drawn = await detail();
  const loss = await canvas.evaluateHandle((element: HTMLCanvasElement) =>
    element.getContext('webgl2')?.getExtension('WEBGL_lose_context'),
  );
  // What was opened last lies on top.
  const layers = await page.evaluateHandle(() => {
    const opened = [];
    const note = (event) => event.newState === 'open' && opened.push(event.target.tagName);
    addEventListener('beforetoggle', note, true);
    return opened;
  });
  await loss.evaluate((extension) => extension?.loseContext());
  await dialog(page, 'Paused').waitFor();
  await expect(page.getByText('The device took the 3D picture away')).toBeVisible();
  expect((await layers.jsonValue()).at(-1), 'the notice is above the menu').toBe('P');
  expect(await detail()).toBeLessThan(drawn / 4);

  await loss.evaluate((extension) => extension?.restoreContext());
  await expect(page.getByText('The device took the 3D picture away')).toBeHidden();
  await expect.poll(detail).toBeGreaterThan(drawn * 0.7);
  expect((await waitForStatus(page)).paused).toBe(true);

  const context = await canvas.evaluateHandle((element: HTMLCanvasElement) => element.getContext('webgl2'));
  await page.evaluate(() => (location.hash = '#/settings'));
  await expect
    .poll(() => context.evaluate((gl) => gl?.isContextLost()), 'leaving frees the context')
    .toBe(true);
});

test('a bar shows while the game loads, and leaving meanwhile frees the context', async ({ page }) => {
  await page.goto('#/settings');
  // A GPU that never catches up holds the loading part of the way.
  const gpu = await page.evaluateHandle(() => {
    const gpu = { busy: true, context: null };
    WebGL2RenderingContext.prototype.getSyncParameter = function () {
      gpu.context = this;
      return gpu.busy ? this.UNSIGNALED : this.SIGNALED;
    };
    location.hash = '#/last-wave/play';
    return gpu;
  });
  await page.waitForFunction((gpu) => gpu.context, gpu);
  await expect(page.getByRole('progressbar', { name: 'Loading' })).toHaveAttribute(
    'aria-valuenow',
    /^[1-9]\d$/,
  );

  await page.evaluate(() => (location.hash = '#/settings'));
  await expect(page.getByRole('progressbar', { name: 'Loading' })).toBeHidden();
  await gpu.evaluate((gpu) => (gpu.busy = false));
  await page.waitForFunction((gpu) => gpu.context.isContextLost(), gpu);
  await expect(page.locator('.stage, canvas.diorama')).toHaveCount(0);
});

test('with no WebGL the game says so, and leads back to the menu', async ({ page }) => {
  await page.addInitScript(NO_WEBGL);
  await page.goto('#/last-wave/play');
  await expect(page.getByText('This game needs 3D graphics (WebGL 2)')).toBeVisible();
  await press(page, 'Game menu');
  await expect(page.getByRole('button', { name: 'Ranger' })).toBeVisible();
});

test('an arena that is not yet known shows a silhouette in the codex, not a filled square', async ({
  page,
}) => {
  await page.goto('#/hall/last-wave/codex');
  const pictures = page.getByRole('region', { name: /Arenas/ }).locator('canvas');
  await expect(pictures).toHaveCount(3);
  const coveredShare = (canvas: HTMLCanvasElement) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((alpha, place) => place % 4 === 3 && alpha > 0).length / (data.length / 4);
  };
  for (const picture of await pictures.all()) {
    await picture.scrollIntoViewIfNeeded();
    await expect.poll(() => picture.evaluate(coveredShare)).toBeGreaterThan(0.2);
    expect(await picture.evaluate(coveredShare)).toBeLessThan(0.75);
  }
});
