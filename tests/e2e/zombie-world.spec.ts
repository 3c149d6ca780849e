/** Zombie World on a phone, by touch. */
import type { Page } from '@playwright/test';
import { spawnSync } from 'node:child_process';
import { TOWER } from '../../src/games/zombie-world/content/field.ts';
import { tables } from '../../src/games/zombie-world/content/tables.ts';
import { spotOf, type Fingers, type Spot } from './support/fingers.ts';
import { expect, LONG, test } from './support/fixtures.ts';
import { press } from './support/menus.ts';
import { setPace } from './support/pace.ts';
import { waitForStatus, waitTicks } from './support/status.ts';
import {
  ammo,
  control,
  firstSupply,
  onField,
  prompt,
  seedWhoseSupplyIs,
  swipe,
} from './support/zombie-world.ts';

test.use({ serviceWorkers: 'allow' });

/** A share of the full draw or crank that lands just past a place. */
function rangeShare(place: Spot) {
  const { nearestPixels, farthestPixels } = tables.shots;
  return (
    (Math.hypot(place.x - TOWER.x, place.y - TOWER.y) + 20 - nearestPixels) / (farthestPixels - nearestPixels)
  );
}

/** A turn and a quarter of the crank is the full range. */
async function crank(page: Page, fingers: Fingers, share: number) {
  const bay = await spotOf(control(page, 'crank'));
  const onRim = (radians: number) => ({
    x: bay.x + Math.sin(radians) * 28,
    y: bay.y + 36 - Math.cos(radians) * 28,
  });
  const finger = await fingers.press(onRim(0));
  for (let step = 1; step <= 6; step++) await finger.moveTo(onRim((share * 2.5 * Math.PI * step) / 6), 1);
  await finger.lift();
}

test(
  'the Range is won by aiming, firing and reloading each weapon by hand',
  LONG,
  async ({ page, fingers }) => {
    await page.goto('#/zombie-world/play?mode=range&seed=1');
    await waitForStatus(page);
    await setPace(page, 4);
    const trigger = control(page, 'trigger');
    const lesson = async (weapon: keyof typeof tables.lessons) => {
      await expect(control(page, weapon)).toHaveAttribute('aria-pressed', 'true');
      await expect(page.locator('.zw-tip')).toBeVisible();
      return tables.lessons[weapon].targets;
    };
    const kills = page.locator('.zw-tip .lit');
    // The last kill ends the lesson, and its count goes with it.
    const expectKills = (count: number, of: number) => expect(kills).toHaveCount(count % of);

    await test.step('pistol: pull, push, rack', async () => {
      for (const [index, target] of (await lesson('pistol')).entries()) {
        if (index === 3) {
          await expect(prompt(page)).toHaveText('PULL MAG');
          await swipe(page, fingers, 'slide', 50, 0);
          await expect(prompt(page), 'a wrong gesture does nothing').toHaveText('PULL MAG');
          await swipe(page, fingers, 'magazine', 0, 60);
          await expect(prompt(page)).toHaveText('PUSH MAG');
          await swipe(page, fingers, 'magazine', 0, -60);
          await expect(prompt(page)).toHaveText('RACK');
          await swipe(page, fingers, 'slide', 50, 0);
          await expect(prompt(page)).toBeHidden();
        }
        await fingers.tap(onField(page, target));
        await fingers.tap(trigger);
        await fingers.tap(trigger);
        await expectKills(index + 1, 4);
      }
    });

    await test.step('bow: the draw sets the range', async () => {
      for (const [index, target] of (await lesson('bow')).entries()) {
        await fingers.tap(onField(page, target));
        await swipe(page, fingers, 'string', 0, rangeShare(target) * 96);
        await expectKills(index + 1, 3);
      }
    });

    await test.step('sniper: one thumb holds the scope while the other fires and works the bolt', async () => {
      const [left, , right] = await lesson('sniper');
      await fingers.tap(onField(page, left));
      const scope = await fingers.press(control(page, 'scope'));
      await fingers.tap(trigger);
      await expectKills(2, 4);
      await expect(prompt(page)).toHaveText('BOLT BACK');
      const bolt = await fingers.press(control(page, 'bolt'));
      await bolt.moveBy(50, 0, 2);
      await expect(prompt(page)).toHaveText('BOLT IN');
      await bolt.moveBy(-50, 0, 2);
      await bolt.lift();
      await scope.lift();
      await expect(prompt(page)).toBeHidden();
      await fingers.tap(onField(page, right));
      await fingers.tap(trigger);
    });

    await test.step('machine gun: it overheats, cools and is recocked', async () => {
      const targets = await lesson('machine-gun');
      const dial = await spotOf(control(page, 'dial'));
      await fingers.drag(dial, { x: dial.x + 85, y: dial.y + 30 });
      const burst = await fingers.press(trigger);
      await expect(prompt(page)).toHaveText('RECOCK');
      await burst.lift();
      await expect(kills, 'the dial turned the burst away from the targets').toHaveCount(0);
      await swipe(page, fingers, 'handle', 0, 70);
      await expect(prompt(page)).toBeHidden();

      // How long a burst lasts depends on the machine, so the gun may lock again.
      const [grip, handle] = [await spotOf(trigger), await spotOf(control(page, 'handle'))];
      for (let turn = 0; await control(page, 'handle').isVisible(); turn++) {
        await fingers.tap(onField(page, targets[turn % targets.length]));
        const finger = await fingers.press(grip);
        await waitTicks(page, 100);
        await finger.lift();
        if (await prompt(page).getByText('RECOCK').isVisible())
          await fingers.drag(handle, { ...handle, y: handle.y + 70 });
      }
    });

    await test.step('crossbow: crank, load, fire', async () => {
      for (const target of await lesson('crossbow')) {
        await fingers.tap(onField(page, target));
        await expect(prompt(page)).toHaveText('CRANK');
        await crank(page, fingers, rangeShare(target));
        await expect(prompt(page)).toHaveText('LOAD');
        await swipe(page, fingers, 'quiver', -15, -55);
        await expect(prompt(page)).toBeHidden();
        await fingers.tap(trigger);
      }
    });

    await expect(page.getByRole('heading', { name: 'Training complete' })).toBeVisible();
  },
);

test('a run goes on offline, ends in the records, and its replay verifies', async ({
  page,
  fingers,
  site,
}) => {
  const seed = seedWhoseSupplyIs('mine');
  await page.goto('#/');
  await expect(page.getByText('Ready offline')).toBeVisible();
  await page.goto(`#/zombie-world/play?seed=${seed}`);
  await waitForStatus(page, ({ seconds }) => seconds > 2);
  await setPace(page, 0);

  await test.step('a tap takes a drop, and a drag places it', async () => {
    await fingers.tap(onField(page, firstSupply(seed)));
    await fingers.drag(control(page, 'mine'), onField(page, { x: 270, y: 400 }));
    await expect(control(page, 'mine')).toBeHidden();
  });
  await setPace(page, 1);

  await test.step('an interruption lets go of the trigger', async () => {
    await fingers.tap(control(page, 'machine-gun'));
    await expect(control(page, 'handle')).toBeVisible();
    await fingers.press(control(page, 'trigger'));
    await expect.poll(() => ammo(page, 'machine-gun')).toBeLessThan(60);
    await fingers.cancel();
    await waitTicks(page, 20);
    const left = await ammo(page, 'machine-gun');
    await waitTicks(page, 30);
    expect(await ammo(page, 'machine-gun')).toBe(left);
  });

  await fingers.tap(control(page, 'pause'));
  const before = await waitForStatus(page, ({ paused }) => paused);
  const rounds = await ammo(page, 'machine-gun');
  await site.stop();
  await page.reload();
  const after = await waitForStatus(page, ({ paused }) => paused);
  expect(before.tick - after.tick).toBeLessThanOrEqual(60);
  expect(after.tick).toBeLessThanOrEqual(before.tick);
  await expect.poll(() => ammo(page, 'machine-gun')).toBe(rounds);

  await press(page, 'Resume');
  await setPace(page, 50);
  await expect(page.getByRole('heading', { name: 'The tower fell' })).toBeVisible({ timeout: 200_000 });
  const download = page.waitForEvent('download');
  await press(page, 'Save replay');
  const file = test.info().outputPath('run.txt');
  await (await download).saveAs(file);

  await page.goto('#/hall');
  await expect(page.getByText('day 1').first()).toBeVisible();
  const [record] = await storedRecords(page);
  const verify = ['--import', 'tsx', 'src/node/main.ts', 'verify', file, '--json'];
  const { status, stdout, stderr } = spawnSync(process.execPath, verify, { encoding: 'utf8' });
  expect(status, stderr).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    seed,
    outcome: 'lost',
    hash: record.hash,
    stats: { itemsTaken: 1 },
  });
});

function storedRecords(page: Page) {
  return page.evaluate(async () => {
    const settled = <Result>(request: IDBRequest<Result>) =>
      new Promise<Result>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await settled(indexedDB.open('holdout'));
    return settled(database.transaction('records').objectStore('records').getAll());
  });
}
