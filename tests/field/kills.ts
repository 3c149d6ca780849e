/** Ends the browser as a flat battery would, in the middle of play, and sees what the next launch has left. */
import type { BrowserContext, Page } from '@playwright/test';
import { setTimeout as sleep } from 'node:timers/promises';
import { tryNextSwap, GAME as TURN_GAME, makeAnyMove } from '../e2e/support/ancient-relics.ts';
import { expect } from '../e2e/support/fixtures.ts';
import { dialog, press } from '../e2e/support/menus.ts';
import { waitForStatus, type Status } from '../e2e/support/status.ts';
import { skipPixels } from '../e2e/support/webgl.ts';

const IDLE_GAME = 'ascii-never-die';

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
async function startRun(page: Page, game: string, seed: number) {
  await page.goto(`#/${game}/play?seed=${seed}`);
  if (seed > 1) await press(page, 'Start a new run');
}

/** Gets the open run going, and returns what a player does in it, turn by turn. */
async function takeControls(page: Page, game: string, isNew: boolean) {
  if (game !== IDLE_GAME) {
    if (!isNew) await press(page, 'Resume');
    await waitForStatus(page, (now) => !now.paused);
    if (game === TURN_GAME)
      return makeAnyMove(page).then(() => () => tryNextSwap(page).then(() => sleep(120)));
    return (turn: number) => page.keyboard.press(['KeyA', 'Space', 'KeyD'][turn % 3], { delay: 120 });
  }
  if (isNew) for (const name of ['Next', 'Next', 'Begin']) await press(page, name);
  const stances = page.getByRole('radio', { name: /^(Cautious|Bold)$/, includeHidden: true });
  await page.locator('nav button', { hasText: 'Hero' }).dispatchEvent('click');
  // The events go past a report of the time away, if one is open.
  return (turn: number) =>
    stances
      .nth(turn % 2)
      .dispatchEvent('click')
      .then(() => sleep(120));
}

/** Plays for this long, and is still playing when it returns: the browser's end is what stops it. */
async function playFor(seconds: number, act: (turn: number) => Promise<unknown>) {
  const playing = async () => {
    for (let turn = 0; ; turn++) await act(turn);
  };
  await Promise.race([sleep(seconds * 1000), playing()]);
}

/** The idle game is given its time back, and a game of turns has none: there a loss is the age of the oldest lost command. */
function secondsLost(seen: Sighting[], killedMs: number, restored: Status) {
  if (![IDLE_GAME, TURN_GAME].includes(restored.game))
    return Math.max(0, seen.at(-1).seconds - restored.seconds);
  const firstLost = seen.find(({ commands }) => commands > restored.commands);
  return firstLost ? Math.max(0, killedMs - firstLost.atMs) / 1000 : 0;
}

/** A browser on one profile, which is launched again after each kill. */
export class DoomedBrowser {
  private open: Awaited<ReturnType<typeof watchedPage>> | null = null;

  constructor(private readonly launch: () => Promise<BrowserContext>) {}

  /** Plays a new run, and kills it after each of these spans. Throws if a save does not open again. */
  async *kills(game: string, seed: number, spansInSeconds: number[]) {
    this.open ??= await watchedPage(await this.launch());
    await startRun(this.open.page, game, seed);
    for (const [index, afterSeconds] of spansInSeconds.entries()) {
      const { page, seen } = this.open;
      const act = await takeControls(page, game, index === 0);
      const kill = await prepareKill(page.context());
      await playFor(afterSeconds, act);
      const killedMs = performance.now();
      await kill();

      const before = seen.filter((sighting) => sighting.game === game);
      const restored = await this.reopen(game, before.at(-1).seconds);
      yield { afterSeconds, lostSeconds: secondsLost(before, killedMs, restored) };
    }
  }

  private async reopen(game: string, lastSeconds: number) {
    this.open = await watchedPage(await this.launch());
    const { page, seen } = this.open;
    await page.goto(`#/${game}/play`);
    if (game === IDLE_GAME) await waitForStatus(page, (now) => now.seconds >= lastSeconds);
    else await dialog(page, 'Paused').waitFor();
    await expect.poll(() => seen.length).toBeGreaterThan(0);
    return seen[0];
  }
}
