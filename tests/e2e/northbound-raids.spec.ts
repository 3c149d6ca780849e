/** Northbound's raids, by touch: one is met through the network, and the next cuts it. */
import type { Page } from '@playwright/test';
import { GARRISON_IDS } from '../../src/games/northbound/content/tables.ts';
import { steer, type Command } from '../../src/games/northbound/protocol.ts';
import { RAIDS } from '../../src/games/northbound/screen/sound/signals.ts';
import { secondsOf } from '../../src/kit/audio/recipe.ts';
import { storeBotRun } from '../engine/bot-runs.ts';
import { loadDatabase } from '../engine/device.ts';
import { expect, LONG, test } from './support/fixtures.ts';
import { importBotRuns } from './support/hall.ts';
import { dialog, press } from './support/menus.ts';
import {
  button,
  NO_GUARDS,
  north,
  playUntil,
  portal,
  reportAfterGivingUp,
  thumbs,
  walkUntil,
} from './support/northbound.ts';
import { setPace } from './support/pace.ts';
import { waitForStatus } from './support/status.ts';
import { skipPixels } from './support/webgl.ts';

test.use({ viewport: { width: 360, height: 640 }, deviceScaleFactor: 1 });

const FIRST_WAVE_SECONDS = 40;

/** Nothing is guarded, the hero is quick and strong, and each wave is all raid, on the middle portal. */
const TUNING = {
  garrisons: Object.fromEntries(
    GARRISON_IDS.map((id) => [id, { guards: NO_GUARDS, ...(id.startsWith('p') && { portalHp: 1 }) }]),
  ),
  waves: { firstAtSeconds: FIRST_WAVE_SECONDS, everySeconds: 25, budgets: [6, 6, 0.01, 0.01] },
  raids: {
    ...{ fromWave: 1, budgetShare: 1, earliestSeconds: 1, latestSeconds: 1, warningSeconds: 6 },
    ...{ weights: { link: 1000, portal: 0, outpost: 0 }, watchedFactor: 1 },
  },
  attack: { damage: 2000, reachMetres: 14, seekMetres: 14, arcDegrees: 360 },
  hero: { hp: 50_000, metresPerSecond: 12 },
  building: { reachMetres: 9 },
  buildings: { core: { hp: 1e6 }, portal: { hp: 120 } },
  mana: { start: 500 },
};

/** A march with P1 and P2 rebuilt and the hero beyond them, saved as the first wave is about to start. */
async function saveMarchAtTheFront() {
  await loadDatabase();
  const until = (run) => {
    const { heroes, offer } = run.view(0);
    const isOnItsWay = heroes[0].y > -222;
    const commands: Command[] = [
      steer(0, isOnItsWay ? -1 : 0),
      { type: 'attack', held: isOnItsWay, aim: null },
    ];
    if (offer?.choices[0]?.building === 'portal')
      commands.push({ type: 'build', site: offer.site, building: 'portal' });
    for (const command of commands) run.submit(0, command);
    return run.seconds >= FIRST_WAVE_SECONDS - 0.5;
  };
  await storeBotRun('northbound', { bot: 'idle', setup: { tuning: TUNING }, until, ends: false });
}

declare const horn: { made: number; played: number };

/** A sample is known by its length. */
function listenForTheHorn(page: Page) {
  return page.addInitScript((seconds) => {
    const counts = { made: 0, played: 0 };
    Object.assign(window, { horn: counts });
    const isHorn = (buffer: AudioBuffer | null) =>
      Number(Math.abs((buffer?.duration ?? 0) - seconds) < 0.001);
    const { copyToChannel } = AudioBuffer.prototype;
    AudioBuffer.prototype.copyToChannel = function (...values) {
      counts.made += isHorn(this);
      copyToChannel.apply(this, values);
    };
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...values) {
      counts.played += isHorn(this.buffer);
      start.apply(this, values);
    };
  }, secondsOf(RAIDS.announced.layers));
}

test(
  'a raid is heard and met through a portal; the next one cuts the network, which is rebuilt',
  LONG,
  async ({ page, fingers }) => {
    await Promise.all([saveMarchAtTheFront(), skipPixels(page), listenForTheHorn(page)]);
    await importBotRuns(page);
    await page.goto('#/northbound/play');
    await dialog(page, 'Paused').waitFor();
    await setPace(page, 0);
    await press(page, 'Resume');
    await waitForStatus(page, (now) => !now.paused);
    const hands = thumbs(page, fingers);
    const warning = page.getByRole('region', { name: 'Raids' });
    const map = page.getByRole('group', { name: 'Map of the network' });

    await test.step('the horn sounds, and the warning gives the target, the time and the way', async () => {
      await expect(portal(page, 'P1 allied, north open, south open')).toBeVisible();
      await page.waitForFunction(() => horn.made > 0);
      expect(await page.evaluate(() => horn.played)).toBe(0);
      await playUntil(page, () => warning.isVisible());
      await page.waitForFunction(() => horn.played > 0);
      await expect(warning).toContainText(/Raid on P1.*0:0[56].*South through P2/);
      await expect(map.getByLabel('Raid on P1')).toBeVisible();
    });

    await test.step('through P2 the hero is there in time, and beats it', async () => {
      await walkUntil(page, hands, 'south', (metres) => metres < 150);
      await expect(warning).toContainText(/0:0[1-5].*Stand here and meet it/);
      const letGo = await hands.attack();
      await playUntil(page, () => warning.isHidden(), 1);
      await expect(page.getByRole('log')).toContainText('Raid beaten');
      await letGo();
    });

    await test.step('left alone, the next raid ruins P1', async () => {
      // Whichever side of P1 the hero came to rest on, walking north leads away from it.
      await walkUntil(page, hands, 'north', (metres) => metres > 140);
      await playUntil(page, () => portal(page, 'P1 ruined').isVisible(), 2);
      await expect(page.getByRole('log')).toContainText('The network is cut until it is rebuilt.');
      await expect(portal(page, 'P2 allied, south cut')).toBeVisible();
    });

    await test.step('the way back is on foot, and a tap rebuilds it', async () => {
      await walkUntil(page, hands, 'south', (metres) => metres < 120);
      expect(await north(page)).toBeGreaterThan(110);
      await hands.press(button(page, 'Rebuild'));
      await expect(portal(page, 'P1 allied, north open, south open')).toBeVisible();
      const { stats } = await reportAfterGivingUp(page);
      expect(stats.raids.slice(0, 2)).toMatchObject([
        { target: 'p1', end: 'beaten' },
        { target: 'p1', end: 'razed' },
      ]);
      expect(stats.portals.p1.rebuiltAt).toHaveLength(2);
      expect(stats.cutSeconds).toBeGreaterThan(0);
    });
  },
);
