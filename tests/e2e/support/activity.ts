/** Counts all that keeps a page busy, to show that a paused game or a menu does nothing. */
import type { Page } from '@playwright/test';

/** Runs in the page. */
function countActivity() {
  const counts = { frames: 0, timers: 0, workerCalls: 0, drawing: 0 };
  const speakers: AudioContext[] = [];

  function countCallbacks(starter: string, count: keyof typeof counts) {
    const start = globalThis[starter];
    globalThis[starter] = (callback, ...rest) =>
      start(
        (...given) => {
          counts[count]++;
          callback(...given);
        },
        ...rest,
      );
  }
  function countCalls(owner: object, method: string, count: keyof typeof counts) {
    const call = owner[method];
    owner[method] = function (...given) {
      counts[count]++;
      return call.apply(this, given);
    };
  }

  const wait = setTimeout.bind(globalThis);
  countCallbacks('requestAnimationFrame', 'frames');
  countCallbacks('setTimeout', 'timers');
  countCallbacks('setInterval', 'timers');
  // In solo play the worker has no clock of its own: with no call, it plays no tick.
  countCalls(Worker.prototype, 'postMessage', 'workerCalls');
  countCalls(CanvasRenderingContext2D.prototype, 'drawImage', 'drawing');
  countCalls(WebGL2RenderingContext.prototype, 'clear', 'drawing');
  globalThis.AudioContext = class extends AudioContext {
    constructor() {
      super();
      speakers.push(this);
    }
  };

  globalThis.activityOver = async (ms: number) => {
    for (const count in counts) counts[count] = 0;
    await new Promise((resolve) => wait(resolve, ms));
    return {
      ...counts,
      animations: document.getAnimations().filter(({ playState }) => playState === 'running').length,
      speakers: speakers.filter(({ state }) => state === 'running').length,
    };
  };
}

export const AT_REST = { frames: 0, timers: 0, workerCalls: 0, drawing: 0, animations: 0, speakers: 0 };

/** Call it before the page is opened. */
export function watchActivity(page: Page) {
  return page.addInitScript(countActivity);
}

/** The default is longer than the period of any timer that a run has. */
export function activityOf(page: Page, ms = 1200): Promise<typeof AT_REST> {
  return page.evaluate(`activityOver(${ms})`);
}
