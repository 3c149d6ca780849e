/** Gladiator's other ways in: keys, the mouse and pads, the Drill, and the Ladder's perks. */
import type { Page } from '@playwright/test';
import { PAD_BUTTONS, type PadButton } from '../../src/kit/input/gamepad.ts';
import { DESKTOP } from './support/devices.ts';
import { spotOf } from './support/fingers.ts';
import { expect, LONG, test } from './support/fixtures.ts';
import {
  attackUntil,
  control,
  FRAIL_RECRUIT,
  inputsBySeat,
  NO_CEREMONY,
  openFight,
  results,
} from './support/gladiator.ts';
import { tapPad } from './support/pad.ts';
import { setPace } from './support/pace.ts';
import { command, waitForStatus } from './support/status.ts';
import { skipPixels } from './support/webgl.ts';

test.use({ viewport: { width: 320, height: 568 } });
test.beforeEach(({ page }) => skipPixels(page));

const walk = (forward: number, right = 0) => ({ type: 'steer', forward, right });
const guard = (held: boolean) => ({ type: 'guard', held });
const blow = (button: string) => ({ type: 'press', button });
const AT_REST = [walk(0), guard(false)];

async function open(page: Page, query: string) {
  await openFight(page, query, NO_CEREMONY);
  await page.evaluate('new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))');
}

function holdPads(page: Page, ...held: PadButton[][]) {
  const pads = held.map((down) => ({
    axes: [],
    buttons: PAD_BUTTONS.map((name) => ({ pressed: down.includes(name) })),
  }));
  return command(page, () => page.evaluate((all) => void (navigator.getGamepads = () => all as never), pads));
}

test.describe('at a desk', () => {
  test.use({ ...DESKTOP, viewport: { width: 640, height: 400 } });

  test('two share a keyboard and one view, and each walks the way of their key', LONG, async ({ page }) => {
    await open(page, 'players=2');
    await expect(page.locator('.glad-pane')).toHaveCount(1);
    await expect(page.locator('.glad-buttons kbd')).toHaveText([...'ADHGF', ...'←→/.,']);
    for (const key of ['KeyD', 'ArrowRight', 'KeyG', 'Slash']) await page.keyboard.down(key);
    expect(await inputsBySeat(page)).toEqual([
      [...AT_REST, walk(10), guard(true), ...AT_REST],
      [...AT_REST, walk(-10), blow('own'), walk(0)],
    ]);
  });

  test('each of two pads works one fighter, and a single pad the second', LONG, async ({ page }) => {
    await open(page, 'players=2');
    await holdPads(page, ['A'], ['RB']);
    await holdPads(page, ['X']);
    expect(await inputsBySeat(page)).toEqual([
      [...AT_REST, blow('light')],
      [...AT_REST, guard(true), blow('own'), guard(false)],
    ]);
  });

  test('in a Duel, keys circle and dodge, and the mouse attacks and guards', LONG, async ({ page }) => {
    await open(page, 'mode=duel');
    for (const key of ['KeyW', 'ArrowRight', 'Space', 'KeyI']) await page.keyboard.press(key);
    for (const button of ['left', 'right'] as const) await page.mouse.click(320, 200, { button });
    const [inputs] = await inputsBySeat(page);
    const walks = [walk(10), walk(0), walk(0, 10), walk(0)];
    expect(inputs).toEqual([
      ...AT_REST,
      ...walks,
      ...['dodge', 'heavy', 'light'].map(blow),
      guard(true),
      guard(false),
    ]);
  });
});

test(
  'left-handed, a thumb beside a button presses it, and slides only among its own',
  LONG,
  async ({ page, fingers }) => {
    await page.addInitScript(`localStorage['holdout.settings'] = '{"leftHanded":true}'`);
    await open(page, 'mode=bout');
    const [attack, back, forward] = await Promise.all(
      ['Attack', 'Left', 'Right'].map((name) => spotOf(control(page, name))),
    );
    expect(attack.x).toBeLessThan(back.x);
    expect(back.x).toBeLessThan(forward.x);
    const thumb = await fingers.press({ x: forward.x, y: forward.y - 55 });
    for (const spot of [back, attack]) await thumb.moveTo(spot, 1);
    await thumb.lift();
    const [inputs] = await inputsBySeat(page);
    expect(inputs).toEqual([...AT_REST, walk(10), walk(0), walk(-10), walk(0)]);
  },
);

test(
  'a newcomer’s Play starts the Drill, whose lessons are played or skipped',
  LONG,
  async ({ page, fingers }) => {
    const lesson = page.locator('.glad-tip');
    await page.goto('');
    await page.locator('.home-cover[href="#/gladiator"]').tap();
    await page.getByRole('button', { name: 'Play', exact: true }).tap();
    await expect(lesson).toContainText('Hold ▶');
    await waitForStatus(page, (now) => !now.paused);
    await fingers.press(control(page, 'Right'));
    await expect(lesson).toContainText('press Attack');
    await attackUntil(page, fingers, async () => (await lesson.innerText()).includes('Hold Guard'));
    await fingers.cancel();
    while ((await lesson.count()) > 0) {
      const place = await lesson.locator('b').textContent();
      await lesson.getByRole('button', { name: 'Skip lesson' }).tap();
      await expect(lesson.getByText(place)).toBeHidden();
    }
    await expect(results(page)).toContainText('Ready for the sand');
  },
);

for (const device of ['touch', 'keys', 'a pad']) {
  test(
    `a win on the Ladder names the next opponent, and a perk is taken by ${device}`,
    LONG,
    async ({ page, fingers }) => {
      await openFight(page, 'mode=ladder', FRAIL_RECRUIT);
      const offer = page.getByRole('dialog', { name: 'Take a perk' });
      await fingers.press(control(page, 'Right'));
      await setPace(page, 2);
      await attackUntil(page, fingers, () => offer.isVisible());
      await fingers.cancel();
      await expect(offer).toHaveAttribute('aria-busy', 'false');
      await expect(offer).toContainText('Next: fight 2 of 8');
      const second = offer.getByRole('button').nth(1);
      const perk = await second.locator('b').innerText();

      if (device === 'touch') await second.tap();
      else if (device === 'keys') await page.keyboard.press('Digit2');
      else for (const button of ['↓', '↓', 'A'] as const) await tapPad(page, button);
      await expect(page.locator('.glad-plate').first().getByRole('img', { name: perk.trim() })).toBeVisible();
      await expect(offer).toBeHidden();
    },
  );
}
