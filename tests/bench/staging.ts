/** Shows a scene in the real app, with clocks that make every frame one sixtieth of a second of play. */
import type { Page } from '@playwright/test';
import { stagingScript } from '../e2e/support/webgl.ts';
import { SEED, type Scene } from './scenes.ts';

/** Runs in the page. A slow machine then neither packs more ticks into a frame nor lowers the 3D quality. */
function steerPage({
  request: opening,
  onTimer,
  rests,
}: {
  request: object;
  onTimer: boolean;
  rests?: boolean;
}) {
  const bench = Object.assign(globalThis, { framesShown: 0 });
  const nextFrame = () => {
    bench.framesShown++;
    performance.mark('frame');
    countFrame();
  };

  const post = Worker.prototype.postMessage;
  let restedMs = 0;
  Worker.prototype.postMessage = function (call, transfer) {
    // An address cannot carry a tuning.
    if (call.path?.at(-1) === 'open') Object.assign(call.argumentList[0].value, opening);
    // With no frames to move its clock, a bot would wait for its turn for ever.
    if (rests) restedMs += 1000;
    post.call(this, Object.assign(call, { pageMs: performance.now() + restedMs }), transfer);
  };
  if (onTimer) {
    // Each frame begins by setting the timer of the next, whether or not it then asks the worker for anything.
    const wait = setTimeout;
    bench.setTimeout = (callback, ms) => {
      if (ms === 250) nextFrame();
      return wait(callback, ms);
    };
    return;
  }

  const request = requestAnimationFrame;
  let lastMs = 0;
  performance.now = () => (bench.framesShown * 1000) / 60;
  // The music keeps the same time, or a slow frame would be charged with several frames' notes.
  Object.defineProperty(BaseAudioContext.prototype, 'currentTime', { get: () => performance.now() / 1000 });
  const repeat = setInterval;
  bench.setInterval = (callback, ms) => {
    let dueMs = performance.now() + ms;
    return repeat(() => {
      if (performance.now() < dueMs) return;
      dueMs += ms;
      callback();
    }, ms);
  };
  bench.requestAnimationFrame = (callback) =>
    request((realMs) => {
      if (realMs !== lastMs) nextFrame();
      lastMs = realMs;
      callback(performance.now());
    });
}

const WORKER_CLOCK = `{
  let pageMs = 0;
  addEventListener('message', ({ data }) => (pageMs = data.pageMs ?? pageMs));
  performance.now = () => pageMs;
}`;

/** Keeps the most that any one frame has drawn. No pixel of a 3D picture is filled. */
const DRAW_WATCH = `
  staging.drawn.muted = true;
  const mostDrawn = { calls: 0, triangles: 0 };
  globalThis.takeMostDrawn = () => {
    const most = { ...mostDrawn };
    mostDrawn.calls = mostDrawn.triangles = 0;
    return most;
  };
  globalThis.countFrame = () => {
    for (const figure in mostDrawn) {
      mostDrawn[figure] = Math.max(mostDrawn[figure], staging.drawn[figure]);
      staging.drawn[figure] = 0;
    }
  };`;

let counter: Promise<string> | undefined;

export async function watchDrawing(page: Page) {
  counter ??= stagingScript('draw-counter.ts');
  await page.addInitScript(`${await counter};globalThis.staging = staging;${DRAW_WATCH}`);
}

/** Runs a script in the simulation's worker, before the worker's own. */
export async function prefixWorker(page: Page, script: string) {
  await page.route('**/sim.worker*', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `${script}${await response.text()}` });
  });
}

export async function showScene(
  page: Page,
  game: string,
  { bot, setup, fromSeconds, asPlayed, rests }: Scene,
  onTimer: boolean,
) {
  await watchDrawing(page);
  const request = asPlayed ? { kind: 'watch', bot, seed: SEED, fromSeconds, setup } : { setup };
  await page.addInitScript(steerPage, { request, onTimer, rests });
  await prefixWorker(page, onTimer ? '' : WORKER_CLOCK);
  await page.goto(`#/${game}/play?seed=${SEED}${asPlayed ? '' : `&bot=${bot}&from=${fromSeconds}`}`);
  // A run that is opened under way waits for its player.
  if (asPlayed) await page.getByRole('button', { name: 'Resume' }).tap();
  await page.waitForFunction('window.holdout?.status()?.paused === false', null, { polling: 250 });
  // Sound waits for a first key or touch.
  if (!asPlayed) await page.keyboard.press('KeyZ');
}

export async function showFrames(page: Page, frames: number) {
  const shown = await page.evaluate('framesShown');
  await page.waitForFunction(`framesShown >= ${Number(shown) + frames}`, null, { polling: 500 });
}
