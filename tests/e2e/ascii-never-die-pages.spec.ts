import { GAME, growVeteran, openTab, playStored, returnAfter, store } from './support/ascii-never-die.ts';
import { expect, LONG, test } from './support/fixtures.ts';
import { dialog, press } from './support/menus.ts';
import { holdPad } from './support/pad.ts';

let veteran;

test.beforeAll(async () => {
  veteran = await growVeteran();
});

test(
  'the gear screens: sets, the stash, bulk sales, potions, enhancing and fusing',
  LONG,
  async ({ page }) => {
    await playStored(page, veteran.dump);
    const gear = await openTab(page, 'Gear');
    await press(page, 'All sets');
    await expect(dialog(page, 'Sets')).toContainText(/Intern Kit.*2 pieces: Stride.*Superuser/);
    await press(page, 'Close');
    await press(page, 'Stat weights');
    await press(page, 'More: CHA');
    await expect(page.getByRole('group', { name: 'CHA' }).getByRole('status')).toHaveText('3');
    await press(page, 'Close');

    await openTab(page, 'Gear', 'Smithy');
    await press(page, 'Choose 3 items');
    for (const place of [0, 1, 2]) await page.getByRole('checkbox').nth(place).click();
    await press(page, /^Fuse for \$/);
    await expect(dialog(page, 'Fusing')).toContainText('3 items merge into [');
    await press(page, 'Close');
    await gear.getByRole('list', { name: 'Enhancing' }).getByRole('button').first().click();
    await press(page, /^Enhance to \+\d+: \$[\d,]+, \d+%/);
    await expect(page.getByRole('dialog').getByRole('status')).toContainText(
      /takes the update|is unchanged|rolls back/,
    );
    await press(page, 'Close');

    await openTab(page, 'Gear', 'Potions');
    const elixir = gear.locator('.panel', { hasText: 'Lucky Seed' });
    await elixir.getByRole('button', { name: /^Buy/ }).click();
    await elixir.getByRole('button', { name: 'Drink' }).click();
    await expect(elixir).toContainText('working');
    await press(page, 'More: Drink below (HP)');
    await expect(page.getByRole('group', { name: 'Drink below (HP)' })).toContainText('35%');

    await openTab(page, 'Gear', 'Stash');
    await page
      .getByRole('radiogroup', { name: 'Keep this rarity and up' })
      .getByText('Legendary')
      .locator('input')
      .click();
    await expect(page.getByRole('radio', { name: 'Legendary' })).toBeChecked();
    await page.getByRole('radio', { name: 'Newest' }).check();
    const stashed = gear.getByRole('list', { name: 'Stash' }).getByRole('button');
    await stashed.last().click();
    await page.getByRole('switch', { name: /^Lock/ }).click();
    await press(page, 'Close');
    await expect(stashed.last()).toContainText('locked');
    const before = await stashed.count();
    await press(page, /^Sell these/);
    await dialog(page, 'Sell them all?')
      .getByRole('button', { name: /^Sell these/ })
      .click();
    await expect.poll(() => stashed.count()).toBeLessThan(before);
    await expect(stashed.last()).toContainText('locked');
  },
);

test('the road: an event, a bounty, the journal, the map, the shop and a dungeon', LONG, async ({ page }) => {
  await playStored(page, veteran.dump);
  const quests = await openTab(page, 'Quests');
  await quests.getByRole('button', { name: /Otherwise:/ }).click();
  await expect(quests).toContainText('The road is quiet.');
  const taken = await quests.getByRole('meter').count();
  await quests.getByRole('button', { name: 'Take', exact: true }).first().click();
  await expect(quests.getByRole('meter')).toHaveCount(taken + 1);
  await expect(await openTab(page, 'Quests', 'Journal')).toContainText(/Side .+ ago/);

  const world = await openTab(page, 'World');
  await expect(world).toContainText(/HP 100%: Attack/);
  await press(page, 'The Pipes');
  // A trial click fails on whatever lies under the picture.
  await dialog(page, 'The Pipes').getByText('Against an elite').click({ trial: true });
  await press(page, 'Hunt here');
  await expect(world).toContainText('Staying in The Pipes');

  await openTab(page, 'World', 'Shop');
  const wares = world.getByRole('listitem');
  const offered = await wares.count();
  await wares.last().getByRole('button').click();
  await press(page, /^Buy \$/);
  await expect(wares).toHaveCount(offered - 1);

  await openTab(page, 'World', 'Dungeons');
  await world.locator('.panel', { hasText: 'BIOS Cellar' }).getByRole('button', { name: 'Enter' }).click();
  await expect(world.getByRole('button', { name: 'Enter', disabled: false })).toHaveCount(0);
  // The hero first finishes whatever is in hand.
  await expect(async () => {
    await returnAfter(page, 40);
    expect(await page.getByRole('heading', { level: 1 }).innerText()).toMatch(/BIOS Cellar B\d/);
  }).toPass();
});

test(
  'the records: titles, achievements, the codex, charts, notices and a foe examined',
  LONG,
  async ({ page }) => {
    await playStored(page, veteran.dump);
    const hero = await openTab(page, 'Hero', 'Honours');
    await expect(hero).toContainText('[x] Hello, World');
    await page.getByRole('radio', { name: /the Bootstrapped/ }).click();
    await openTab(page, 'Hero', 'Sheet');
    await press(page, /^Max HP/);
    await expect(dialog(page, 'Max HP')).toContainText('the Bootstrapped');
    await press(page, 'Close');

    await openTab(page, 'Hero', 'Codex');
    await press(page, /^Log Leech/);
    await expect(dialog(page, 'Log Leech')).toContainText(/Caster.*Leak \(5 rounds\).*Stacks up to 5/);
    await press(page, 'Close');
    await openTab(page, 'Hero', 'Charts');
    await expect(page.getByRole('img', { name: /^Level: from \d+ to 5\d over/ })).toContainText('###');

    await press(page, /^Notices: [1-9]/);
    await expect(dialog(page, 'Notices')).toContainText(/ago new/);
    await press(page, 'Close');
    await expect(page.getByRole('button', { name: /^Notices: \d new/ })).toBeVisible();

    await openTab(page, 'Fight');
    await press(page, 'Examine');
    await expect(page.getByRole('dialog')).toContainText(/Immune to.*A buff or debuff lasts/);
  },
);

test('at 200% text, no page, and no comparison, is wider than a small phone', LONG, async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await store(page, veteran.dump);
  await page.addStyleTag({ content: 'html { font-size: 200% }' });
  await page.goto(`#/${GAME}/play`);
  const overflowing = () =>
    page
      .locator('.console, .fight, .leaf, dialog')
      .evaluateAll((boxes) =>
        boxes
          .filter((box) => box.scrollWidth > box.clientWidth + 1)
          .map((box) => box.textContent.slice(0, 80)),
      );
  for (const tab of ['Fight', 'Hero', 'Skills', 'Quests', 'World', 'Gear']) {
    await openTab(page, tab);
    expect(await overflowing(), tab).toEqual([]);
    for (const part of await page.locator('.leaf > .choice').first().getByRole('radio').all()) {
      await part.check();
      expect(await overflowing(), tab).toEqual([]);
    }
  }
  await (await openTab(page, 'Gear', 'Stash')).getByRole('listitem').first().getByRole('button').click();
  expect(await overflowing()).toEqual([]);
});

test(
  'a gamepad reads down a page that has no buttons, and opens and closes a window',
  LONG,
  async ({ page }) => {
    const hold = async (button, until) => {
      await holdPad(page, { buttons: [button] });
      await until();
      await holdPad(page);
    };
    await playStored(page, veteran.dump);
    const honours = await openTab(page, 'Hero', 'Honours');
    await hold('↓', () => expect(honours.locator('.quest').last()).toBeInViewport());
    await page.getByRole('button', { name: /^Notices/ }).focus();
    await hold('A', () => expect(dialog(page, 'Notices')).toBeVisible());
    await hold('B', () => expect(dialog(page, 'Notices')).toBeHidden());
  },
);
