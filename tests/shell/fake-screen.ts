/** A page, a screen and a source for the screen host's tests. Nothing happens until the test says so. */
import { afterEach, beforeEach, vi } from 'vitest';
import { ScreenHost } from '../../src/shell/screen/screen-host.ts';

export const pass = (ms: number) => vi.advanceTimersByTimeAsync(ms);

export function useFakePage() {
  beforeEach(() => {
    vi.useFakeTimers();
    vi.stubGlobal('requestAnimationFrame', (frame) => setTimeout(() => frame(performance.now()), 16));
    vi.stubGlobal('cancelAnimationFrame', clearTimeout);
    vi.stubGlobal('addEventListener', vi.fn());
    vi.stubGlobal('document', { createElement: () => ({}), hidden: false });
  });
  afterEach(() => {
    vi.useRealTimers();
    vi.unstubAllGlobals();
    vi.restoreAllMocks();
  });
}

export function deferred() {
  let resolve, reject;
  const promise = new Promise((...settlers) => ([resolve, reject] = settlers));
  return { promise, resolve, reject };
}

export const snapshotWith = (changes = {}) => ({
  ...{ tick: 0, score: 0, commands: 0, outcome: 'running', waiting: false, catchUp: null, saving: 'saved' },
  ...{ runsWhileAway: false, events: [], view: { entities: new Float32Array(4) }, ...changes },
});

/** Its worker answers a frame only at `answer`. Every snapshot has the fields of `always`. */
export function fakeSource(always = {}, seats = [0]) {
  const calls = [];
  const client = {
    frame(inputs, spare) {
      calls.push({ inputs, commands: inputs.map(({ command }) => command), spare, ...deferred() });
      return calls.at(-1).promise;
    },
    resume: vi.fn(async () => undefined),
    pause: vi.fn(async () => 'saved'),
    finish: vi.fn(async () => ({ record: { id: 'ended' }, saving: 'saved' })),
  };
  const answer = (changes = {}) => {
    calls.at(-1).resolve(snapshotWith({ ...always, ...changes }));
    return pass(1);
  };
  const opened = { snapshot: snapshotWith(always), ticksPerSecond: 30, seats };
  return { client, opened, watching: false, calls, answer };
}

export function fakeScreen() {
  const methods = ['poll', 'receive', 'draw', 'setPaused', 'jump', 'dispose'];
  return Object.fromEntries(methods.map((name) => [name, vi.fn()]));
}

/** `screens` and `stages` grow with each mount, and `roots` holds the elements that are on the page. */
export function fakeHost(frameGapMs = 0) {
  const [screens, stages, roots] = [[], [], new Set()];
  const container = {
    appendChild(root) {
      roots.add(root);
      return Object.assign(root, { remove: () => roots.delete(root) });
    },
  };
  const mount = vi.fn(async (stage) => {
    stages.push(stage);
    screens.push(fakeScreen());
    return screens.at(-1);
  });
  const module = { frameGapMs, endingMs: 2000, mount };
  const [load, onFault] = [vi.fn(async () => module), vi.fn()];
  return { host: new ScreenHost(container, load, onFault), module, load, onFault, screens, stages, roots };
}
