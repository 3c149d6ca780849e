import { growHero, openTab, playStored, returnAfter } from './support/ascii-never-die.ts';
import { accessFaults } from './support/axe.ts';
import { expect, LONG, test } from './support/fixtures.ts';
import { press } from './support/menus.ts';

test('late gold recompiles an item, buys a patch and pays for a descent', LONG, async ({ page }) => {
  const { dump } = await growHero({
    setup: { stance: 'cautious' },
    stepSeconds: 6000,
    until: ({ hero, stack, errand }) => hero.level >= 62 && stack.canDescend && !errand,
    tend: ({ hero }) => (hero.level < 58 ? [] : [{ type: 'habit', habit: 'dungeons', on: false }]),
  });
  await playStored(page, dump);
  await openTab(page, 'Gear', 'Smithy');
  await press(page, /out of date$/);
  await page.getByRole('list', { name: 'Recompiling' }).getByRole('button').last().click();
  await press(page, /^Recompile to Lv 6\d/);
  await expect(page.getByRole('dialog').last()).toContainText(/builds at level 6\d/);
  await press(page, 'Close');
  await page.keyboard.press('Escape');

  const world = await openTab(page, 'World', 'The Stack');
  await expect(world).toContainText(/record 0.*Next checkpoint: #5.*and the unique/);
  await press(page, /^Buy .*Inlining/);
  await expect(world).toContainText(/Inlining ?×1/);
  await press(page, /^Descend from #1: \$/);
  await expect(world.getByRole('button', { name: /Turn back|Leave the Stack/ })).toBeVisible();
  expect(await accessFaults(page, { withGame: true })).toEqual([]);

  await returnAfter(page, 3 * 3600);
  await press(page, 'Carry on');
  await expect(await openTab(page, 'World', 'The Stack')).toContainText(
    /record [1-9].*unwound here.*Last time, .+ unwound you in frame/,
  );
  await expect(await openTab(page, 'Hero', 'Reboot')).toContainText(/If it ended now.*Depth in the Stack/);
  expect(await accessFaults(page, { withGame: true })).toEqual([]);
});
