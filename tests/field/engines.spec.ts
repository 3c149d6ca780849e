/** `npm run engines`. */
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import type { Browser } from 'puppeteer-core';
import { GAME_IDS } from '../../src/games/rules.ts';
import { GAME as TURN_GAME, makeAnyMove } from '../e2e/support/ancient-relics.ts';
import { expect, test } from '../e2e/support/fixtures.ts';
import { status, waitForStatus } from '../e2e/support/status.ts';
import { press, shows, withFirefox } from './firefox.ts';
import { goldenTrial } from './goldens.ts';
import { jscPath } from './programs.ts';

test.describe('the golden replays end in their pinned hashes', () => {
  let trial: Awaited<ReturnType<typeof goldenTrial>>;
  test.beforeAll(async () => {
    trial = await goldenTrial();
  });

  function check(engine: string, hashes: object) {
    console.log(engine, JSON.stringify(hashes));
    expect({ ...hashes }).toEqual(trial.pinned);
  }

  test('in Node', async () => check(`Node ${process.version}`, await runInNewContext(trial.script)));

  test('in Chromium', async ({ page, browser }) =>
    check(`Chromium ${browser.version()}`, await page.evaluate(trial.script)));

  test('in Firefox', () =>
    withFirefox(async (firefox) =>
      check(await firefox.version(), await (await firefox.newPage()).evaluate(trial.script)),
    ));

  test('in JavaScriptCore', () => {
    const file = test.info().outputPath('goldens.js');
    writeFileSync(file, `${trial.script}.catch(String).then((answer) => print(JSON.stringify(answer)));`);
    check('JavaScriptCore', JSON.parse(execFileSync(jscPath(), [file], { encoding: 'utf8' })));
  });
});

test('Firefox keeps the offline copy, and with no server plays, saves and resumes every game', async ({
  site,
  pageErrors,
}) => {
  const open = async (firefox: Browser, address: string) => {
    const page = await firefox.newPage();
    page.on('pageerror', (error) => pageErrors.push(error));
    await page.goto(site.url(address), { timeout: 120_000 });
    return page;
  };
  const left = new Map();

  await withFirefox(async (firefox) => {
    const home = await open(firefox, '');
    const hasWebGl = await home.evaluate('!!document.createElement("canvas").getContext("webgl2")');
    expect(hasWebGl, 'WebGL. With no display, install xvfb and use: xvfb-run npm run engines').toBe(true);
    await shows(home, 'Ready offline');
    await site.stop();
    for (const game of GAME_IDS) {
      const page = await open(firefox, `#/${game}/play?seed=1`);
      if (game === TURN_GAME) await makeAnyMove(page);
      const { commands } = await waitForStatus(page, (now) => !now.paused && now.seconds >= 1, 180_000);
      if (game === 'ascii-never-die') for (const name of ['Next', 'Next', 'Begin']) await press(page, name);
      else if (game === TURN_GAME) for (let move = 0; move < 2; move++) await makeAnyMove(page);
      else await page.keyboard.down('KeyA');
      await waitForStatus(page, (now) => now.commands > commands && now.seconds >= 3, 180_000);
      await page.screenshot({ path: test.info().outputPath(`${game}.png`) });
      await page.keyboard.press('Escape');
      await waitForStatus(page, (now) => now.paused);
      left.set(game, await status(page));
      await press(page, 'Save and quit');
      await shows(page, 'Continue');
      await page.close();
    }
  });

  await withFirefox(async (firefox) => {
    for (const [game, { tick, commands }] of left) {
      const page = await open(firefox, `#/${game}/play`);
      const restored = await waitForStatus(page, undefined, 180_000);
      if (game === 'ascii-never-die') expect(restored.commands).toBeGreaterThanOrEqual(commands);
      else {
        expect(restored).toEqual(left.get(game));
        await press(page, 'Resume');
      }
      if (game === TURN_GAME) await makeAnyMove(page);
      await waitForStatus(page, (now) => now.tick > tick, 180_000);
      await page.close();
    }
  });
});
