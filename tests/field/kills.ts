/** Ends the browser as a flat battery would, in the middle of play, and sees what the next launch has left. */
import type { BrowserContext, Page } from '@playwright/test';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '../e2e/support/fixtures.ts';
import { dialog, press } from '../e2e/support/menus.ts';
import { waitForStatus, type Status } from '../e2e/support/status.ts';
import { skipPixels } from '../e2e/support/webgl.ts';
import { makeCommand, tryInput } from './playing.ts';
import { addressOf, hasClock, playsWhileAway, type Run } from './runs.ts';

type Sighting = Status & { atMs: number };

/** Runs in the page, so that the test knows the last moment that the player saw. */
function broadcastStatus() {
  let last = '';
  setInterval(() => {
    const now = JSON.stringify(window.holdout?.status() ?? null);
    if (now !== last && now !== 'null') console.debug(`status ${now}`);
    last = now;
  }, 10);
}

async function watchedPage(context: BrowserContext) {
  const [page] = context.pages();
  const seen: Sighting[] = [];
  await page.setViewportSize({ width: 260, height: 460 });
  await skipPixels(page);
  await page.addInitScript(broadcastStatus);
  page.on('console', (message) => {
    const [, json] = /^status (.*)/.exec(message.text()) ?? [];
    if (!json) return;
    const now = { ...JSON.parse(json), atMs: performance.now() };
    // A new run has taken the place of the one that was seen so far.
    if (now.commands < seen.at(-1)?.commands) seen.length = 0;
    seen.push(now);
  });
  return { page, seen };
}

/** Returns a function that kills every process of the browser, so that no page gets a last word. */
async function prepareKill(context: BrowserContext) {
  const devtools = await context.browser()?.newBrowserCDPSession();
  const { processInfo = [] } = (await devtools?.send('SystemInfo.getProcessInfo')) ?? {};
  expect(processInfo.map(({ type }) => type)).toContain('browser');
  return async () => {
    const closed = context.waitForEvent('close');
    for (const { id } of processInfo) {
      try {
        process.kill(id, 'SIGKILL');
      } catch {
        // It went down with the one before it.
      }
    }
    await closed;
  };
}

/** Seed 1 is a game's first run, and any other replaces the one before. */
async function startRun(page: Page, run: Run, seed: number) {
  await page.goto(addressOf(run, seed));
  if (seed > 1) await press(page, 'Start a new run');
}

/** Plays for this long, and is still playing when it returns: the browser's end is what stops it. */
async function playFor(page: Page, run: Run, seconds: number) {
  const playing = async () => {
    for (let turn = 0; ; turn++) await Promise.all([tryInput(page, run, turn), sleep(120)]);
  };
  await Promise.race([sleep(seconds * 1000), playing()]);
}

/** The idle game is given its time back, and a game of turns has none: there a loss is the age of the oldest lost command. */
function secondsLost(run: Run, seen: Sighting[], killedMs: number, restored: Status) {
  if (hasClock(run) && !playsWhileAway(run)) return Math.max(0, seen.at(-1).seconds - restored.seconds);
  const firstLost = seen.find(({ commands }) => commands > restored.commands);
  return firstLost ? Math.max(0, killedMs - firstLost.atMs) / 1000 : 0;
}

/** A browser on one profile, which is launched again after each kill. */
export class DoomedBrowser {
  private open: Awaited<ReturnType<typeof watchedPage>> | null = null;

  constructor(private readonly launch: () => Promise<BrowserContext>) {}

  /** Plays a new run, and kills it after each of these spans. Throws if a save does not open again. */
  async *kills(run: Run, seed: number, spansInSeconds: number[]) {
    this.open ??= await watchedPage(await this.launch());
    await startRun(this.open.page, run, seed);
    for (const [index, afterSeconds] of spansInSeconds.entries()) {
      const { page, seen } = this.open;
      if (index > 0 && !playsWhileAway(run)) await press(page, 'Resume');
      await makeCommand(page, run);
      const kill = await prepareKill(page.context());
      await playFor(page, run, afterSeconds);
      const killedMs = performance.now();
      await kill();

      const before = seen.filter((sighting) => sighting.game === run.game);
      const restored = await this.reopen(run, before.at(-1).seconds);
      yield { afterSeconds, lostSeconds: secondsLost(run, before, killedMs, restored) };
    }
  }

  private async reopen(run: Run, lastSeconds: number) {
    this.open = await watchedPage(await this.launch());
    const { page, seen } = this.open;
    await page.goto(addressOf(run));
    if (playsWhileAway(run)) await waitForStatus(page, (now) => now.seconds >= lastSeconds);
    else await dialog(page, 'Paused').waitFor();
    await expect.poll(() => seen.length).toBeGreaterThan(0);
    return seen[0];
  }
}
