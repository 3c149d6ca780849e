/** Zombie World's Siege on a phone, by touch, and the screen's fit on the smallest phones. */
import type { Locator, Page } from '@playwright/test';
import { playHeadless } from '../../src/engine/headless.ts';
import { Run } from '../../src/engine/run.ts';
import { game } from '../../src/games/zombie-world/game.ts';
import type { Stats } from '../../src/games/zombie-world/protocol.ts';
import content from '../../src/locales/en/zombie-world/content.json' with { type: 'json' };
import { spotOf } from './support/fingers.ts';
import { expect, LONG, test } from './support/fixtures.ts';
import { dialog, giveUp, pause, press } from './support/menus.ts';
import { playAtMost, setPace } from './support/pace.ts';
import { command, waitForStatus } from './support/status.ts';
import { tuneRuns } from './support/tuning.ts';
import { ammo, control, onField, prompt, SURE_FINDS, swipe } from './support/zombie-world.ts';

/** A first night too short to need a shot, and a second with no weather to speak of. */
const TUNING = {
  places: SURE_FINDS,
  nights: [{ seconds: 1 }, { seconds: 20, hordeHp: 40 }],
  siege: { duskSeconds: 0.5, dawnSeconds: 0.5 },
  conditions: { rain: { firstNight: 5 }, frost: { firstNight: 5 }, 'side-breach': { firstNight: 5 } },
};

/** The first seed whose first day offers the part, and not at the place that is chosen to begin with. */
function seedThatHides(part: string) {
  for (let seed = 1; ; seed++) {
    const run = Run.start(game, { mode: 'siege', tuning: TUNING }, seed);
    while (run.world.state.phase !== 'day') run.step();
    if (run.world.state.siege.outings[1].find?.id === part) return seed;
  }
}

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });

async function ready(target: Locator) {
  await expect(target).toBeEnabled();
  return target;
}

async function reloadAndResume(page: Page) {
  const before = await pause(page);
  await page.reload();
  const after = await waitForStatus(page, ({ paused }) => paused);
  expect(after).toMatchObject({ tick: before.tick, score: before.score });
  await setPace(page, 0);
  await press(page, 'Resume');
  await waitForStatus(page, ({ paused }) => !paused);
}

test('a day is spent, a survivor posted and a night held with a new part, through two reloads', async ({
  page,
  fingers,
}) => {
  await tuneRuns(page, TUNING);
  await page.goto(`#/zombie-world/play?mode=siege&seed=${seedThatHides('speed-loader')}`);
  const day = dialog(page, 'Daybreak');
  const hours = (job: string) => day.getByRole('slider', { name: job });

  await test.step('the day outlasts a reload, and its preview follows the hours', async () => {
    await expect(day).toContainText('Tonight:');
    await reloadAndResume(page);
    await ready(button(page, 'Head out'));
    await fingers.tap(button(page, /Speed Loader/));
    await expect(day).toContainText('Speed Loader 100%');
    const track = await hours('Scavenge').boundingBox();
    const middle = await spotOf(hours('Scavenge'));
    await fingers.tap({ ...middle, x: track.x + 13 });
    await expect(day).toContainText('Speed Loader 0%');
    await fingers.tap(middle);
    await expect(hours('Scavenge')).toHaveValue('6');
    await expect(hours('Search')).toHaveValue('6');
    await fingers.tap(button(page, 'Head out'));
  });

  await test.step('at dusk the survivor is moved, and the part is taken off and fitted', async () => {
    await expect(dialog(page, 'Dusk')).toContainText('Found: Speed Loader');
    await ready(button(page, 'Begin night 2'));
    const name = await page.locator('.zw-posted b').innerText();
    const walls = page.locator('.zw-rampart button');
    const empty = (await walls.first().innerText()).includes(name) ? walls.last() : walls.first();
    await fingers.tap(walls.filter({ hasText: name }));
    await expect(walls.filter({ hasText: name })).toHaveAttribute('aria-pressed', 'true');
    await fingers.tap(empty);
    await expect(empty).toContainText(name);
    for (const isFitted of ['false', 'true']) {
      await fingers.tap(button(page, 'Speed Loader'));
      await expect(button(page, 'Speed Loader')).toHaveAttribute('aria-pressed', isFitted);
    }
    await fingers.tap(button(page, 'Begin night 2'));
    await expect(dialog(page, 'Dusk')).toBeHidden();
  });

  await test.step('the pistol drops its own magazine, and one push reloads it', async () => {
    await playAtMost(page, 1.5);
    await fingers.tap(onField(page, { x: 270, y: 200 }));
    const rounds = await ammo(page, 'pistol');
    while ((await prompt(page).count()) === 0) {
      await command(page, () => fingers.tap(control(page, 'trigger')));
      await playAtMost(page, 0.3);
    }
    await expect(prompt(page)).toHaveText('PUSH MAG');
    expect(await ammo(page, 'pistol')).toBeLessThan(rounds);
    await command(page, () => swipe(page, fingers, 'magazine', 0, -60));
    await playAtMost(page, 0.3);
    await expect(prompt(page)).toBeHidden();
  });

  await test.step('the night outlasts a reload, and is held until dawn', async () => {
    const [clock, rounds] = [await page.locator('.zw-clock').innerText(), await ammo(page, 'pistol')];
    await reloadAndResume(page);
    expect(await page.locator('.zw-clock').innerText()).toBe(clock);
    expect(await ammo(page, 'pistol')).toBe(rounds);
    await setPace(page, 20);
    await expect(day).toContainText('5 nights until the rescue');
  });
});

test('a thumb that is still on the trigger as the night ends spends no day', async ({ page, fingers }) => {
  await tuneRuns(page, TUNING);
  await page.addInitScript(() => {
    // Holds back the guard's timer, however slow this machine is, and counts how often it starts.
    const wait = setTimeout;
    Object.assign(window, {
      guards: 0,
      setTimeout: (act: () => void, ms: number) =>
        ms === 500 && document.querySelector('.zw-sheet') ? (window.guards++, 0) : wait(act, ms),
    });
  });
  await page.goto('#/zombie-world/play?mode=siege&seed=1');
  const spot = await spotOf(button(page, 'Head out'));
  await fingers.tap(spot);
  await fingers.tap(spot);
  await expect.poll(() => page.evaluate('guards')).toBe(3);
  await expect(button(page, 'Head out')).toBeDisabled();
});

test('a watched bot is rescued, and the result names who flew out', LONG, async ({ page }) => {
  const setup = { mode: 'siege' };
  const crewOf = (run: Run) => (run.summary().stats as Stats).crew;
  let run = playHeadless(game, { bot: 'expert', seed: 1, setup });
  while (run.outcome !== 'won' || crewOf(run).length === 0)
    run = playHeadless(game, { bot: 'expert', seed: run.seed + 1, setup });
  await page.goto(
    `#/zombie-world/play?mode=siege&bot=expert&seed=${run.seed}&from=${Math.floor(run.seconds) - 4}`,
  );
  const results = dialog(page, 'Rescued!');
  await expect(results).toContainText('7 of 7 nights held');
  const names = await results
    .getByRole('list', { name: 'Rescued with you' })
    .getByRole('listitem')
    .allInnerTexts();
  expect(names.sort()).toEqual(
    crewOf(run)
      .map((id) => content[`survivors.${id}.name`])
      .sort(),
  );
});

test('on a small phone’s side, the menus show a button, and nothing shows through the cards', async ({
  page,
  fingers,
}) => {
  await page.setViewportSize({ width: 568, height: 320 });
  await page.goto('#/zombie-world/play?mode=classic-7&seed=1');
  await expect(control(page, 'brick')).toBeVisible();
  expect((await control(page, 'pistol').boundingBox()).width).toBeGreaterThanOrEqual(44);
  await fingers.tap(control(page, 'call'));
  await waitForStatus(page, ({ score }) => score > 0);

  // Cards cover the surface, so nothing inside it may rise above a later sibling.
  const isBadgeCovered = await control(page, 'brick')
    .locator('i')
    .evaluate((badge) => {
      const cards = document.querySelector('.zw-choice').appendChild(document.createElement('div'));
      cards.className = 'zw-cards';
      const { x, y, width, height } = badge.getBoundingClientRect();
      const top = document.elementFromPoint(x + width / 2, y + height / 2);
      cards.remove();
      return top === cards;
    });
  expect(isBadgeCovered).toBe(true);

  await pause(page);
  await expect(button(page, 'Resume')).toBeInViewport({ ratio: 1 });
  await press(page, 'Resume');
  await waitForStatus(page, ({ paused }) => !paused);
  await giveUp(page);
  await expect(button(page, 'Play again')).toBeInViewport({ ratio: 1 });
});
