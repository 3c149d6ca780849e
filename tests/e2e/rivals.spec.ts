/** Two friends trade challenges, each in a browser of their own. */
import type { Page } from '@playwright/test';
import { EMPTY_TRACK } from '../../src/engine/score-track.ts';
import { readChallengeLink, writeChallengeCode } from '../../src/storage/formats/challenge-link.ts';
import { smallTargets, spilledWords } from './support/fit.ts';
import { expect, LONG, test } from './support/fixtures.ts';
import { importBackup } from './support/hall.ts';
import { dialog, downloadedText, GAME, giveUp, play, press } from './support/menus.ts';
import { waitForStatus } from './support/status.ts';

const MARKUP = '<img src=x>';

async function sendLink(page: Page, button: string, name?: string) {
  await press(page, button);
  if (name) await page.getByLabel('Your name').fill(name);
  const link = await page.getByLabel('Challenge link').inputValue();
  await press(page, 'Done');
  return link;
}

async function giveUpOnceRunning(page: Page) {
  await dialog(page, 'Run over').waitFor({ state: 'detached' });
  await waitForStatus(page, (now) => !now.paused);
  await giveUp(page);
}

async function standings(page: Page) {
  await page.goto('#/hall');
  await page.getByRole('region', { name: 'Profile' }).waitFor();
  return page.getByRole('region', { name: 'Rivals' }).getByRole('button');
}

test(
  'a reply and a rematch go back to the sender, who need not play a run twice',
  LONG,
  async ({ page, launchProfile }) => {
    await play(page);
    await giveUp(page);
    const challenge = await sendLink(page, 'Challenge', 'Ana');
    await page.goto(challenge);
    await page.getByText('You have played this run').waitFor();
    await expect(await standings(page)).toHaveCount(0);

    const friend = await (await launchProfile()).newPage();
    await friend.goto(challenge);
    await press(friend, 'Take the challenge');
    await giveUpOnceRunning(friend);
    const reply = await sendLink(friend, 'Reply', 'Bo');
    await press(friend, 'Rematch');
    await dialog(friend, 'Run over').waitFor({ state: 'detached' });
    await waitForStatus(friend, (now) => !now.paused);
    // It is still a rematch after the back gesture, and after a break.
    await friend.goBack();
    await press(friend, 'Save and quit');
    await friend.getByRole('link', { name: 'Continue' }).click();
    await press(friend, 'Resume');
    await giveUpOnceRunning(friend);
    await expect(dialog(friend, 'Run over')).toContainText('send this run to Ana');
    const rematch = await sendLink(friend, 'Send');
    await expect(await standings(friend)).toHaveText(['Ana All square 0–0']);

    const { seed, setup } = readChallengeLink(challenge);
    expect(readChallengeLink(reply)).toMatchObject({ name: 'Bo', seed, setup });
    expect(readChallengeLink(rematch)).toMatchObject({ name: 'Bo', setup });
    expect(readChallengeLink(rematch).seed).not.toBe(seed);

    await page.goto(reply);
    await page.getByText('You have played this run, and your 0 matches it.').waitFor();
    await page.goto(rematch);
    await page.getByText('You play the same seed').waitFor();
    await (await standings(page)).click();
    await expect(dialog(page, 'Bo').getByRole('listitem')).toHaveText([/^Not played/, /^Tied · 0 to 0/]);
    await press(page, 'Forget');
    await expect(dialog(page, 'Bo').getByRole('listitem')).toHaveText([/^Tied/]);
  },
);

test('rivals survive a backup, and a name stays text', LONG, async ({ page, launchProfile }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const open = async (name: string, seed: number) => {
    const claim = {
      game: GAME,
      rulesVersion: 1,
      seed,
      score: 900,
      seconds: 60,
      pace: EMPTY_TRACK,
      setup: {},
    };
    await page.goto(`#/challenge/${writeChallengeCode({ ...claim, name })}`);
    await page.getByRole('heading', { name: `${name} claims` }).waitFor();
  };
  await open('W'.repeat(16), 1);
  await open(MARKUP, 2);
  await press(page, 'Take the challenge');
  await giveUpOnceRunning(page);
  expect([await spilledWords(page), await smallTargets(page)]).toEqual([[], []]);
  await page.goto('#/backups');
  const backup = await downloadedText(page, 'Save a backup');

  const other = await (await launchProfile()).newPage();
  await importBackup(other, backup);
  const rivals = await standings(other);
  await expect(rivals).toHaveText([`${MARKUP} You trail 0–1`, /^W{16} Not played/]);
  expect(await spilledWords(other)).toEqual([]);
  await rivals.first().click();
  await expect(dialog(other, MARKUP)).toContainText('Lost · 0 to 900');
  expect([await spilledWords(other), await smallTargets(other)]).toEqual([[], []]);
});
