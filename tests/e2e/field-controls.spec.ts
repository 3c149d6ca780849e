/** What phones and keyboards do to a player's hands, in a browser that has only what Safari 16.4 has. */
import type { Page } from '@playwright/test';
import { readReplayFile } from '../../src/storage/formats/replay-file.ts';
import { addressOf, DAILY_RUNS } from '../field/runs.ts';
import { spotOf } from './support/fingers.ts';
import { expect, LONG, test } from './support/fixtures.ts';
import { control as fightControl, inputsBySeat } from './support/gladiator.ts';
import { dialog, downloadedText, press } from './support/menus.ts';
import { likeOldSafari } from './support/old-safari.ts';
import { setPace } from './support/pace.ts';
import { command, waitForStatus } from './support/status.ts';
import { skipPixels } from './support/webgl.ts';
import { control } from './support/zombie-world.ts';

const UPRIGHT = { width: 320, height: 568, insets: { top: 44, right: 0, bottom: 24, left: 0 } };
const WITH_BARS = { width: 320, height: 480, insets: { top: 0, right: 0, bottom: 0, left: 0 } };
const SIDEWAYS = { width: 667, height: 320, insets: { top: 0, right: 44, bottom: 20, left: 44 } };

test.use({ viewport: { width: UPRIGHT.width, height: UPRIGHT.height } });
test.beforeEach(({ page }) => Promise.all([likeOldSafari(page), skipPixels(page)]));

async function start(page: Page, game: string) {
  await page.goto(`#/${game}/play?seed=1`);
  await waitForStatus(page, (now) => !now.paused && now.tick > 0);
  await setPace(page, 0);
}

/** From the pause menu: every command of the run. */
async function commandsSoFar(page: Page) {
  const [{ entries }] = readReplayFile(await downloadedText(page, 'Save replay')).segments;
  return entries.map(([, , sent]) => sent);
}

/** Runs in the page: names each control whose middle is off the safe area or lies under another control. */
function unreachable(controls: Element[], { width, height, insets }: typeof UPRIGHT) {
  const scrolls = (part: Element | null): boolean =>
    part !== null && (/auto|scroll/.test(getComputedStyle(part).overflowY) || scrolls(part.parentElement));
  const shown = controls.filter(
    (part) => part.getBoundingClientRect().width > 0 && !scrolls(part.parentElement),
  );
  if (shown.length === 0 || innerWidth !== width || innerHeight !== height) return ['the whole screen'];
  return shown.flatMap((part) => {
    const box = part.getBoundingClientRect();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    const isSafe =
      x > insets.left && x < width - insets.right && y > insets.top && y < height - insets.bottom;
    const above = document.elementFromPoint(x, y)?.closest('button');
    return isSafe && (!above || above === part)
      ? []
      : [`${part.ariaLabel ?? part.textContent} at ${x}, ${y}`];
  });
}

async function expectReachableHoweverHeld(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  const controls = page.locator('.stage').locator('button, .action-button, .zw-zone');
  for (const room of [SIDEWAYS, WITH_BARS, UPRIGHT]) {
    await devtools.send('Emulation.setSafeAreaInsetsOverride', { insets: room.insets });
    await page.setViewportSize(room);
    await expect.poll(() => controls.evaluateAll(unreachable, room), JSON.stringify(room)).toEqual([]);
  }
}

/** The key where a US keyboard has A: it types Q in French, and in Korean goes to the input method. */
async function pressForeignKeys(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  for (const [key, windowsVirtualKeyCode] of [
    ['q', 81],
    ['Process', 229],
  ] as const) {
    const send = (type: 'rawKeyDown' | 'keyUp') =>
      devtools.send('Input.dispatchKeyEvent', { type, code: 'KeyA', key, windowsVirtualKeyCode });
    await command(page, () => send('rawKeyDown'));
    await send('keyUp');
    await page.evaluate('new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))');
  }
}

for (const [game, button, pressed] of [
  ['last-wave', '.action-button', [{ type: 'dodge' }]],
  ['northbound', '.north-attack', [true, false].map((held) => ({ type: 'attack', held }))],
] as const) {
  test(`${game}: foreign keys steer, a switch of app lets go of both thumbs, and a turned phone hides no control`, async ({
    page,
    fingers,
  }) => {
    await start(page, game);
    await pressForeignKeys(page);
    const thumb = await fingers.press({ x: 80, y: 400 });
    await command(page, () => thumb.moveBy(0, -200, 1));
    await command(page, () => fingers.press(page.locator(button)));
    await page.evaluate('dispatchEvent(new Event("blur"))');
    await dialog(page, 'Paused').waitFor();
    await waitForStatus(page, (now) => now.paused);
    await fingers.cancel();

    const sent = await commandsSoFar(page);
    const steers = sent
      .filter(({ type }) => type === 'steer')
      .map(({ x, y }) => [x, y].map(Math.sign).join());
    expect(steers.slice(-6)).toEqual(['-1,0', '0,0', '-1,0', '0,0', '0,-1', '0,0']);
    const ofButton = sent.filter(({ type }) => type === pressed[0].type);
    expect(ofButton.slice(-pressed.length)).toMatchObject(pressed);

    await press(page, 'Resume');
    await waitForStatus(page, (now) => !now.paused);
    await expectReachableHoweverHeld(page);
  });
}

test(
  'gladiator: foreign keys walk, and a switch of app lets go of the guard',
  LONG,
  async ({ page, fingers }) => {
    await page.goto('#/gladiator/play?mode=bout&seed=1');
    await waitForStatus(page, (now) => !now.paused && now.tick > 0);
    await setPace(page, 0);
    await pressForeignKeys(page);
    await command(page, () => fingers.press(fightControl(page, 'Guard')));
    const [sent] = await inputsBySeat(page);
    const walks = sent.filter(({ type }) => type === 'steer').map(({ forward }) => Math.sign(forward));
    expect(walks.slice(-4)).toEqual([-1, 0, -1, 0]);
    expect(sent.filter(({ type }) => type === 'guard').slice(-2)).toMatchObject([
      { held: true },
      { held: false },
    ]);
  },
);

for (const address of [
  ...DAILY_RUNS.map((run) => addressOf(run, 1)),
  ...['mode=duel', 'mode=bout&players=2'].map((query) => `#/gladiator/play?${query}`),
  '#/ancient-relics/play?mode=survival&seed=1',
]) {
  test(`${address}: a turned phone hides no control`, LONG, async ({ page }) => {
    await page.goto(address);
    await waitForStatus(page, (now) => !now.paused);
    await setPace(page, 0);
    await expectReachableHoweverHeld(page);
  });
}

test('zombie-world: with the gyro refused, touch and foreign keys aim; a switch of app lets go of the trigger', async ({
  page,
  fingers,
}) => {
  await page.addInitScript('DeviceMotionEvent.requestPermission = async () => "denied"');
  await page.goto('#/settings');
  await page.getByRole('switch', { name: 'Gyro aim' }).click();
  await expect(page.getByText('Touch aim still works.')).toBeVisible();
  await expect(page.getByRole('switch', { name: 'Gyro aim' })).not.toBeChecked();
  // As on an iPhone that allowed it on an earlier visit.
  await page.evaluate(`localStorage['holdout.settings'] = '{"options":{"zombie-world/gyro":true}}'`);
  await page.reload();

  await start(page, 'zombie-world');
  await pressForeignKeys(page);
  await command(page, () => fingers.press(control(page, 'trigger')));
  const dial = await spotOf(control(page, 'dial'));
  await command(page, () => fingers.drag(dial, { x: dial.x + 60, y: dial.y + 20 }, 2));
  await page.evaluate('dispatchEvent(new Event("blur"))');
  await waitForStatus(page, (now) => now.paused);
  await fingers.cancel();

  const sent = await commandsSoFar(page);
  const aims = sent.filter(({ type }) => type === 'aim').map(({ aim }) => aim);
  expect(Math.min(...aims), 'the keys aim left').toBeLessThan(0);
  expect(aims.at(-1), 'the dial aims right').toBeGreaterThan(Math.min(...aims));
  const triggers = sent.filter(({ type }) => type === 'trigger').map(({ down }) => down);
  expect(triggers.slice(-2)).toEqual([true, false]);

  await press(page, 'Resume');
  await waitForStatus(page, (now) => !now.paused);
  await expectReachableHoweverHeld(page);
});

test('ascii-never-die: a French keyboard’s number row opens the tabs, and a turned phone hides none', async ({
  page,
}) => {
  await start(page, 'ascii-never-die');
  for (const name of ['Next', 'Next', 'Begin']) await press(page, name);
  await expect(page.getByRole('dialog')).toBeHidden();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', code: 'Digit2', key: 'é' });
  await expect(page.getByRole('region', { name: 'Hero', exact: true })).toBeVisible();
  await expectReachableHoweverHeld(page);
});
