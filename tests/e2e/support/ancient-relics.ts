/** Plays Ancient Relics in a page, with moves that a bot has rehearsed in Node. */
import { expect, type Page } from '@playwright/test';
import { playHeadless } from '../../../src/engine/headless.ts';
import { game } from '../../../src/games/ancient-relics/game.ts';
import { columnOf, rowOf } from '../../../src/games/ancient-relics/protocol-cells.ts';
import type { Command, Move } from '../../../src/games/ancient-relics/protocol.ts';
import type { JsonObject } from '../../../src/sim/game.ts';
import type { Fingers } from './fingers.ts';
import { command, waitForStatus } from './status.ts';

export const GAME = game.id;

/** A bot's whole run, and what it sent from each seat. */
export function rehearse(setup: JsonObject, seed: number, bot = 'expert') {
  const run = playHeadless(game, { bot, seed, setup, asGiven: true });
  const sent = run.log
    .slice(0)
    .map(([, seat, command]) => ({ seat, command: game.parseCommand(command) as Command }))
    .filter(({ command }) => command !== null);
  return { run, sent, moves: sent.map(({ command }) => command as Move) };
}

/** The shortest of the expert's wins on a few seeds. */
export function quickWin(chamber: number) {
  const tries = [1, 2, 3, 4, 5, 6].map((seed) => rehearse({ mode: 'dig', chamber }, seed));
  const [win] = tries.filter(({ run }) => run.outcome === 'won').sort((a, b) => a.run.tick - b.run.tick);
  return { ...win, route: `${GAME}/play?mode=dig&chamber=${chamber}&seed=${win.run.seed}` };
}

export const cells = (page: Page) => page.locator('[role=gridcell]');
export const results = (page: Page) => page.locator('dialog.results');
export const announced = (page: Page) => page.locator('.relic-announcer');

/** Waits until this many moves have been made, and the picture has shown them all. */
export async function settled(page: Page, moves: number) {
  await waitForStatus(page, ({ tick, paused }) => tick === moves && !paused, 60_000);
  await page.locator('[role=grid][aria-busy=false]').waitFor({ state: 'attached' });
}

export function cellNames(page: Page) {
  return cells(page).evaluateAll((all) => all.map((cell) => cell.ariaLabel));
}

export async function byTouch(page: Page, fingers: Fingers, move: Move) {
  if (move.type === 'swap') return fingers.drag(cells(page).nth(move.from), cells(page).nth(move.to), 2);
  await fingers.tap(page.locator('.relic-power'));
  await page.locator('.relic-power[aria-pressed=true]').waitFor();
  await fingers.tap(cells(page).nth(move.cell));
}

/** As a phone's screen reader does it: clicks with no pointer. */
export function byClicks(page: Page, move: Move) {
  return page.evaluate((made) => {
    const all = document.querySelectorAll<HTMLElement>('[role=gridcell]');
    const power = document.querySelector<HTMLElement>('.relic-power');
    for (const control of made.type === 'swap' ? [all[made.from], all[made.to]] : [power, all[made.cell]])
      control.click();
  }, move);
}

function arrowToward(from: number, to: number) {
  if (rowOf(from) !== rowOf(to)) return rowOf(to) > rowOf(from) ? 'ArrowDown' : 'ArrowUp';
  return to > from ? 'ArrowRight' : 'ArrowLeft';
}

/** Walks the focus through the grid, as a screen reader's user does. */
async function walkTo(page: Page, cell: number) {
  const cursor = await cells(page).evaluateAll((all) => all.findIndex((one) => one.tabIndex === 0));
  const corner = cursor - columnOf(cursor) + columnOf(cell);
  for (let step = Math.abs(corner - cursor); step > 0; step--)
    await page.keyboard.press(arrowToward(cursor, corner));
  for (let step = Math.abs(rowOf(cell) - rowOf(cursor)); step > 0; step--)
    await page.keyboard.press(arrowToward(corner, cell));
  await expect(cells(page).nth(cell)).toBeFocused();
}

export async function byKeys(page: Page, move: Move) {
  if (move.type === 'power') await page.keyboard.press('KeyE');
  await walkTo(page, move.type === 'power' ? move.cell : move.from);
  await page.keyboard.press('Enter');
  if (move.type === 'swap') await page.keyboard.press(arrowToward(move.from, move.to));
}

/** Makes each move once the last has settled. It returns as soon as the last is sent. */
export async function playOut(
  page: Page,
  moves: readonly Move[],
  make: (move: Move) => Promise<unknown>,
  made = 0,
) {
  for (const [index, move] of moves.entries()) {
    await settled(page, made + index);
    await command(page, () => make(move));
  }
}

/** Makes the next possible swap by keys, if the board is ready for one. Between rooms, it takes the first choice. */
export async function tryNextSwap(
  page: Page,
  press: (key: string) => Promise<unknown> = (key) => page.keyboard.press(key),
) {
  await press('KeyN');
  const goesRight = await page.evaluate('/Swap right|오른쪽/.test(document.activeElement.ariaLabel)');
  await press('Space');
  await press(goesRight ? 'ArrowRight' : 'ArrowDown');
}

export async function makeAnyMove(page: Page, press?: (key: string) => Promise<unknown>) {
  const { tick } = await waitForStatus(page, ({ paused }) => !paused, 180_000);
  await expect(async () => {
    await tryNextSwap(page, press);
    await waitForStatus(page, (now) => now.tick > tick, 1000);
  }).toPass({ intervals: [0], timeout: 60_000 });
}
