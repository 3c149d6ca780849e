/** Zombie World's screen, as a player finds things on it. */
import type { Page } from '@playwright/test';
import { playHeadless } from '../../../src/engine/headless.ts';
import { PLACE_IDS } from '../../../src/games/zombie-world/content/tables.ts';
import { game } from '../../../src/games/zombie-world/game.ts';
import { readField } from '../../../src/games/zombie-world/protocol-field.ts';
import { layoutFor, outOfField } from '../../../src/games/zombie-world/screen/layout.ts';
import { spotOf, type Fingers, type Spot } from './fingers.ts';

export const control = (page: Page, name: string) => page.locator(`[data-control="${name}"]`);

/** What the gun needs, as it is said at the tower. */
export const prompt = (page: Page) => page.locator('.zw-remark:is(.need, .wrong)');

export async function ammo(page: Page, weapon: string) {
  return Number(await control(page, weapon).locator('b').innerText());
}

export async function swipe(page: Page, fingers: Fingers, part: string, x: number, y: number) {
  const from = await spotOf(control(page, part));
  await fingers.drag(from, { x: from.x + x, y: from.y + y }, 2);
}

/** A tuning of Siege's `places`: an hour finds whatever and whoever is there, at no risk. */
export const SURE_FINDS = Object.fromEntries(
  PLACE_IDS.map((place) => [place, { findHours: 1, survivorHours: 1, riskPerHour: 0 }]),
);

/** Where a place on the field is on the screen. */
export function onField(page: Page, place: Spot): Spot {
  const size = page.viewportSize();
  if (!size) throw new Error('The page has no fixed size');
  const room = { ...size, insets: { top: 0, right: 0, bottom: 0, left: 0 } };
  return outOfField(layoutFor(room, false).viewport, place);
}

/** The first dawn's supply drop, which the seed alone decides. */
export function firstSupply(seed: number) {
  const run = playHeadless(game, { bot: 'idle', seed, seconds: 2 });
  return readField(run.view(0, (length) => new Float32Array(length)).entities).drops[0];
}

export function seedWhoseSupplyIs(item: string) {
  for (let seed = 1; ; seed++) if (firstSupply(seed).item === item) return seed;
}
