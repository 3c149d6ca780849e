/** What a frame costs the page's thread, and its whole process, in each game's quiet start and busiest scene. */
import type { Page } from '@playwright/test';
import { percentile } from '../../src/sim/maths.ts';
import { DIST } from '../e2e/support/site.ts';
import { beside, inTurns, typical, type Rounds } from './against.ts';
import { inBrowser } from './browser.ts';
import { options } from './options.ts';
import { atMost, note } from './row.ts';
import {
  expeditionSiege,
  longCascade,
  QUIET_START,
  SCENES,
  swarmNight,
  thickOfTheFight,
  tourStorm,
  WATCHED_HERO,
  type Scene,
} from './scenes.ts';
import { showFrames, showScene } from './staging.ts';
import { IDLE_GAME, TITLES, TURN_GAME } from './titles.ts';

const FRAMES = { warming: 120, measured: 360 };
/** A game on a timer has four frames a second. */
const BEATS = { warming: 20, measured: 60 };

/** Each frame's mark in a Chromium trace carries the processor time that its thread has used so far. */
function threadTimes(events) {
  const used = events.filter(({ name }) => name === 'frame').map(({ tts }) => tts / 1000);
  return used.slice(1).map((ms, frame) => ms - used[frame]);
}

async function timeFrames(page: Page, frames: number) {
  const browser = page.context().browser();
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const reading = async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    const processMs = metrics.find(({ name }) => name === 'ProcessTime').value * 1000;
    return { processMs, shown: Number(await page.evaluate('framesShown')) };
  };
  await browser.startTracing(page, { categories: ['-*', 'blink.user_timing'] });
  const before = await reading();
  await showFrames(page, frames);
  const after = await reading();
  const times = threadTimes(JSON.parse(String(await browser.stopTracing())).traceEvents).slice(0, frames);
  return {
    mean: times.reduce((sum, ms) => sum + ms) / times.length,
    p50: percentile(times),
    p95: percentile(times, 0.95),
    allThreads: (after.processMs - before.processMs) / (after.shown - before.shown),
  };
}

/** The reference shows its own game and scene, for a scene that it does not have. */
function measureScene(game: string, scene: Scene, reference = { game, scene }) {
  const onTimer = game === IDLE_GAME;
  const { warming, measured } = onTimer ? BEATS : FRAMES;
  const work = async (page: Page, shown: typeof reference) => {
    await showScene(page, shown.game, shown.scene, onTimer);
    await showFrames(page, warming);
    await page.evaluate('takeMostDrawn()');
    const times = await timeFrames(page, measured);
    return { ...times, ...(await page.evaluate('takeMostDrawn()')) };
  };
  return inTurns((dist) =>
    inBrowser((page) => work(page, dist === DIST ? { game, scene } : reference), { dist }),
  );
}

const THREAD = { most: 0.5, unit: 'ms' };
const PROCESS = { most: 0.7, unit: 'ms' };
const NEW_MODE = { most: 0.6, unit: 'ms' };

function drawingRows(title: string, { today }: Rounds) {
  return [
    atMost(`${title}: draw calls`, typical(today, 'calls'), 40, 'calls'),
    atMost(`${title}: triangles`, typical(today, 'triangles'), 250_000, 'triangles'),
  ];
}

function newModeRows(title: string, busy: Rounds) {
  return [
    ...beside(`${title}, busiest: page’s thread, p50`, busy, 'p50', NEW_MODE),
    ...beside(`${title}, busiest: page’s thread, p95`, busy, 'p95', NEW_MODE),
    ...beside(`${title}, busiest: all threads`, busy, 'allThreads', NEW_MODE),
  ];
}

/** The Tour's busiest scene, beside the reference's full arena. */
async function tourRows(game: string, fullArena: Scene) {
  const scene = tourStorm();
  const busy = await measureScene(game, scene, { game, scene: fullArena });
  note(`The Tour's busiest scene has ${scene.holds}`);
  return [...newModeRows('The Tour', busy), ...drawingRows('The Tour', busy)];
}

/** Siege's swarm, beside the same. */
async function siegeRows(game: string) {
  const scene = swarmNight();
  const busy = await measureScene(game, scene, { game: 'last-wave', scene: SCENES['last-wave']() });
  note(`Siege's busiest scene has ${scene.holds}`);
  return newModeRows('Siege', busy);
}

/** Expedition's siege, beside the reference's march. */
async function expeditionRows(game: string, march: Scene) {
  const scene = expeditionSiege();
  const busy = await measureScene(game, scene, { game, scene: march });
  note(`Expedition's busiest scene has ${scene.holds}`);
  return [...newModeRows('Expedition', busy), ...drawingRows('Expedition', busy)];
}

/** A Duel, and a Bout that is drawn twice for two on one phone, beside the reference's full arena. */
async function gladiatorRows(game: string) {
  const reference = { game: 'last-wave', scene: SCENES['last-wave']() };
  const rows = [];
  for (const [title, setup] of Object.entries({
    Duel: { mode: 'duel' },
    'Bout for two': { mode: 'bout', players: 2 },
  })) {
    const scene = thickOfTheFight(setup);
    const busy = await measureScene(game, scene, reference);
    note(`Gladiator's ${title} has ${scene.holds}`);
    rows.push(...newModeRows(`Gladiator's ${title}`, busy), ...drawingRows(`Gladiator's ${title}`, busy));
  }
  return rows;
}

async function actionRows(game: string) {
  const title = TITLES[game];
  const quiet = await measureScene(game, QUIET_START);
  const scene = SCENES[game]();
  const busy = await measureScene(game, scene);
  note(`${title}'s busiest scene has ${scene.holds}`);
  const rows = [
    ...beside(`${title}, quiet start: page’s thread, mean`, quiet, 'mean', THREAD),
    ...beside(`${title}, quiet start: all threads`, quiet, 'allThreads', PROCESS),
    ...beside(`${title}, busiest: page’s thread, p50`, busy, 'p50', THREAD),
    ...beside(`${title}, busiest: page’s thread, p95`, busy, 'p95', THREAD),
    ...beside(`${title}, busiest: all threads`, busy, 'allThreads', PROCESS),
  ];
  if (game === 'zombie-world') return [...rows, ...(await siegeRows(game))];
  return [
    ...rows,
    ...drawingRows(title, busy),
    ...(await (game === 'last-wave' ? tourRows : expeditionRows)(game, scene)),
  ];
}

async function idleRows(game: string) {
  const rows = [];
  for (const [what, scene] of Object.entries({ hero: WATCHED_HERO, 'time attack': SCENES[game]() })) {
    const rounds = await measureScene(game, scene);
    const name = `${TITLES[game]}, a watched ${what}`;
    rows.push(
      ...beside(`${name}: page’s thread, mean`, rounds, 'mean', { most: 0.35, unit: 'ms' }),
      ...beside(`${name}: all threads`, rounds, 'allThreads', PROCESS),
    );
  }
  return rows;
}

/** A long cascade, beside the reference's full arena. */
async function turnRows(game: string) {
  const scene = longCascade();
  const busy = await measureScene(game, scene, { game: 'last-wave', scene: SCENES['last-wave']() });
  note(`${TITLES[game]}' busiest scene has ${scene.holds}`);
  return [...newModeRows(TITLES[game], busy), ...drawingRows(TITLES[game], busy)];
}

const OWN_ROWS = { [IDLE_GAME]: idleRows, gladiator: gladiatorRows, [TURN_GAME]: turnRows };

export async function measure() {
  const rows = [];
  for (const game of options.games) rows.push(...(await (OWN_ROWS[game] ?? actionRows)(game)));
  return rows;
}
