/** Northbound's start page, HUD and touch controls, for its browser tests. */
import { expect, type Locator, type Page } from '@playwright/test';
import type { Fingers } from './fingers.ts';
import { downloadedText, giveUp } from './menus.ts';
import { playAtMost, setPace } from './pace.ts';
import { waitForStatus } from './status.ts';

export const NO_GUARDS = { normal: 0, tank: 0, ranged: 0, fast: 0, elite: 0 };

export const mana = (page: Page) => page.locator('.north-mana b');
export const portal = (page: Page, name: string) => page.getByRole('img', { name, exact: true });
export const weapon = (page: Page, name: string) =>
  page.locator('.north-hud').getByRole('img', { name, exact: true });
export const button = (page: Page, name: string) => page.getByRole('button', { name });
export const north = async (page: Page) =>
  Number(await page.locator('.north-strip .own').getAttribute('data-north'));

/** A newcomer's start page shows the tutorial, and keeps the other modes folded away. */
export async function chooseMode(page: Page, mode: string, server = '') {
  await page.goto(`${server}#/northbound`);
  await page.getByText('More ways to play').click();
  await page.getByRole('radio', { name: new RegExp(`^${mode}`) }).check();
}

export function loadTuning(page: Page, text: string) {
  const file = { name: 'tuning.json', mimeType: 'application/json', buffer: Buffer.from(text) };
  return page.getByLabel('Load a tuning file').setInputFiles(file);
}

export async function stopClock(page: Page) {
  await waitForStatus(page, (now) => !now.paused);
  await setPace(page, 0);
}

/** Plays a stopped match on in strides, and so overshoots by one at most. */
export async function playUntil(page: Page, done: () => Promise<boolean>, strideSeconds = 0.3) {
  const step = async () => {
    await playAtMost(page, strideSeconds, Math.max(4, strideSeconds * 8));
    return done();
  };
  await expect.poll(step, { intervals: [0], message: String(done) }).toBe(true);
}

export async function reportAfterGivingUp(page: Page) {
  await giveUp(page);
  return JSON.parse(await downloadedText(page, 'Export the report'));
}

type LetGo = () => Promise<void>;

export interface Hands {
  walk(way: 'north' | 'south'): Promise<LetGo>;
  attack(): Promise<LetGo>;
  special(): Promise<void>;
  press(target: Locator): Promise<void>;
}

export function thumbs(page: Page, fingers: Fingers): Hands {
  return {
    async walk(way) {
      const finger = await fingers.press({ x: 90, y: 540 });
      await finger.moveBy(0, way === 'north' ? -60 : 60, 1);
      return finger.lift;
    },
    attack: async () => (await fingers.press(weapon(page, 'Attack'))).lift,
    special: () => fingers.tap(weapon(page, 'Shockwave')),
    press: (target) => fingers.tap(target),
  };
}

export async function walkUntil(
  page: Page,
  hands: Hands,
  way: 'north' | 'south',
  arrived: (northMetres: number) => boolean,
) {
  const letGo = await hands.walk(way);
  await playUntil(page, async () => arrived(await north(page)));
  await letGo();
}
