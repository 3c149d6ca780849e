/** `npm run engines`. */
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { expect, test } from '../e2e/support/fixtures.ts';
import { withFirefox } from './firefox.ts';
import { goldenTrial } from './goldens.ts';
import { OfflineTrial } from './offline-trial.ts';
import { jscPath } from './programs.ts';
import { RUN_SETS } from './runs.ts';
import { withWebKit } from './webkit.ts';

test.describe('the golden replays end in their pinned hashes', () => {
  let trial: Awaited<ReturnType<typeof goldenTrial>>;
  test.beforeAll(async () => {
    trial = await goldenTrial();
  });

  function check(engine: string, hashes: object) {
    expect({ ...hashes }).toEqual(trial.pinned);
    console.log(`${engine}: ${Object.keys(hashes).length} hashes agree`);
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

  test('in WebKit', () =>
    withWebKit(async (tab, version) => check(version, await tab.evaluate(trial.script))));
});

for (const [name, runs] of Object.entries(RUN_SETS)) {
  test.describe(`with no server, the offline copy plays, saves and resumes the ${name}`, () => {
    test('in Firefox, which is closed between', async ({ site }) => {
      const trial = new OfflineTrial(site, runs, 'firefox');
      await withFirefox(async (firefox) => trial.playAndSave(await firefox.newPage()));
      await withFirefox(async (firefox) => trial.resume(await firefox.newPage()));
    });

    test('in WebKit', ({ site }) =>
      withWebKit(async (tab) => {
        const trial = new OfflineTrial(site, runs, 'webkit');
        await trial.playAndSave(tab);
        await trial.resume(tab);
      }));
  });
}
