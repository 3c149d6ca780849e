/** What 30 days away cost in the real app: a saved hero is opened that much later, and catches up, saving as it goes. */
import type { Page } from '@playwright/test';
import { KERNEL_IDS, NODE_IDS } from '../../src/games/ascii-never-die/content/tables.ts';
import { costOf } from '../../src/games/ascii-never-die/protocol-reboot.ts';
import { DIST } from '../e2e/support/site.ts';
import { beside, inTurns } from './against.ts';
import { inBrowser } from './browser.ts';
import { atMost, note } from './row.ts';
import { SEED } from './scenes.ts';
import { prefixWorker } from './staging.ts';
import { IDLE_GAME } from './titles.ts';

const AWAY_SECONDS = 30 * 86_400;
const HERO = { name: 'Ada' };
/** With every node, the hero also delves, descends the Stack and answers events unasked. */
const REBOOTED = { ...HERO, reboot: NODE_IDS, cycles: costOf(NODE_IDS), prizes: KERNEL_IDS };
const TARGET = { most: 0.6, unit: 'ms' };

/** The worker's wall clock stands at what the page last said, so that each build plays the very same ticks. */
const WORKER_CLOCK = `{
  let wallMs = 0;
  addEventListener('message', ({ data }) => (wallMs = data.wallMs ?? wallMs));
  Date.now = () => wallMs;
}`;

/** Runs in the page. */
function steerPage(hero: object) {
  const bench = Object.assign(globalThis, { wallMs: Date.now(), giveUp: null });
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (call, transfer) {
    const request = call.path?.at(-1) === 'open' && call.argumentList[0].value;
    // The app would roll a different hero each time.
    if (request?.kind === 'new') request.setup = hero;
    // What a screen tells the rules about time away differs between commits, and is part of the hash.
    if (call.path?.at(-1) === 'frame') call.argumentList[0].value = [];
    // Only the record of a finished run tells its hash.
    if (request)
      bench.giveUp = () =>
        new Promise((resolve) => {
          this.addEventListener(
            'message',
            ({ data }) => data.id === 'end' && resolve(data.value.record.hash),
          );
          post.call(this, { ...call, id: 'end', path: call.path.with(-1, 'finish'), argumentList: [] });
        });
    post.call(this, Object.assign(call, { wallMs: bench.wallMs }), transfer);
  };
}

async function comeBack(page: Page, hero: object) {
  const playUntil = async (query: string, seconds: number) => {
    await page.evaluate(`location.hash = '#/${IDLE_GAME}/play${query}'`);
    const status = 'window.holdout?.status()';
    await page.waitForFunction(`${status}?.paused === false && ${status}.seconds === ${seconds}`, null, {
      polling: 50,
    });
  };
  await page.addInitScript(steerPage, hero);
  await prefixWorker(page, WORKER_CLOCK);
  await page.goto('#/');
  await playUntil(`?seed=${SEED}`, 0);
  await page.evaluate(`location.hash = '#/'`);
  // A worker that is still storing its run holds the slot's lock.
  while (await page.evaluate(async () => (await navigator.locks.query()).held.length))
    await page.waitForTimeout(100);
  await page.evaluate(`wallMs += ${AWAY_SECONDS * 1000}`);

  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  const reading = async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    const processMs = metrics.find(({ name }) => name === 'ProcessTime').value * 1000;
    return { processMs, clockMs: performance.now() };
  };
  const before = await reading();
  await playUntil('', AWAY_SECONDS);
  const after = await reading();
  return {
    figures: { clock: after.clockMs - before.clockMs, allThreads: after.processMs - before.processMs },
    hash: String(await page.evaluate('giveUp()')),
  };
}

/** The reference always plays a first life. */
async function rowsOf(title: string, hero: object) {
  const hashesOf = new Map<string | undefined, Set<string>>();
  const rounds = await inTurns(async (dist) => {
    const { figures, hash } = await inBrowser((page) => comeBack(page, dist === DIST ? hero : HERO), {
      dist,
    });
    hashesOf.set(dist, new Set([...(hashesOf.get(dist) ?? []), hash]));
    return figures;
  });
  const builds = [...hashesOf.values()].map((hashes) => [...hashes]);
  note(`${title}: the hash is ${builds.flat().join(', or ')}`);
  return [
    ...beside(`${title}: time on the clock`, rounds, 'clock', TARGET),
    ...beside(`${title}: all threads`, rounds, 'allThreads', TARGET),
    // A hero plays on under today's rules, so two builds need not agree.
    atMost(`${title}: hashes of one build`, Math.max(...builds.map(({ length }) => length)), 1, 'different'),
  ];
}

export async function measure() {
  return [...(await rowsOf('30 days away', HERO)), ...(await rowsOf('30 days away, rebooted', REBOOTED))];
}
