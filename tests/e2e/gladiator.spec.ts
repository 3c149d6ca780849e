/** Gladiator by touch: alone, two on one phone, and between two phones. */
import { FULL_STICK } from '../../src/games/gladiator/protocol-floor.ts';
import { Fingers } from './support/fingers.ts';
import { expect } from './support/fixtures.ts';
import {
  attackUntil,
  control,
  FRAIL_RETIARIUS,
  healthIn,
  inputsBySeat,
  NO_CEREMONY,
  openFight,
  results,
} from './support/gladiator.ts';
import { dialog, press } from './support/menus.ts';
import { playToTick, setPace } from './support/pace.ts';
import { inviteByPasting, paste, seats, start, storedRecords, test } from './support/party.ts';
import { command, waitForStatus } from './support/status.ts';
import { tuneRuns } from './support/tuning.ts';
import { skipPixels } from './support/webgl.ts';

test.use({ viewport: { width: 320, height: 568 } });

test.describe('on one phone', () => {
  test.beforeEach(({ page }) => skipPixels(page));

  for (const view of ['bout', 'duel']) {
    test(`a round of a ${view} is won by touch`, async ({ page, fingers }) => {
      await openFight(page, `mode=${view}&opponent=retiarius&level=1`, FRAIL_RETIARIUS);
      const thumb = await fingers.press(view === 'bout' ? control(page, 'Right') : { x: 60, y: 480 });
      if (view === 'duel') await thumb.moveBy(0, -60, 1);
      await setPace(page, 2);
      await attackUntil(page, fingers, () => results(page).isVisible());

      await expect(results(page)).toContainText('You beat the Retiarius, 1–0.');
      const stats = { view, results: [{ winner: 0, by: 'knockout' }] };
      expect(await storedRecords(page)).toMatchObject([{ outcome: 'won', summary: { stats } }]);
    });
  }

  test('two players each work their own end, with four fingers down at once', async ({ page, fingers }) => {
    await openFight(page, 'players=2&fighter=murmillo&opponent=dimachaerus', {
      ...NO_CEREMONY,
      arena: { startGapMetres: 1.5 },
    });
    const ends = ['first', 'second'].map((role) => page.locator(`.glad-pane.${role}`));
    const [near, far] = ends;
    const playOn = async (ticks: number) => playToTick(page, (await waitForStatus(page)).tick + ticks, 60);
    await expect(far).toHaveCSS('rotate', '180deg');
    expect(await Promise.all(ends.map(healthIn))).toEqual([
      [120, 100],
      [100, 120],
    ]);

    const thumbs = [];
    for (const end of ends)
      for (const name of ['Right', 'Guard'])
        await command(page, async () => thumbs.push(await fingers.press(control(end, name))));
    await expect(page.locator('.action-button.down')).toHaveCount(4);
    const [, nearGuard, , farGuard] = thumbs;
    await playOn(24);

    await command(page, () => nearGuard.moveTo(control(near, 'Attack'), 1));
    await playOn(48);
    expect(await healthIn(near), 'the far player guards it').toEqual([120, 100]);

    await command(page, () => farGuard.moveTo(control(far, 'Attack'), 1));
    await playOn(48);
    await expect(page.locator('.action-button.down')).toHaveCount(4);
    const [struck, unhurt] = await healthIn(near);
    expect(struck, 'and strikes back').toBeLessThan(120);
    expect(await healthIn(far)).toEqual([100, struck]);
    expect(unhurt).toBe(100);
    for (const inputs of await inputsBySeat(page))
      expect(inputs).toContainEqual({ type: 'steer', forward: FULL_STICK, right: 0 });
  });

  test('a reload in the middle of a round resumes it where it was', async ({ page, fingers }) => {
    await openFight(page, 'opponent=retiarius&level=1', {
      ...NO_CEREMONY,
      fighters: { murmillo: { hp: 999 } },
      // An opponent who fights back can keep blind taps from landing until the bell.
      minds: {
        levels: { 1: { answerShare: 0, punishShare: 0, tastes: { attack: 0, own: 0, heavy: 0, ward: 0 } } },
      },
    });
    const foesHp = async () => (await healthIn(page))[1];
    const walkInAndWound = async () => {
      const [before, thumb] = [await foesHp(), await fingers.press(control(page, 'Right'))];
      await attackUntil(page, fingers, async () => (await foesHp()) < before);
      await thumb.lift();
    };
    const sight = async () => ({
      tick: (await waitForStatus(page, (now) => now.paused)).tick,
      health: await healthIn(page),
      seconds: Number(await page.locator('.glad-clock b').textContent()),
    });
    await setPace(page, 1);
    await walkInAndWound();
    await page.getByRole('button', { name: 'Pause' }).tap();
    await dialog(page, 'Paused').waitFor();
    const left = await sight();
    expect(left.health[1]).toBeLessThan(90);

    await page.reload();
    await dialog(page, 'Paused').waitFor();
    expect(await sight()).toEqual(left);
    await page.getByRole('button', { name: 'Resume' }).tap();
    await waitForStatus(page, (now) => now.tick > left.tick);
    await walkInAndWound();
  });
});

test('two phones each pick a fighter, and finish a match with the same result', async ({ phone }) => {
  const pages = [await phone(), await phone()];
  const [host, guest] = pages;
  await tuneRuns(host, { ...FRAIL_RETIARIUS, rounds: { ...FRAIL_RETIARIUS.rounds, toWin: 2 } });
  for (const page of pages) await page.goto('#/join/gladiator');
  await press(host, 'Host a match');
  await paste(host, 'Or paste the reply', await inviteByPasting(host, guest));
  await host.getByRole('radio', { name: 'Retiarius' }).click();
  await guest.getByRole('radio', { name: 'Tomb Raider' }).click();
  await guest.getByLabel('Your name', { exact: true }).fill('Bora');
  await expect(seats(guest).first()).toContainText('Retiarius');
  await expect(seats(host).last()).toContainText(/Bora.*Tomb Raider/);
  await start(pages);

  const fingers = await Fingers.on(guest);
  await fingers.tap({ x: 130, y: 150 });
  await fingers.press(control(guest, 'Right'));
  await expect(guest.locator('.glad-name').first(), 'one’s own bar is on the left').toHaveText('Bora');
  await attackUntil(guest, fingers, () => results(guest).isVisible());

  for (const page of pages) {
    await expect(dialog(page, 'Bora wins')).toContainText('The Tomb Raider beat the Retiarius, 2–0.');
    await expect(results(page)).not.toContainText(/Score|Challenge/);
  }
  const records = await Promise.all(pages.map(storedRecords));
  expect(records[0]).toMatchObject([{ summary: { stats: { winner: 1, wins: [0, 2] } } }]);
  expect(records[1]).toEqual(records[0]);
});
