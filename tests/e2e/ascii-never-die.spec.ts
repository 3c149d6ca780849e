import { DAY, GAME, growHero, openTab, playStored, returnAfter } from './support/ascii-never-die.ts';
import { accessFaults } from './support/axe.ts';
import { DESKTOP } from './support/devices.ts';
import { setHidden } from './support/faults.ts';
import { expect, LONG, test } from './support/fixtures.ts';
import { dialog, press } from './support/menus.ts';
import { status, waitForStatus } from './support/status.ts';

test.use({ serviceWorkers: 'allow' });

/** A hero whom the first monster kills. */
const DOOMED = { setup: { tuning: { combat: { damage: 5 } } }, until: () => true };

test('a hero with a Hangul name fights, is left for a day, is refitted, dies, rises, and makes way for another', async ({
  page,
}) => {
  await page.goto(`#/${GAME}`);
  await page.getByLabel('Name').fill('별똥<b>');
  await press(page, 'Customise');
  await page.getByRole('radio', { name: 'End User' }).check();
  await page.getByRole('radio', { name: 'Shell Mage' }).check();
  await page.getByRole('radio', { name: 'Cautious' }).check();
  const rolls = () => page.getByRole('meter').allTextContents();
  const firstRolls = await rolls();
  await press(page, 'Reroll');
  await expect.poll(rolls).not.toEqual(firstRolls);
  await press(page, 'Undo');
  await expect.poll(rolls).toEqual(firstRolls);
  await press(page, 'Play');

  await press(page, 'Next');
  await press(page, 'Next');
  await expect(page.getByText('"별똥<b>," it says')).toBeVisible();
  await press(page, 'Begin');
  await expect(page.getByRole('img', { name: /^별똥<b> faces .+ in Boot Sector/ })).toBeVisible();
  await expect(page.getByRole('meter', { name: 'Foe’s HP' })).toBeVisible();
  await expect(page.getByRole('log')).toContainText(/Rule 1: .+, so Shebang/);

  const sheet = await openTab(page, 'Hero');
  await sheet.getByRole('button', { name: /^WIS/ }).click();
  await expect(dialog(page, 'WIS')).toContainText(
    new RegExp(`Rolled at birth\\+${parseInt(firstRolls[4].slice(3))}`),
  );
  await press(page, 'Close');

  await returnAfter(page, DAY);
  const summary = dialog(page, 'While you were away');
  await expect(summary).toContainText(/1d passed.*Level \d → \d\d.*Gold\+\$.*spent or lost.*Best loot/);
  await summary.getByRole('button', { name: /story choices wait/ }).click();
  await expect(dialog(page, 'Act I: Press Any Key')).toBeVisible();
  await press(page, 'Close');

  const gear = await openTab(page, 'Gear', 'Stash');
  await gear.getByRole('listitem').last().getByRole('button').click();
  const item = await page.getByRole('dialog').getByRole('heading').innerText();
  await expect(page.getByRole('columnheader')).toContainText([/^This/, /^Worn/, 'Change']);
  await press(page, 'Equip');
  await openTab(page, 'Gear', 'Worn');
  await expect(gear.getByRole('list', { name: 'Worn' })).toContainText(item.replace(/^\+\d+ /, ''));

  const rules = (await openTab(page, 'Skills')).getByRole('list', { name: 'Rules' }).getByRole('listitem');
  await rules.first().getByRole('button').first().click();
  await page.getByRole('radio', { name: 'Undo' }).check();
  await page.getByRole('radio', { name: 'debuffed', exact: true }).check();
  await press(page, 'Save');
  await expect(rules.first()).toContainText('1. debuffed » Undo');
  await press(page, 'Move rule 1 down');
  await expect(rules.nth(1)).toContainText('2. debuffed » Undo');

  // A reckless hero dies often, and this one is told to stay down.
  await openTab(page, 'Hero');
  await page.getByRole('radio', { name: 'Reckless' }).click();
  await page.getByRole('switch', { name: /Auto-resurrect/ }).click();
  await expect(page.getByRole('switch', { name: /Auto-resurrect/ })).not.toBeChecked();
  await returnAfter(page, 20 * DAY);
  await press(page, 'The last death');
  await expect(dialog(page, 'Crash report')).toContainText(/ended 별똥<b> in .*Your stance was to fight on/);
  await press(page, 'Resurrect');
  await press(page, 'Carry on');
  await expect(page.getByRole('heading', { name: /별똥<b>.*SAFE MODE/ })).toBeVisible();

  await page.goto(`#/${GAME}`);
  await page.getByLabel('Name').fill('Second');
  await press(page, 'New run');
  await press(page, 'Skip');
  await expect(page.getByRole('heading', { name: /^Second .* Lv 1/ })).toBeVisible();
  await page.goto(`#/${GAME}`);
  await page.getByRole('link', { name: /별똥<b>, Lv/ }).click();
  await expect(page.getByRole('heading', { name: /^별똥<b> .* Lv \d\d/ })).toBeVisible();
});

test(
  'the last choice and the finale lead to an ending, whose cycles and heirloom start the next life',
  LONG,
  async ({ page }) => {
    const { dump } = await growHero({
      until: ({ hero, story }) => hero.level === 100 && story.waiting === 'act-5',
      stepSeconds: DAY / 4,
      tend: ({ story: { waiting } }) =>
        waiting && waiting !== 'act-5' ? [{ type: 'choose', act: waiting, leaning: 'reboot' }] : [],
    });
    await playStored(page, dump);
    await press(page, /Act V: Base Case Your choice/);
    await press(page, 'Next');
    await press(page, 'Next');
    await page.getByRole('radio', { name: /We will help carry/ }).check();
    await press(page, 'Decide');
    await expect(page.getByRole('dialog')).toContainText('You have Tuesdays.');
    await press(page, 'Carry on');

    // The Kernel can win, and then waits to be challenged again.
    const results = dialog(page, 'Clean Install').first();
    const ended = results.or(dialog(page, 'While you were away')).first();
    for (let won = false; !won;) {
      const { commands } = await waitForStatus(page);
      await press(page, 'Face the Kernel');
      await waitForStatus(page, (now) => now.commands > commands);
      await returnAfter(page, DAY / 8);
      await ended.waitFor();
      won = await results.isVisible();
      if (!won) await press(page, 'Carry on');
    }
    await press(page, 'Next');
    await press(page, 'Next');
    await expect(page.getByText(/nobody knows Ada/)).toBeInViewport();
    await press(page, 'Carry on');
    await expect(results).toContainText('Ada, End User Sysknight');

    await expect(results).toContainText(/Cycles earned\+\d+ cyclesThe ending.*\+30Speed/);
    const cycles = parseInt(await results.getByText(/^\+\d+ cycles$/).innerText());

    await press(page, 'Reboot');
    const tree = dialog(page, 'Reboot tree');
    const node = (name: string) => tree.getByRole('checkbox', { name });
    const expectLeft = (spent: number) =>
      expect(tree.getByRole('meter')).toContainText(`${cycles - spent} of ${cycles} left`);
    await expectLeft(0);
    await node('Symlinks').tap();
    await expect(node('Warm Cache')).toBeChecked();
    await expectLeft(5 + 12);
    await node('Warm Cache').tap();
    await expect(node('Symlinks')).not.toBeChecked();
    await node('Fast Boot').tap();
    await tree.getByRole('radio', { name: /Rules and skills/ }).check();
    await node('Dual Boot').tap();
    await expectLeft(5 + 8 + 6 + 8);
    await node('Seventh Rule').tap({ force: true });
    await expect(tree.getByRole('status')).toContainText(`${27 + 60 - cycles} cycles out of reach`);
    await expect(node('Seventh Rule')).not.toBeChecked();
    expect(await accessFaults(page)).toEqual([]);
    await press(page, 'Done');

    await press(page, /Pick a challenge/);
    await expect(page.getByRole('meter', { name: 'Reach 2 endings' })).toContainText('1/2');
    await press(page, /^Single User/);
    await press(page, 'Customise');
    await page.getByRole('radiogroup', { name: 'Class', exact: true }).getByLabel('Sysknight').check();
    await page.getByRole('radiogroup', { name: 'Second class' }).getByLabel('Shell Mage').check();
    await press(page, 'Play');
    await press(page, 'Skip');
    await expect(page.getByRole('heading', { name: /Sysknight Lv 15/ })).toBeVisible();
    await expect(await openTab(page, 'Hero', 'Reboot')).toContainText(
      /Single User.*Second classShell Mage.*Warm CacheFast BootSixth RuleDual Boot/,
    );
    await expect(await openTab(page, 'Skills')).toContainText('Shebang');
    const worn = (await openTab(page, 'Gear')).getByRole('list', { name: 'Worn' });
    await expect(worn.getByRole('listitem').first()).toContainText(/Lv \d+ · locked/);

    await page.goto('#/hall');
    await expect(
      page
        .getByRole('listitem')
        .filter({ hasText: /Ada, (Lv 100|never died)/ })
        .first(),
    ).toBeVisible();
    await page.goto(`#/${GAME}`);
    await expect(page.getByRole('radiogroup', { name: 'Heirloom' }).getByRole('radio')).toHaveCount(2);
  },
);

test('a death that is watched opens its report, is announced, and leaves a grave', LONG, async ({ page }) => {
  await playStored(page, (await growHero(DOOMED)).dump);
  await expect(dialog(page, 'Crash report')).toContainText(/Why.*The last rounds.*Left in the grave/);
  await expect(page.locator('.console > [role=status]')).toContainText('Ada has stopped working.');
  await press(page, 'Close');
  await expect(await openTab(page, 'World')).toContainText(/Graves.*guarded by/);
});

test(
  'hidden, the game does nothing, unless the player has asked for notifications',
  LONG,
  async ({ page, context }) => {
    await context.grantPermissions(['notifications']);
    await page.addInitScript(() => {
      window.shown = [];
      Object.defineProperty(Notification, 'permission', { value: 'granted' });
      Notification.requestPermission = async () => 'granted';
      ServiceWorkerRegistration.prototype.showNotification = async (_, { body }) =>
        void window.shown.push(body);
      window.Notification = new Proxy(Notification, {
        construct: (_, [, { body }]) => (window.shown.push(body), {}),
      });
      navigator.setAppBadge = async (count) => void (window.badge = count);
    });
    await page.clock.install();
    const { dump } = await growHero(DOOMED);
    await playStored(page, dump);
    await setHidden(page, true);
    const asleep = await waitForStatus(page, (now) => now.paused);
    await page.clock.runFor(5 * 60_000);
    expect(await status(page)).toEqual(asleep);
    await setHidden(page, false);

    await page.goto('#/settings');
    await page.getByRole('switch', { name: 'Notify me' }).click();
    await expect(page.getByRole('switch', { name: 'Notify me' })).toBeChecked();
    await playStored(page, dump);
    await setHidden(page, true);
    await expect(async () => {
      await page.clock.fastForward(60_000);
      expect((await page.evaluate(() => window.shown)).join()).toContain('Ada has stopped working.');
    }).toPass();
    expect(await page.evaluate(() => window.badge)).toBeGreaterThan(0);
  },
);

test('the scene is drawn again after a page has covered it, and the log goes back 60 lines', async ({
  page,
}) => {
  const countColours = () =>
    page.locator('.scene canvas').evaluate((canvas: HTMLCanvasElement) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return new Set(new Uint32Array(data.buffer)).size;
    });
  await page.goto(`#/${GAME}/play?bot=expert&seed=1&from=600`);

  await expect.poll(countColours).toBeGreaterThan(3000);
  await openTab(page, 'Hero');
  await openTab(page, 'Fight');
  await expect.poll(countColours).toBeGreaterThan(3000);

  const lines = page.getByRole('log').getByRole('listitem');
  await expect(lines.nth(-5)).toBeInViewport();
  await page.getByRole('log').focus();
  await expect(lines).toHaveCount(60);
});

test.describe('on a desktop, in Korean', () => {
  test.use({ ...DESKTOP, locale: 'ko-KR' });

  test('three columns show at once, keys work them, and no frame loop runs', LONG, async ({ page }) => {
    await page.goto(`#/${GAME}/play?seed=1`);
    const sheet = page.getByRole('region', { name: '용사', exact: true });
    await expect(page.locator('.cutscene')).toBeVisible();
    await expect(sheet).toBeHidden();
    await page.locator('.cutscene button').first().click();
    await expect(sheet).toBeVisible();
    await expect(page.getByRole('log')).toContainText('부트 섹터 도착.');
    await page.evaluate(() => {
      window.frames_ = 0;
      const request = requestAnimationFrame;
      window.requestAnimationFrame = (callback) => (window.frames_++, request(callback));
    });
    const { tick } = await waitForStatus(page);
    await waitForStatus(page, (now) => now.tick >= tick + 2);
    expect(await page.evaluate(() => window.frames_)).toBeLessThan(5);

    await page.keyboard.press('Digit4');
    const rule = page.getByRole('list', { name: '스킬 규칙' }).getByRole('button').first();
    await rule.focus();
    await page.keyboard.press('Enter');
    await expect(dialog(page, '규칙 1')).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(rule).toBeFocused();
    expect((await status(page))?.paused).toBe(false);
  });
});
