/** Gladiator's HUD and touch controls, for its browser tests. */
import { expect, type Locator, type Page } from '@playwright/test';
import { readReplayFile } from '../../../src/storage/formats/replay-file.ts';
import type { Fingers } from './fingers.ts';
import { downloadedText } from './menus.ts';
import { setPace } from './pace.ts';
import { waitForStatus } from './status.ts';
import { tuneRuns } from './tuning.ts';

const BRISK = { saluteSeconds: 0.2, endSeconds: 0.2 };

/** Rounds follow each other at once. */
export const NO_CEREMONY = { rounds: BRISK, ladder: { saluteSeconds: 0.2 } };

/** One round, in which two blows fell a Retiarius, and his own are too weak to fell anyone. */
export const FRAIL_RETIARIUS = {
  rounds: { ...BRISK, toWin: 1 },
  fighters: { retiarius: { hp: 20, attack: 0.5 } },
};

/** Any blow fells the Ladder's first opponent. */
export const FRAIL_RECRUIT = {
  ...NO_CEREMONY,
  fighters: { dimachaerus: { hp: 1, attack: 0.5 } },
};

export const control = (within: Page | Locator, name: string) =>
  within.locator('.glad-buttons').getByRole('img', { name, exact: true });

export const results = (page: Page) => page.locator('dialog.results');

/** From left to right, as that pane shows them. */
export async function healthIn(pane: Page | Locator) {
  return (await pane.locator('.glad-health').allTextContents()).map(Number);
}

/** Opens a run, and stops its clock. */
export async function openFight(page: Page, query: string, tuning: object) {
  await tuneRuns(page, tuning);
  await page.goto(`#/gladiator/play?seed=1&${query}`);
  await waitForStatus(page, (now) => !now.paused);
  await setPace(page, 0);
}

/** Taps Attack until something has come about. The button goes away when a fight ends, so its place is taken once. */
export async function attackUntil(page: Page, fingers: Fingers, done: () => Promise<boolean>) {
  const { x, y, width } = await control(page, 'Attack').boundingBox();
  const hasEnded = async () => (await control(page, 'Attack').count()) === 0;
  await expect(async () => {
    if (!(await hasEnded())) await fingers.tap({ x: x + width / 2, y: y + width / 2 });
    expect(await done()).toBe(true);
  }).toPass({ intervals: [80], timeout: 200_000 });
}

/** Pauses, and reads from the replay what each seat has sent. */
export async function inputsBySeat(page: Page) {
  await page.evaluate('dispatchEvent(new Event("blur"))');
  const [{ entries }] = readReplayFile(await downloadedText(page, 'Save replay')).segments;
  return [0, 1].map((seat) =>
    entries
      .filter(([, from]) => from === seat)
      .map(([, , sent]) => sent)
      .filter(({ type }) => ['steer', 'guard', 'press'].includes(type)),
  );
}
