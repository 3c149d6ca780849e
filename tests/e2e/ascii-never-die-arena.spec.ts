import { DAY, growHero, growVeteran, openTab, playStored, watchDuel } from './support/ascii-never-die.ts';
import { expect, LONG, test } from './support/fixtures.ts';
import { press } from './support/menus.ts';

test(
  'two players who swap links watch the same duel, and a bad link is refused',
  LONG,
  async ({ page, browser, baseURL }) => {
    const veteran = await growVeteran();
    const friend = await (await browser.newContext({ baseURL })).newPage();
    const other = await growHero({
      setup: { name: '<i>Bo</i>', class: 'rootkit' },
      stepSeconds: DAY / 4,
      until: ({ open }) => open.includes('arena'),
    });
    const linkOf = async (player, dump) => {
      await playStored(player, dump);
      await openTab(player, 'World', 'Arena');
      await press(player, 'Enlist as you are now');
      await expect(player.getByLabel('Your link')).toHaveValue(/#\/arena\/./);
      return player.getByLabel('Your link').inputValue();
    };
    const duelWith = async (link) => {
      // A duel's window closes when the worker answers. Until then, what is typed behind it is lost.
      await expect(page.getByRole('dialog')).toHaveCount(0);
      await page.getByLabel('A rival’s link').fill(link);
      await press(page, 'Duel');
    };
    const [mine, theirs] = [await linkOf(page, veteran.dump), await linkOf(friend, other.dump)];

    await press(page, 'Spar with the house');
    await watchDuel(page);
    await press(page, 'Carry on');

    await duelWith(theirs.slice(0, -40));
    await expect(page.getByRole('alert')).toContainText('damaged or cut short');
    await duelWith(theirs);
    const seenHere = await watchDuel(page);
    await press(page, 'Carry on');
    for (const [link, why] of [
      [theirs, 'has counted already'],
      [mine, 'your own hero'],
    ]) {
      await duelWith(link);
      await expect(page.getByRole('dialog')).toContainText(why);
      await press(page, 'Close');
    }
    const ladder = page.getByRole('list', { name: 'Ladder' });
    await expect(ladder).toContainText(/<i>Bo<\/i>[^@]*?0 won, 1 lost/);
    await expect(ladder.getByText('Ada')).toHaveCount(1);

    await friend.goto(`#/arena/${'A'.repeat(5000)}`);
    await expect(friend.getByRole('alert')).toContainText('far too long');
    await friend.goto(mine);
    await expect(friend.locator('.panel', { hasText: 'A challenger' })).toContainText('Ada');
    await friend.getByRole('link', { name: /Continue/ }).click();
    expect(seenHere).toContain('Ada hits for');
    expect(await watchDuel(friend)).toBe(seenHere);
    await friend.context().close();
  },
);
