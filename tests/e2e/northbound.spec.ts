/** Northbound, played in the built app. */
import type { Page } from '@playwright/test';
import { playHeadless } from '../../src/engine/headless.ts';
import { game } from '../../src/games/northbound/game.ts';
import { spotOf } from './support/fingers.ts';
import { smallTargets } from './support/fit.ts';
import { expect, LONG, test } from './support/fixtures.ts';
import { dialog, downloadedText, giveUp, pause, press } from './support/menus.ts';
import {
  button,
  chooseMode,
  loadTuning,
  mana,
  north,
  playUntil,
  portal,
  reportAfterGivingUp,
  stopClock,
  thumbs,
  walkUntil,
  weapon,
  type Hands,
} from './support/northbound.ts';
import { setPace } from './support/pace.ts';
import { holdPad, tapPad } from './support/pad.ts';
import { waitForStatus } from './support/status.ts';
import { tuneRuns } from './support/tuning.ts';
import { skipPixels } from './support/webgl.ts';

test.use({ viewport: { width: 360, height: 640 } });
test.beforeEach(({ page }) => skipPixels(page));

/** P1 is near and weak, no wave comes, and mana changes only as it is spent. */
const SHORT_MARCH = {
  sites: { p1: { northMetres: 46 } },
  garrisons: { p1: { guards: { normal: 2, ranged: 0, tank: 0 }, portalHp: 300 } },
  waves: { firstAtSeconds: 9000 },
  attack: { damage: 100, reachMetres: 10, seekMetres: 12, arcDegrees: 360 },
  hero: { hp: 5000, metresPerSecond: 8 },
  building: { reachMetres: 9 },
  buildings: { tower: { mana: 100 }, portal: { mana: 200 } },
  mana: { start: 500, basePerSecond: 0 },
  teams: [{ specialMana: 10 }],
};

async function startShortMarch(page: Page, changes = {}) {
  await chooseMode(page, 'The march');
  await loadTuning(page, JSON.stringify({ ...SHORT_MARCH, ...changes }));
  await expect(page.getByText('Tuning loaded')).toBeVisible();
  await press(page, 'Play');
  await stopClock(page);
}

function mouseAndKeys(page: Page): Hands {
  const ahead = { x: 400, y: 150 };
  return {
    async walk(way) {
      const key = way === 'north' ? 'KeyW' : 'ArrowDown';
      await page.keyboard.down(key);
      return () => page.keyboard.up(key);
    },
    async attack() {
      await page.mouse.down();
      return () => page.mouse.up();
    },
    special: () => page.mouse.click(ahead.x, ahead.y, { button: 'right' }),
    async press(target) {
      const { x, y } = await spotOf(target);
      await page.mouse.click(x, y);
    },
  };
}

async function takeFirstPortal(page: Page, hands: Hands) {
  const walk = walkUntil.bind(null, page, hands);
  await startShortMarch(page);

  await test.step('one press builds a tower', async () => {
    await hands.press(button(page, 'Arrow tower'));
    await expect(mana(page)).toHaveText('400');
  });

  await test.step('the guards and P1 fall, and resonance with them', async () => {
    await walk('north', (metres) => metres >= 38);
    await expect(page.getByText('3 enemy portals')).toBeVisible();
    await hands.special();
    await playUntil(page, async () => (await mana(page).textContent()) === '390');
    const letGo = await hands.attack();
    await playUntil(page, () => portal(page, 'P1 ruined').isVisible());
    await expect(page.getByRole('log')).toContainText(
      'Resonance 3 → 2. The next wave loses 10% HP and 6% attack.',
    );
    await expect(page.getByText('2 enemy portals')).toBeVisible();
    await letGo();
  });

  await test.step('P1 is rebuilt, and is still there after a reload', async () => {
    await hands.press(button(page, 'Rebuild'));
    await expect(portal(page, 'P1 allied, north cut, south open')).toBeVisible();
    const { tick } = await pause(page);
    await page.reload();
    expect((await waitForStatus(page)).tick).toBeGreaterThanOrEqual(tick);
    await expect(mana(page)).toHaveText('190');
    await press(page, 'Resume');
    await stopClock(page);
    await expect(portal(page, 'P0 allied, north open')).toBeVisible();
  });

  await test.step('north through P1 is cut, and south through it is home', async () => {
    await walk('north', (metres) => metres >= 48);
    await walk('south', (metres) => metres < 30);
    const { ranked, stats } = await reportAfterGivingUp(page);
    expect(ranked, 'a tuned match').toBe(false);
    expect(stats.seats[0]).toMatchObject({ trips: 1, specials: 1, specialsLanded: 1 });
    expect(stats.seats[0].attacksLanded, 'a held button repeats').toBeGreaterThan(1);
  });
}

test('by touch: build, fight, destroy and rebuild P1, reload, and travel home', ({ page, fingers }) =>
  takeFirstPortal(page, thumbs(page, fingers)));

test.describe('on a computer', () => {
  test.use({ viewport: { width: 800, height: 520 }, hasTouch: false, isMobile: false });

  test('by mouse: build, fight, destroy and rebuild P1, reload, and travel home', LONG, ({ page }) =>
    takeFirstPortal(page, mouseAndKeys(page)),
  );
});

test(
  'a dragged button aims by hand while the other thumb walks, and a drag back calls the special off',
  LONG,
  async ({ page, fingers }) => {
    await page.addInitScript(() => (localStorage['holdout.settings'] = '{"leftHanded":true}'));
    await startShortMarch(page);
    const special = await spotOf(weapon(page, 'Shockwave'));
    expect(special.x, 'the buttons are on the left').toBeLessThan(180);
    const stick = await fingers.press({ x: 290, y: 540 });
    await stick.moveBy(0, -60, 1);

    const calledOff = await fingers.press(special);
    await calledOff.moveBy(0, -50, 1);
    await calledOff.moveTo(special, 1);
    await calledOff.lift();
    const from = await north(page);
    await playUntil(page, async () => (await north(page)) >= from + 3);
    await fingers.drag(special, { x: special.x + 50, y: special.y }, 1);
    await playUntil(page, async () => (await mana(page).textContent()) !== '500');
    await stick.lift();

    await giveUp(page);
    const replay = await downloadedText(page, 'Save replay');
    // Of 128 directions, 0 is due east.
    expect(replay.replace(/\s/g, '').match(/"type":"special"[^}]*/g)).toEqual(['"type":"special","aim":0']);
  },
);

test('a stick that is held through a pause walks on afterwards', LONG, async ({ page, fingers }) => {
  await startShortMarch(page);
  await thumbs(page, fingers).walk('north');
  await pause(page);
  await page.keyboard.press('Escape');
  await stopClock(page);
  const from = await north(page);
  await playUntil(page, async () => (await north(page)) >= from + 5);
});

test('a pad builds, walks, and aims both weapons with its right stick', LONG, async ({ page }) => {
  await startShortMarch(page);
  await expect(button(page, 'Arrow tower')).toBeVisible();
  await tapPad(page, 'X');
  await expect(mana(page)).toHaveText('400');
  const from = await north(page);
  await holdPad(page, { left: [0, -1], right: [1, 0] });
  await holdPad(page, { left: [0, -1], right: [1, 0], buttons: ['RT', 'B'] });
  await playUntil(page, async () => (await north(page)) >= from + 2);
  await holdPad(page);
  await giveUp(page);
  const replay = (await downloadedText(page, 'Save replay')).replace(/\s/g, '');
  expect(replay).toContain('"type":"special","aim":0');
  expect(replay).toContain('"type":"attack","held":true,"aim":0');
});

test(
  'the debug overlay counts a wave, and the core’s fall shows its cause and the report',
  LONG,
  async ({ page }) => {
    await page.addInitScript(
      () => (localStorage['holdout.settings'] = '{"options":{"northbound/debug-overlay":true}}'),
    );
    await startShortMarch(page, {
      waves: { firstAtSeconds: 1 },
      hero: { hp: 1 },
      buildings: { core: { hp: 1 }, portal: { hp: 1 } },
    });
    await playUntil(page, () => page.getByText(/wave 1 +resonance 3.*p1 enemy +sent [1-9]/s).isVisible());
    await setPace(page, 20);
    const results = dialog(page, 'The core has fallen');
    await expect(results.getByRole('list', { name: 'Timeline' })).toContainText(/Wave 1.*The core fell/);
    await expect(results).toContainText(/(no hero|your stand|no quick way).*Hit rate/);
  },
);

test('a bad tuning file is refused by its path, and a match with bot allies has names and pings', async ({
  page,
  fingers,
}) => {
  await chooseMode(page, 'The march');
  await loadTuning(page, '{ "mana": { "start": 1 } }');
  await expect(page.getByText('Tuning loaded')).toBeVisible();
  await loadTuning(page, '{ "enemies": { "tank": { "hp": "lots" } } }');
  await expect(page.getByRole('alert').last()).toContainText('enemies.tank.hp should be a number');
  await expect(page.getByText('Tuning loaded')).toBeHidden();
  await loadTuning(page, '\uFEFF{ // too short\r\n "map": { "lengthMetres": 5, }, }');
  await expect(page.getByRole('alert').last()).toContainText('map.lengthMetres should be');

  await page.getByRole('radio', { name: 'Hard' }).check();
  await page.getByRole('radio', { name: '2', exact: true }).check();
  await press(page, 'Play');
  await waitForStatus(page, (now) => !now.paused);
  await expect(page.locator('.north-name')).toHaveText(['You', 'Bot', 'Bot']);
  await fingers.tap(button(page, 'Push'));
  await expect(
    page.getByRole('group', { name: 'Map of the network' }).getByLabel('Push').first(),
  ).toBeVisible();
  expect(await reportAfterGivingUp(page)).toMatchObject({
    ranked: true,
    stats: { difficulty: 'hard', players: 3 },
  });
});

test(
  'a newcomer’s Play leads to the tutorial, which moves on as it is played, and can be skipped for a real match',
  LONG,
  async ({ page, fingers }) => {
    await page.goto('#/northbound');
    await page.getByText('More ways to play').waitFor();
    await fingers.tap(button(page, 'Play'));
    await stopClock(page);
    const tip = page.locator('.toy-tip');
    await expect(tip).toContainText('1/10 Drag anywhere to walk');
    const letGo = await thumbs(page, fingers).walk('north');
    await playUntil(page, () => tip.getByText('2/10').isVisible());
    await letGo();
    await page.getByRole('link', { name: 'Skip' }).click();
    await expect(page.getByRole('timer')).toBeVisible();
  },
);

test(
  'a thumb, a key and a pad each answer an offer of boons, and a key builds a third choice',
  LONG,
  async ({ page, fingers }) => {
    await tuneRuns(page, {
      offers: { atStart: 3 },
      building: { reachMetres: 9 },
      mana: { start: 500, basePerSecond: 0 },
    });
    await page.goto('#/northbound/play?mode=expedition&seed=1');
    await stopClock(page);
    const offer = page.getByRole('region', { name: 'Take a boon' });
    const cards = offer.locator('.toy-plaque[aria-disabled=false]');
    const held = page.locator('.north-held [role=img]');
    const nameAt = (place: number) => cards.nth(place).locator('b').innerText();

    // The mortar waits for its feat.
    await expect(page.locator('.north-prompt b')).toHaveText(['Arrow tower', 'Frost tower', 'Scout post']);
    await expect(cards).toHaveCount(3);
    expect(await smallTargets(page)).toEqual([]);
    const { y, height } = await offer.boundingBox();
    expect(y + height, 'the offer keeps to the top of the screen').toBeLessThan(640 * 0.45);

    // A second finger makes no click.
    const letGo = await thumbs(page, fingers).walk('north');
    const first = await nameAt(0);
    await fingers.tap(cards.first());
    await expect(offer).toContainText('1 more to come');
    await letGo();
    await page.keyboard.press('KeyV');
    await expect(offer).not.toContainText('more to come');
    const last = await nameAt(2);
    await tapPad(page, '→');
    await expect(offer).toBeHidden();
    await expect(held).toHaveCount(2);
    await expect(held.first()).toHaveAccessibleName(first);
    await expect(held.last()).toHaveAccessibleName(last);

    await page.keyboard.press('Digit3');
    await expect(mana(page)).not.toHaveText('500');
    const { stats } = await reportAfterGivingUp(page);
    expect(stats.timeline).toContainEqual(expect.objectContaining({ kind: 'built', building: 'scout' }));
  },
);

test('a watched bot match ends in victory and shows the report', LONG, async ({ page }) => {
  let seed = 0;
  let run;
  do run = playHeadless(game, { bot: 'expert', seed: ++seed, seconds: 1200 });
  while (run.outcome !== 'won' && seed < 10);
  const { stats } = run.summary();

  await page.goto(`#/northbound/play?bot=expert&seed=${seed}&from=${Math.floor(Number(stats.seconds)) - 1}`);
  const results = dialog(page, 'The north is yours');
  const timeline = results.getByRole('list', { name: 'Timeline' });
  await expect(timeline).toContainText(/The march north began.*Destroyed: P1.*Destroyed: P3.*Victory/);
  await results.getByText('More figures').click();
  await expect(results.getByRole('row', { name: 'Frost Gate' })).toBeVisible();
  expect(JSON.parse(await downloadedText(page, 'Export the report'))).toMatchObject({
    seed,
    outcome: 'won',
    stats,
  });
});
