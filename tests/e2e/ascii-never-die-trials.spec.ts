import type { Page } from '@playwright/test';
import { GAME, growHero, openTab, playStored, returnAfter } from './support/ascii-never-die.ts';
import { accessFaults } from './support/axe.ts';
import { smallTargets, spilledWords } from './support/fit.ts';
import { expect, LONG, test } from './support/fixtures.ts';
import { dialog, press } from './support/menus.ts';
import { command } from './support/status.ts';

async function expectUsable(page: Page) {
  expect(await accessFaults(page, { withGame: true })).toEqual([]);
  expect(await spilledWords(page)).toEqual([]);
  expect(await smallTargets(page)).toEqual([]);
}

let adept;

test.beforeAll(async () => {
  adept = await growHero({
    setup: { stance: 'cautious' },
    until: ({ hero, task }) => hero.level >= 15 && task.id !== 'dead',
  });
});

test('loses to a Daemon, reads why, changes the rules and wins', LONG, async ({ page }) => {
  await playStored(page, adept.dump);
  const skills = await openTab(page, 'Skills', 'Daemons (1)');
  await expect(skills.getByRole('list', { name: 'Daemons' }).getByRole('button')).toHaveCount(1);
  await press(page, /^printd/);
  const printd = dialog(page, 'printd');
  const script = printd.getByRole('list', { name: 'Script of printd' });
  await expect(script).toContainText(/4 Big move: .* Ignores guards\. Can be interrupted\./);
  await press(page, 'Fight');
  await expect(printd.getByRole('list', { name: 'What each rule did' })).toContainText('FIRED');

  // Left to play, the fight ends in its report.
  await expect(printd.getByText(/^Lost in round 4\./)).toBeFocused({ timeout: 20_000 });
  await expect(printd.getByRole('list', { name: 'What went wrong' })).toContainText(
    /Line 4 went through your guard in round 4/,
  );
  await expect(script.getByRole('listitem').filter({ hasText: 'suspect' })).toContainText('Big move');
  await expectUsable(page);
  await press(page, 'Step through round 4');
  await expect(page.getByRole('listitem').filter({ hasText: 'FIRED' })).toContainText('Firewall');
  // On the smallest phone, the scene is still a picture, and the latest line is in sight under it.
  await page.setViewportSize({ width: 360, height: 640 });
  const scene = page.getByRole('img', { name: 'Ada v printd' });
  expect((await scene.boundingBox())?.height).toBeGreaterThan(140);
  await expect(page.locator('.transcript li').last()).toBeInViewport();
  await press(page, 'Next turn');
  await expect(page.getByText('[ FAILED ]')).toBeVisible();
  await expectUsable(page);
  await press(page, 'Carry on');
  await expect(page.getByRole('button', { name: 'Retry, with nothing changed' })).toBeVisible();

  await press(page, /big move coming » Firewall/);
  await page.getByRole('radio', { name: /^Ctrl-C.*interrupts/ }).check();
  await expectUsable(page);
  await press(page, 'Save');
  await press(page, 'Retry');
  await press(page, 'Skip');
  await expect(printd).toContainText(/printd is stopped in round \d+.*Sticky Ctrl Key/s);
  await command(page, () => page.getByRole('switch', { name: /^Fit it/ }).click());
  await press(page, 'Carry on');
  await expect(skills.getByRole('button', { name: /^printd stopped/ })).toBeVisible();

  await openTab(page, 'Skills', 'Uniques');
  await expect(page.getByRole('switch', { name: /^Sticky Ctrl Key/ })).toBeChecked();
  await openTab(page, 'Skills', 'Rules');
  await expect(skills.getByRole('list', { name: 'Rules' })).toContainText('big move coming » Firewall');
});

test(
  'a build goes from a Daemon to the hero, and an interrupted Daemon opens at its report',
  LONG,
  async ({ page }) => {
    await playStored(page, adept.dump);
    const skills = await openTab(page, 'Skills', 'Daemons (1)');
    await press(page, /^printd/);
    await press(page, /big move coming » Firewall/);
    await press(page, 'Remove');
    await press(page, 'Builds');
    const name = page.getByRole('textbox', { name: 'Build’s name' });
    await name.fill('  ');
    await expect(page.getByRole('button', { name: 'Save build' })).toBeDisabled();
    await name.fill('<b>bare');
    await press(page, 'Save build');
    await press(page, 'Delete <b>bare');
    await press(page, 'Bring back “<b>bare”');
    await expect(page.getByRole('button', { name: /^<b>bare/ })).toBeVisible();
    await press(page, 'Close');
    await command(page, () => press(page, 'Fight'));

    await returnAfter(page, 10);
    await expect(dialog(page, 'printd')).toContainText('Line 4 was neither stopped nor guarded');
    await press(page, 'Close');
    await openTab(page, 'Skills', 'Rules');
    const rules = skills.getByRole('list', { name: 'Rules' });
    await expect(rules).toContainText('Firewall');
    await press(page, 'Builds');
    await press(page, /^<b>bare/);
    await expect(rules).not.toContainText('Firewall');
  },
);

test('plays a Draft to its score', LONG, async ({ page }) => {
  await page.goto(`#/${GAME}/play?mode=draft&seed=1`);
  const bosses = page.getByRole('radiogroup', { name: 'Bosses' }).getByRole('radio');
  await expect(bosses).toHaveCount(5);
  const script = page.getByRole('list', { name: /^Script of/ });
  const first = await script.textContent();
  await bosses.last().check();
  await expect(script).not.toHaveText(first ?? '');
  const cards = page.getByRole('list', { name: 'On offer' }).getByRole('button');
  await expect(cards.first()).toBeEnabled();
  await expectUsable(page);

  const result = page.getByRole('dialog', { name: /All tests passed|Build failed/ });
  const fight = page.getByRole('button', { name: /^(Fight|Retry, with nothing changed)$/ });
  const reports: string[] = [];
  for (;;) {
    await cards.or(fight).or(result).first().waitFor();
    if (await result.isVisible()) break;
    if (await cards.first().isVisible()) {
      await command(page, () => cards.first().click());
      continue;
    }
    reports.push(...(await page.getByRole('list', { name: 'What went wrong' }).allInnerTexts()));
    await command(page, () => fight.click());
    // On a slow machine, a short fight may be over before it can be skipped.
    const skip = page.getByRole('button', { name: 'Skip', disabled: false });
    await skip.click({ timeout: 3000 }).catch(() => undefined);
  }

  // It takes the first card and never mends a rule, so it loses both retries to one boss.
  expect(reports).toHaveLength(2);
  await expect(result).toContainText(/ran out of retries with [1-4] of 5 beaten/);
  await expect(result.getByRole('list', { name: 'What went wrong' })).toBeVisible();
  const score = (await page.locator('.prompt').textContent())?.match(/Score ([1-9][\d,]+)/)?.[1];
  await expect(result).toContainText(score ?? 'a score');

  await press(page, 'Watch replay');
  await expect(page.getByRole('button', { name: 'Take over from here' })).toBeVisible();
  await expect(page.locator('.prompt')).toContainText(`Score ${score}`);
});
