import { join } from 'node:path';
import { build, type Rolldown } from 'vite';
import { gameIcons } from '../../src/node/build/game-icons.ts';
import { expect, LONG, test } from './support/fixtures.ts';
import type { studio as Studio } from './support/studio.ts';

declare const recording: { studio: typeof Studio };

const MUSIC_SECONDS = 8;

let script = '';

test.beforeAll(async () => {
  const entry = join(import.meta.dirname, 'support/studio.ts');
  const [bundle] = (await build({
    configFile: false,
    plugins: [gameIcons()],
    logLevel: 'error',
    build: { write: false, lib: { entry, formats: ['iife'], name: 'recording' } },
  })) as Rolldown.RolldownOutput[];
  script = bundle.output[0].code;
});

test.beforeEach(({ page }) => page.addScriptTag({ content: script }));

test('no effect is silent, clips, or is much louder than the rest', LONG, async ({ page }) => {
  const effects = await page.evaluate(() => recording.studio.effects());
  expect(effects.map(({ name }) => name)).toContain('last-wave.ARM_LOOKS.sword.sound');
  expect(effects.map(({ name }) => name)).toContain('zombie-world.WEAPON_LOOKS.pistol.sound');
  const levels = effects.map((effect) => effect.loudestDecibels).sort((a, b) => a - b);
  const median = levels[Math.floor(levels.length / 2)];

  expect(
    effects.filter((effect) => !(effect.loudestDecibels > -38)),
    'too quiet to hear',
  ).toEqual([]);
  expect(
    effects.filter((effect) => effect.peak >= 1),
    'clipping',
  ).toEqual([]);
  expect(
    effects.filter((effect) => effect.loudestDecibels > median + 12),
    'too loud',
  ).toEqual([]);
});

test('every mood of the music is heard, grows with the danger, and never clips', LONG, async ({ page }) => {
  const moods = await page.evaluate((seconds) => recording.studio.music(seconds), MUSIC_SECONDS);
  expect(moods.map(({ name }) => name)).toContain('zombie-world.NIGHT_MUSIC');
  for (const { name, calm, dire } of moods) {
    expect.soft(calm.meanDecibels, name).toBeGreaterThan(-32);
    expect.soft(dire.meanDecibels, name).toBeGreaterThan(calm.meanDecibels + 1);
    expect.soft(dire.meanDecibels, name).toBeLessThan(-16);
    expect.soft(dire.peak, name).toBeLessThan(1);
  }
});

test('every bar of the music can be read', async ({ page }) => {
  const moods = await page.evaluate(() => recording.studio.proofread());
  expect(Math.min(...moods.map(({ notes }) => notes))).toBeGreaterThan(100);
});

test('everything at once stays within the voice cap and does not clip', async ({ page }) => {
  const din = await page.evaluate(() => recording.studio.din());
  expect(din.voices).toBe(din.mostVoices);
  expect(din.peak).toBeLessThan(1);
});

test('a sound asked for thirty times in one instant plays once', async ({ page }) => {
  const once = await page.evaluate(() => recording.studio.repeated(1));
  const often = await page.evaluate(() => recording.studio.repeated(30));
  expect(often.loudestDecibels).toBeCloseTo(once.loudestDecibels, 0);
});

test('the echo is as loud on the left as on the right, and unlike on the two', async ({ page }) => {
  const { left, right, likeness } = await page.evaluate(() => recording.studio.echo());
  expect(Math.abs(10 * Math.log10(left / right))).toBeLessThan(0.5);
  expect(Math.abs(likeness)).toBeLessThan(0.1);
});

test('half volume is 12 dB quieter, and no volume is silence', async ({ page }) => {
  const at = (percent: number) => page.evaluate((chosen) => recording.studio.atVolume(chosen), percent);
  expect((await at(100)).loudestDecibels - (await at(50)).loudestDecibels).toBeCloseTo(12, 0);
  expect((await at(0)).peak).toBe(0);
});

test('after an interruption, twice, and after the browser closes the audio, the next tap brings it back', async ({
  page,
}) => {
  const speaker = () => page.evaluate(() => recording.studio.speaker());
  const tapAndListen = async () => {
    await page.touchscreen.tap(100, 100);
    await expect.poll(async () => (await speaker()).state).toBe('running');
    const { notes } = await speaker();
    await expect.poll(async () => (await speaker()).notes).toBeGreaterThan(notes);
  };
  await page.evaluate(() => recording.studio.goLive());
  await tapAndListen();
  for (const how of ['suspend', 'suspend', 'close'] as const) {
    await page.evaluate((chosen) => recording.studio.interrupt(chosen), how);
    expect((await speaker()).state).not.toBe('running');
    await tapAndListen();
  }

  // A running context drains the battery, so a paused game must let it rest.
  await page.evaluate(() => recording.studio.pause());
  await expect.poll(async () => (await speaker()).state).toBe('suspended');
});
