/** What a frame costs the page's thread in each game's busiest scene, with the processor throttled. */
import type { Page } from '@playwright/test';
import { percentile } from '../../src/sim/maths.ts';
import { inBrowser } from './browser.ts';
import { atMost, note } from './row.ts';
import { SCENES } from './scenes.ts';
import { showFrames, showScene } from './staging.ts';
import { ACTION_GAMES, IDLE_GAME, TITLES } from './titles.ts';

const THROTTLE = 4;
const HALF_FRAME_MS = 8.33;
const FRAMES = { warming: 120, measured: 360 };
/** A game on a timer has four frames a second. */
const BEATS = { warming: 40, measured: 120 };

/** All the ways in which script runs, with the reading of the worker's messages and garbage collection. */
const SCRIPT_EVENTS = [
  ...['FireAnimationFrame', 'TimerFire', 'FunctionCall', 'EventDispatch', 'RunMicrotasks'],
  ...['HandlePostMessage', 'MinorGC', 'MajorGC'],
];

/** Reads a Chromium trace: the processor time of the page's script, from each frame's mark to the next. */
function scriptTimes(events) {
  const marks = events.filter(({ name, args }) => name === 'TimeStamp' && args.data?.message === 'frame');
  const [{ pid, tid }] = marks;
  const tasks = events
    .filter((event) => event.pid === pid && event.tid === tid && SCRIPT_EVENTS.includes(event.name))
    .filter(({ tdur }) => tdur > 0)
    .sort((a, b) => a.ts - b.ts || b.dur - a.dur);
  const times = marks.map(() => 0);
  let countedUntil = 0;
  for (const { ts, dur, tdur } of tasks) {
    if (ts < countedUntil) continue;
    countedUntil = ts + dur;
    const frame = marks.findLastIndex((mark) => mark.ts <= countedUntil);
    if (frame >= 0) times[frame] += tdur / 1000;
  }
  return times.slice(0, -1);
}

async function timeFrames(page: Page, frames: number) {
  const browser = page.context().browser();
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: THROTTLE });
  await browser.startTracing(page, { categories: ['devtools.timeline', 'v8.execute'] });
  await showFrames(page, frames);
  return scriptTimes(JSON.parse(String(await browser.stopTracing())).traceEvents);
}

function measureGame(game: string) {
  const scene = SCENES[game]();
  const title = TITLES[game];
  const onTimer = game === IDLE_GAME;
  const { warming, measured } = onTimer ? BEATS : FRAMES;
  return inBrowser(async (page) => {
    await showScene(page, game, scene, onTimer);
    await showFrames(page, warming);
    const opening = await page.evaluate('takeMostDrawn()');
    const times = await timeFrames(page, measured);
    const { calls, triangles } = await page.evaluate('takeMostDrawn()');
    const [median, worst] = [percentile(times), Math.max(...times)].map((ms) => ms.toFixed(1));
    note(`${title}, with ${scene.holds}: ${median} ms at p50, ${worst} ms at worst`);
    const p95 = percentile(times, 0.95);
    const script = atMost(`${title}: script in a frame at p95, throttled 4×`, p95, HALF_FRAME_MS, 'ms');
    if (calls === 0) return [script];
    note(
      `${title}: the frame that opens the scene draws ${opening.triangles.toLocaleString('en')} triangles`,
    );
    return [
      script,
      atMost(`${title}: draw calls`, calls, 40, 'calls'),
      atMost(`${title}: triangles`, triangles, 250_000, 'triangles'),
    ];
  });
}

/** What a frame costs before there is anything in it. */
function noteQuietStart(game: string) {
  return inBrowser(async (page) => {
    await showScene(page, game, { bot: 'idle', setup: {}, fromSeconds: 0, holds: '' }, false);
    await showFrames(page, FRAMES.warming);
    const times = await timeFrames(page, FRAMES.measured);
    const [median, p95] = [0.5, 0.95].map((share) => percentile(times, share).toFixed(1));
    note(`${TITLES[game]}, in its quiet first seconds: ${median} ms at p50, ${p95} ms at p95`);
  });
}

export async function measure() {
  const rows = [];
  for (const game of ACTION_GAMES) await noteQuietStart(game);
  for (const game of Object.keys(SCENES)) rows.push(...(await measureGame(game)));
  return rows;
}
