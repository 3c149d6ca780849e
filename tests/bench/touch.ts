/** From a real touch to the snapshot that has taken its command, as the profiler records it. */
import type { Page } from '@playwright/test';
import { setTimeout as sleep } from 'node:timers/promises';
import { percentile } from '../../src/sim/maths.ts';
import { Fingers } from '../e2e/support/fingers.ts';
import { downloadedText } from '../e2e/support/menus.ts';
import { skipPixels } from '../e2e/support/webgl.ts';
import { inBrowser } from './browser.ts';
import { atMost, note } from './row.ts';
import { ACTION_GAMES, TITLES } from './titles.ts';

const FRAME_MS = 1000 / 60;
/** Small, so that a machine with no GPU still shows 60 frames a second. */
const VIEWPORT = { width: 320, height: 480 };
const TOUCHES = 150;
const LEAST_SAMPLES = 40;

/** A thumb goes to and fro, which steers a hero or aims a gun. Its moves fall anywhere between two frames. */
async function rub(page: Page, game: string) {
  const y = game === 'zombie-world' ? 90 : 330;
  const thumb = await (await Fingers.on(page)).press({ x: 90, y });
  for (let touch = 0; touch < TOUCHES; touch++) {
    await thumb.moveTo({ x: touch % 2 === 0 ? 50 : 130, y }, 1);
    await sleep(20 + (touch % 17));
  }
  await thumb.lift();
}

/**
 * Runs in the page. Chromium holds an injected touch back while the page animates, as the empty page shows.
 * So a move is dated from when it reaches the page, before it waits there for the next frame.
 */
function dateFromArrival() {
  const heldMs = (globalThis.heldMs = []);
  let arrivedMs = 0;
  addEventListener('pointerrawupdate', ({ timeStamp }) => {
    arrivedMs = performance.now();
    heldMs.push(arrivedMs - timeStamp);
  });
  const redate = (move) => Object.defineProperty(move, 'timeStamp', { value: arrivedMs });
  addEventListener('pointermove', redate, { capture: true });
}

const typicalHold = async (page: Page) => percentile(await page.evaluate('heldMs')).toFixed(1);

async function noteEmptyPage(page: Page) {
  const body = `<body style="touch-action: none; height: 100vh"><script>
    (function count(ms) { document.body.textContent = ms; requestAnimationFrame(count); })()</script>`;
  await page.route('**/empty', (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.addInitScript(dateFromArrival);
  await page.goto('empty');
  await rub(page, '');
  note(`A page that only shows a counter: Chromium holds a touch for ${await typicalHold(page)} ms at p50`);
}

async function measureGame(page: Page, game: string) {
  await skipPixels(page);
  await page.addInitScript(dateFromArrival);
  // Gladiator has a stick only in the Duel.
  await page.goto(`#/${game}/play?seed=1&profile${game === 'gladiator' ? '&mode=duel' : ''}`);
  await page.waitForFunction('window.holdout?.status()?.seconds > 3');
  await rub(page, game);
  await page.getByRole('button', { name: /fps/ }).click();
  const { figures } = JSON.parse(await downloadedText(page, 'JSON'));
  const samplesOf = (wanted: string) => figures.find(({ name }) => name === wanted)?.samples ?? [];
  const delays = samplesOf('touch');
  if (delays.length < LEAST_SAMPLES) throw new Error(`Only ${delays.length} touches reached ${game}`);
  const [typical, frame] = [delays, samplesOf('frame')].map((samples) => percentile(samples).toFixed(1));
  note(`${TITLES[game]}: ${delays.length} touches, ${typical} ms at p50, with a frame every ${frame} ms`);
  note(`${TITLES[game]}: before that, Chromium held a touch for ${await typicalHold(page)} ms at p50`);
  return atMost(
    `${TITLES[game]}: touch to snapshot at p95`,
    percentile(delays, 0.95) / FRAME_MS,
    2,
    'frames',
  );
}

export async function measure() {
  const rows = [];
  await inBrowser(noteEmptyPage, { viewport: VIEWPORT });
  for (const game of ACTION_GAMES)
    rows.push(await inBrowser((page) => measureGame(page, game), { viewport: VIEWPORT }));
  return rows;
}
